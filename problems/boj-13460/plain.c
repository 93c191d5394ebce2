#include "../io.h"

typedef struct state {
    int red, blue, tilts;
} state;

enum { GONE = 100 };

static const int steps[4] = {-10, 1, 10, -1};
static int board[100];
static bool seen[100][100];
static state queue[10000];

/* One cell on, if it can. */
static int roll(int marble, int other, int step) {
    if (marble == GONE || board[marble + step] == '#' || marble + step == other) return marble;
    return board[marble + step] == 'O' ? GONE : marble + step;
}

static state tilt(state at, int step) {
    for (;;) {
        int red = roll(at.red, at.blue, step);
        int blue = roll(at.blue, red, step);
        if (red == at.red && blue == at.blue) return (state){red, blue, at.tilts + 1};
        at.red = red;
        at.blue = blue;
    }
}

int main(void) {
    int rows = read_number();
    int cols = read_number();
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            int cell = row * 10 + col;
            board[cell] = read_symbol();
            if (board[cell] == 'R') queue[0].red = cell;
            if (board[cell] == 'B') queue[0].blue = cell;
        }
    }
    int answer = -1;
    int tail = 1;
    for (int head = 0; head < tail && answer < 0 && queue[head].tilts < 10; head++) {
        for (int side = 0; side < 4; side++) {
            state next = tilt(queue[head], steps[side]);
            if (next.blue == GONE) continue;
            if (next.red == GONE) {
                answer = next.tilts;
            } else if (!seen[next.red][next.blue]) {
                seen[next.red][next.blue] = true;
                queue[tail++] = next;
            }
        }
    }
    printf("%d\n", answer);
    return 0;
}

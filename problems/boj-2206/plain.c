#include "../io.h"

typedef struct state {
    int row, col, broken, cells;
} state;

static bool is_wall[1000][1000], seen[1000][1000][2];
static state queue[2000000];

int main(void) {
    int rows = read_number();
    int cols = read_number();
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) is_wall[row][col] = read_symbol() == '1';
    int tail = 0;
    int answer = -1;
    queue[tail++] = (state){0, 0, 0, 1};
    seen[0][0][0] = true;
    for (int head = 0; head < tail && answer < 0; head++) {
        state at = queue[head];
        if (at.row == rows - 1 && at.col == cols - 1) answer = at.cells;
        for (int side = 0; side < 4; side++) {
            int r = at.row + step_row[side];
            int c = at.col + step_col[side];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            int broken = at.broken + is_wall[r][c];
            if (broken > 1 || seen[r][c][broken]) continue;
            seen[r][c][broken] = true;
            queue[tail++] = (state){r, c, broken, at.cells + 1};
        }
    }
    printf("%d\n", answer);
    return 0;
}

#include "../io.h"

static int n, best;
static int boards[6][20][20];

static int *cell_of(int moves, int side, int line, int place) {
    if (side == 0) return &boards[moves][place][line];
    if (side == 1) return &boards[moves][n - 1 - place][line];
    if (side == 2) return &boards[moves][line][place];
    return &boards[moves][line][n - 1 - place];
}

static void slide(int moves, int side, int line) {
    int tiles[20];
    int count = 0;
    for (int place = 0; place < n; place++)
        if (*cell_of(moves, side, line, place) != 0)
            tiles[count++] = *cell_of(moves, side, line, place);
    int taken = 0;
    for (int place = 0; place < n; place++) {
        int tile = taken < count ? tiles[taken++] : 0;
        if (taken < count && tiles[taken] == tile) tile += tiles[taken++];
        if (tile > best) best = tile;
        *cell_of(moves + 1, side, line, place) = tile;
    }
}

static void play(int moves) {
    if (moves == 5) return;
    for (int side = 0; side < 4; side++) {
        for (int line = 0; line < n; line++) slide(moves, side, line);
        play(moves + 1);
    }
}

int main(void) {
    n = read_number();
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++) boards[0][row][col] = read_number();
    play(0);
    printf("%d\n", best);
    return 0;
}

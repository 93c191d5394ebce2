#include "../io.h"

static int rows, cols, best;
static int lab[8][8], trial[8][8];

static void infect(int row, int col) {
    for (int side = 0; side < 4; side++) {
        int r = row + step_row[side];
        int c = col + step_col[side];
        if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
        if (trial[r][c] != 0) continue;
        trial[r][c] = 2;
        infect(r, c);
    }
}

static int count_safe(void) {
    memcpy(trial, lab, sizeof lab);
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (lab[row][col] == 2) infect(row, col);
    int safe = 0;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) safe += trial[row][col] == 0;
    return safe;
}

static void build(int first, int walls) {
    if (walls == 3) {
        int safe = count_safe();
        if (safe > best) best = safe;
        return;
    }
    for (int cell = first; cell < rows * cols; cell++) {
        if (lab[cell / cols][cell % cols] != 0) continue;
        lab[cell / cols][cell % cols] = 1;
        build(cell + 1, walls + 1);
        lab[cell / cols][cell % cols] = 0;
    }
}

int main(void) {
    rows = read_number();
    cols = read_number();
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) lab[row][col] = read_number();
    build(0, 0);
    printf("%d\n", best);
    return 0;
}

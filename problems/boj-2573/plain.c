#include "../io.h"

static int rows, cols;
static int ice[300][300], before[300][300];
static bool seen[300][300];

static void visit(int row, int col) {
    if (ice[row][col] <= 0 || seen[row][col]) return;
    seen[row][col] = true;
    for (int side = 0; side < 4; side++) visit(row + step_row[side], col + step_col[side]);
}

static int count_pieces(void) {
    memset(seen, 0, sizeof seen[0] * (size_t)rows);
    int pieces = 0;
    for (int row = 1; row < rows - 1; row++) {
        for (int col = 1; col < cols - 1; col++) {
            if (ice[row][col] <= 0 || seen[row][col]) continue;
            pieces++;
            visit(row, col);
        }
    }
    return pieces;
}

static void melt(void) {
    memcpy(before, ice, sizeof ice[0] * (size_t)rows);
    for (int row = 1; row < rows - 1; row++)
        for (int col = 1; col < cols - 1; col++)
            for (int side = 0; side < 4 && ice[row][col] > 0; side++)
                if (before[row + step_row[side]][col + step_col[side]] == 0) ice[row][col]--;
}

int main(void) {
    rows = read_number();
    cols = read_number();
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) ice[row][col] = read_number();
    int years = 0;
    int pieces = 1;
    while (pieces == 1) {
        melt();
        years++;
        pieces = count_pieces();
    }
    printf("%d\n", pieces == 0 ? 0 : years);
    return 0;
}

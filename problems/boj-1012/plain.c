#include "../io.h"

static int rows, cols;
static bool field[50][50], seen[50][50];

static void visit(int row, int col) {
    if (row < 0 || row >= rows || col < 0 || col >= cols) return;
    if (!field[row][col] || seen[row][col]) return;
    seen[row][col] = true;
    for (int side = 0; side < 4; side++) visit(row + step_row[side], col + step_col[side]);
}

int main(void) {
    for (int cases = read_number(); cases > 0; cases--) {
        memset(field, 0, sizeof field);
        memset(seen, 0, sizeof seen);
        cols = read_number();
        rows = read_number();
        for (int left = read_number(); left > 0; left--) {
            int col = read_number();
            int row = read_number();
            field[row][col] = true;
        }
        int groups = 0;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (field[row][col] && !seen[row][col]) groups++;
                visit(row, col);
            }
        }
        printf("%d\n", groups);
    }
    return 0;
}

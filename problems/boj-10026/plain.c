#include "../io.h"

static int n, picture[100][100];
static bool seen[100][100];

static void visit(int row, int col, int colour) {
    if (row < 0 || row >= n || col < 0 || col >= n) return;
    if (seen[row][col] || picture[row][col] != colour) return;
    seen[row][col] = true;
    for (int side = 0; side < 4; side++) visit(row + step_row[side], col + step_col[side], colour);
}

static int count_regions(void) {
    memset(seen, 0, sizeof seen);
    int count = 0;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            if (seen[row][col]) continue;
            count++;
            visit(row, col, picture[row][col]);
        }
    }
    return count;
}

int main(void) {
    n = read_number();
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++) picture[row][col] = read_symbol();
    int by_three = count_regions();
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++)
            if (picture[row][col] == 'G') picture[row][col] = 'R';
    printf("%d %d\n", by_three, count_regions());
    return 0;
}

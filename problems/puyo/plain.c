#include "../io.h"

#ifndef SIZE
#define SIZE 4
#endif

static const int rows = 12, cols = 6;
static int field[12][6];
static bool seen[12][6];
static int group_row[72], group_col[72], count;

static void visit(int row, int col, int colour) {
    if (row < 0 || row >= rows || col < 0 || col >= cols) return;
    if (seen[row][col] || field[row][col] != colour) return;
    seen[row][col] = true;
    group_row[count] = row;
    group_col[count] = col;
    count++;
    for (int side = 0; side < 4; side++) visit(row + step_row[side], col + step_col[side], colour);
}

static int pop(void) {
    int groups = 0;
    memset(seen, 0, sizeof seen);
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (field[row][col] == '.') continue;
            count = 0;
            visit(row, col, field[row][col]);
            if (count < SIZE) continue;
            for (int i = 0; i < count; i++) field[group_row[i]][group_col[i]] = '.';
            groups++;
        }
    }
    return groups;
}

static void drop(void) {
    for (int col = 0; col < cols; col++) {
        for (int row = rows - 2; row >= 0; row--) {
            for (int r = row; r + 1 < rows && field[r + 1][col] == '.'; r++) {
                field[r + 1][col] = field[r][col];
                field[r][col] = '.';
            }
        }
    }
}

int main(void) {
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) field[row][col] = read_symbol();
    int chain = 0;
    for (int groups = pop(); groups > 0; groups = pop()) {
        drop();
        chain += 1;
    }
    printf("%d\n", chain);
    return 0;
}

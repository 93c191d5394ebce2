#include "../io.h"

static int rows, cols;
static int picture[100][100];
static bool seen[100][100];

static int fill(int row, int col, int colour) {
    if (row < 0 || row >= rows || col < 0 || col >= cols) return 0;
    if (seen[row][col] || picture[row][col] != colour) return 0;
    seen[row][col] = true;
    int size = 1;
    for (int side = 0; side < 4; side++)
        size += fill(row + step_row[side], col + step_col[side], colour);
    return size;
}

int main(void) {
    rows = read_number();
    cols = read_number();
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) picture[row][col] = read_number();
    int count = 0;
    int largest = 0;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (seen[row][col] || picture[row][col] == 0) continue;
            int size = fill(row, col, picture[row][col]);
            if (size > largest) largest = size;
            count++;
        }
    }
    printf("[%d, %d]\n", count, largest);
    return 0;
}

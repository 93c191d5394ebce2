#include "../io.h"

static int n, map[25][25], sizes[625];

static int fill(int row, int col) {
    if (row < 0 || row >= n || col < 0 || col >= n || map[row][col] != '1') return 0;
    map[row][col] = '0';
    int size = 1;
    for (int side = 0; side < 4; side++) size += fill(row + step_row[side], col + step_col[side]);
    return size;
}

int main(void) {
    n = read_number();
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++) map[row][col] = read_symbol();
    int count = 0;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            int size = fill(row, col);
            if (size == 0) continue;
            int place = count++;
            for (; place > 0 && sizes[place - 1] > size; place--) sizes[place] = sizes[place - 1];
            sizes[place] = size;
        }
    }
    printf("%d\n", count);
    for (int i = 0; i < count; i++) printf("%d\n", sizes[i]);
    return 0;
}

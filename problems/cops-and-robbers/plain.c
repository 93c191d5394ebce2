#include "../flow.h"
#include "../io.h"

static int map[30][30], price[26];

int main(void) {
    int cols = read_number();
    int rows = read_number();
    int kinds = read_number();
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) map[row][col] = read_symbol();
    for (int kind = 0; kind < kinds; kind++) price[kind] = read_number();
    int source = 0;
    int outside = 2 * rows * cols;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            int symbol = map[row][col];
            int entry = 2 * (row * cols + col);
            if (symbol == 'B') source = entry + 1;
            add_edge(entry, entry + 1, symbol >= 'a' ? price[symbol - 'a'] : UNLIMITED);
            for (int side = 0; side < 4; side++) {
                int r = row + step_row[side];
                int c = col + step_col[side];
                bool is_inside = r >= 0 && r < rows && c >= 0 && c < cols;
                add_edge(entry + 1, is_inside ? 2 * (r * cols + c) : outside, UNLIMITED);
            }
        }
    }
    printf("%d\n", max_flow(outside + 1, source, outside));
    return 0;
}

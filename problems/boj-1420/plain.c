#include "../flow.h"
#include "../io.h"

int main(void) {
    int rows = read_number();
    int cols = read_number();
    int source = 0;
    int sink = 0;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            int symbol = read_symbol();
            int entry = 2 * (row * cols + col);
            if (symbol == 'K') source = entry + 1;
            if (symbol == 'H') sink = entry;
            if (symbol == '.') add_edge(entry, entry + 1, 1);
            for (int side = 0; side < 4; side++) {
                int r = row + step_row[side];
                int c = col + step_col[side];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                add_edge(entry + 1, 2 * (r * cols + c), UNLIMITED);
            }
        }
    }
    printf("%d\n", max_flow(2 * rows * cols, source, sink));
    return 0;
}

#include "../io.h"

static int rows, cols;
static char field[500][501];

static bool fence_wolf(int row, int col) {
    for (int side = 0; side < 4; side++) {
        int r = row + step_row[side];
        int c = col + step_col[side];
        if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
        if (field[r][c] == 'S') return false;
        if (field[r][c] == '.') field[r][c] = 'D';
    }
    return true;
}

int main(void) {
    rows = read_number();
    cols = read_number();
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) field[row][col] = (char)read_symbol();
    bool is_safe = true;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (field[row][col] == 'W' && !fence_wolf(row, col)) is_safe = false;
    puts(is_safe ? "Yes" : "No");
    for (int row = 0; is_safe && row < rows; row++) puts(field[row]);
    return 0;
}

#include "../io.h"

static int rows, cols, cave[100][100];
static bool is_held[100][100];
static int loose_row[10000], loose_col[10000], loose;

static void hold(int row, int col) {
    if (row < 0 || row >= rows || col < 0 || col >= cols) return;
    if (cave[row][col] != 'x' || is_held[row][col]) return;
    is_held[row][col] = true;
    for (int side = 0; side < 4; side++) hold(row + step_row[side], col + step_col[side]);
}

static bool can_fall_by(int fall) {
    for (int i = 0; i < loose; i++)
        if (loose_row[i] + fall == rows || is_held[loose_row[i] + fall][loose_col[i]]) return false;
    return true;
}

static void settle(void) {
    memset(is_held, 0, sizeof is_held);
    for (int col = 0; col < cols; col++) hold(rows - 1, col);
    loose = 0;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (cave[row][col] != 'x' || is_held[row][col]) continue;
            cave[row][col] = '.';
            loose_row[loose] = row;
            loose_col[loose++] = col;
        }
    }
    int fall = 0;
    while (loose > 0 && can_fall_by(fall + 1)) fall++;
    for (int i = 0; i < loose; i++) cave[loose_row[i] + fall][loose_col[i]] = 'x';
}

int main(void) {
    rows = read_number();
    cols = read_number();
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) cave[row][col] = read_symbol();
    int throws = read_number();
    for (int turn = 0; turn < throws; turn++) {
        int row = rows - read_number();
        for (int i = 0; i < cols; i++) {
            int col = turn % 2 == 0 ? i : cols - 1 - i;
            if (cave[row][col] != 'x') continue;
            cave[row][col] = '.';
            settle();
            break;
        }
    }
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) putchar(cave[row][col]);
        putchar('\n');
    }
    return 0;
}

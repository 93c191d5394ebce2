#include "../io.h"

#ifndef SIZE
#define SIZE 2
#endif

static int rows, cols, total;
static int board[30][30];
static bool gone[30][30];

static bool is_square(int row, int col) {
    if (board[row][col] == '.') return false;
    for (int r = row; r < row + SIZE; r++)
        for (int c = col; c < col + SIZE; c++)
            if (board[r][c] != board[row][col]) return false;
    return true;
}

static void mark_square(int row, int col) {
    for (int r = row; r < row + SIZE; r++) {
        for (int c = col; c < col + SIZE; c++) {
            if (!gone[r][c]) total++;
            gone[r][c] = true;
        }
    }
}

static bool clear(void) {
    bool found = false;
    memset(gone, 0, sizeof gone);
    for (int row = 0; row + SIZE <= rows; row++) {
        for (int col = 0; col + SIZE <= cols; col++) {
            if (!is_square(row, col)) continue;
            mark_square(row, col);
            found = true;
        }
    }
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (gone[row][col]) board[row][col] = '.';
    return found;
}

static void drop(void) {
    for (int col = 0; col < cols; col++) {
        int landing = rows - 1;
        for (int row = rows - 1; row >= 0; row--) {
            int tile = board[row][col];
            if (tile == '.') continue;
            board[row][col] = '.';
            board[landing][col] = tile;
            landing--;
        }
    }
}

int main(void) {
    rows = read_number();
    cols = read_number();
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) board[row][col] = read_symbol();
    while (clear()) drop();
    printf("%d\n", total);
    return 0;
}

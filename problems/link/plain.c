#include "../io.h"

#ifndef TURNS
#define TURNS 1
#endif
#ifndef OUTSIDE
#define OUTSIDE false
#endif

enum { MARGIN = OUTSIDE ? 1 : 0 };

static int rows, cols;
static char board[102][102];

/* Walks straight on from a cell, and turns wherever it still may. */
static bool joins(int row, int col, int side, int turns, char label) {
    for (;;) {
        row += step_row[side];
        col += step_col[side];
        if (row < 1 - MARGIN || row > rows + MARGIN) return false;
        if (col < 1 - MARGIN || col > cols + MARGIN) return false;
        if (board[row][col] == label) {
            board[row][col] = '.';
            return true;
        }
        if (board[row][col] != '.') return false;
        if (turns == 0) continue;
        if (joins(row, col, (side + 1) % 4, turns - 1, label)) return true;
        if (joins(row, col, (side + 3) % 4, turns - 1, label)) return true;
    }
}

static bool take(int row, int col) {
    char label = board[row][col];
    board[row][col] = '*';
    bool is_taken = false;
    for (int side = 0; side < 4 && !is_taken; side++)
        is_taken = joins(row, col, side, TURNS, label);
    board[row][col] = (char)(is_taken ? '.' : label);
    return is_taken;
}

int main(void) {
    int tile_row[26] = {0};
    int tile_col[26] = {0};
    int tiles = 0;
    rows = read_number();
    cols = read_number();
    memset(board, '.', sizeof board);
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) {
            board[row][col] = (char)read_symbol();
            if (board[row][col] < 'A') continue;
            tile_row[board[row][col] - 'A'] = row;
            tile_col[board[row][col] - 'A'] = col;
            tiles++;
        }
    }
    char order[27] = "";
    int length = 0;
    for (int label = 0; label < 26; label++) {
        if (tile_row[label] == 0 || !take(tile_row[label], tile_col[label])) continue;
        order[length++] = (char)('A' + label);
        tile_row[label] = 0;
        label = -1;
    }
    puts(2 * length == tiles ? order : "IMPOSSIBLE");
    return 0;
}

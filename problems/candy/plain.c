#include "../io.h"

#ifndef SIZE
#define SIZE 3
#endif

static int rows, cols;
static int board[50][50];
static bool gone[50][50];

static bool mark_line(int row, int col, int down, int right) {
    for (int i = 1; i < SIZE; i++)
        if (board[row + i * down][col + i * right] != board[row][col]) return false;
    for (int i = 0; i < SIZE; i++) gone[row + i * down][col + i * right] = true;
    return true;
}

static bool mark(void) {
    bool found = false;
    memset(gone, 0, sizeof gone);
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (board[row][col] == 0) continue;
            if (col + SIZE <= cols && mark_line(row, col, 0, 1)) found = true;
            if (row + SIZE <= rows && mark_line(row, col, 1, 0)) found = true;
        }
    }
    return found;
}

static void crush(void) {
    for (int col = 0; col < cols; col++) {
        int landing = rows - 1;
        for (int row = rows - 1; row >= 0; row--)
            if (!gone[row][col]) board[landing--][col] = board[row][col];
        for (; landing >= 0; landing--) board[landing][col] = 0;
    }
}

int main(void) {
    rows = read_number();
    cols = read_number();
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) board[row][col] = read_number();
    while (mark()) crush();
    for (int row = 0; row < rows; row++) {
        printf(row == 0 ? "[[" : "],[");
        for (int col = 0; col < cols; col++) printf(col == 0 ? "%d" : ",%d", board[row][col]);
    }
    puts("]]");
    return 0;
}

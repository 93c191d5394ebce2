#include "../io.h"

static const int cols = 10;
static int rows, least;
static int board[100][10];
static bool seen[100][10];
static int queue[1000];

static int find_group(int start_row, int start_col) {
    int count = 0;
    queue[count++] = start_row * cols + start_col;
    seen[start_row][start_col] = true;
    for (int head = 0; head < count; head++) {
        for (int side = 0; side < 4; side++) {
            int row = queue[head] / cols + step_row[side];
            int col = queue[head] % cols + step_col[side];
            if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
            if (seen[row][col] || board[row][col] != board[start_row][start_col]) continue;
            seen[row][col] = true;
            queue[count++] = row * cols + col;
        }
    }
    return count;
}

static bool clear(void) {
    bool found = false;
    memset(seen, 0, sizeof seen);
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (board[row][col] == 0 || seen[row][col]) continue;
            int count = find_group(row, col);
            if (count < least) continue;
            for (int i = 0; i < count; i++) board[queue[i] / cols][queue[i] % cols] = 0;
            found = true;
        }
    }
    return found;
}

static void drop(void) {
    for (int col = 0; col < cols; col++) {
        int holes = 0;
        for (int row = rows - 1; row >= 0; row--) {
            if (board[row][col] == 0) {
                holes++;
            } else if (holes > 0) {
                board[row + holes][col] = board[row][col];
                board[row][col] = 0;
            }
        }
    }
}

int main(void) {
    rows = read_number();
    least = read_number();
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) board[row][col] = read_symbol() - '0';
    while (clear()) drop();
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) putchar('0' + board[row][col]);
        putchar('\n');
    }
    return 0;
}

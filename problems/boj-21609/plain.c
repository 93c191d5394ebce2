#include "../io.h"

enum { EMPTY = -2, BLACK = -1 };

static int n, board[20][20], turned[20][20];
static int visited_by[20][20], searches;
static int size, rainbows;

static void visit(int row, int col, int colour, bool removes) {
    if (row < 0 || row >= n || col < 0 || col >= n || visited_by[row][col] == searches) return;
    if (board[row][col] != colour && board[row][col] != 0) return;
    visited_by[row][col] = searches;
    size++;
    rainbows += board[row][col] == 0;
    if (removes) board[row][col] = EMPTY;
    for (int side = 0; side < 4; side++)
        visit(row + step_row[side], col + step_col[side], colour, removes);
}

static void search(int row, int col, bool removes) {
    searches++;
    size = 0;
    rainbows = 0;
    visit(row, col, board[row][col], removes);
}

static void fall(void) {
    for (int col = 0; col < n; col++) {
        for (int row = n - 2; row >= 0; row--) {
            if (board[row][col] < 0) continue;
            for (int r = row; r + 1 < n && board[r + 1][col] == EMPTY; r++) {
                board[r + 1][col] = board[r][col];
                board[r][col] = EMPTY;
            }
        }
    }
}

static void turn(void) {
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++) turned[n - 1 - col][row] = board[row][col];
    memcpy(board, turned, sizeof board);
}

int main(void) {
    n = read_number();
    read_number();
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++) board[row][col] = read_signed();
    int score = 0;
    for (;;) {
        int best = 0;
        int best_rainbows = 0;
        int best_row = 0;
        int best_col = 0;
        int earlier = searches;
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                if (board[row][col] <= 0 || visited_by[row][col] > earlier) continue;
                search(row, col, false);
                if (size < best || (size == best && rainbows < best_rainbows)) continue;
                best = size;
                best_rainbows = rainbows;
                best_row = row;
                best_col = col;
            }
        }
        if (best < 2) break;
        search(best_row, best_col, true);
        score += best * best;
        fall();
        turn();
        fall();
    }
    printf("%d\n", score);
    return 0;
}

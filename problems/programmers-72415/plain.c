#include "../io.h"

static int board[4][4];
static int known[128][16]; /* the fewest keys, by the labels that have gone and the cursor */

static bool is_inside(int row, int col) {
    return row >= 0 && row < 4 && col >= 0 && col < 4;
}

static int keys_between(int from, int to) {
    int keys[16] = {0};
    int queue[16] = {from};
    int tail = 1;
    keys[from] = 1;
    for (int head = 0; head < tail && keys[to] == 0; head++) {
        for (int move = 0; move < 8; move++) {
            int side = move / 2;
            int row = queue[head] / 4;
            int col = queue[head] % 4;
            while (is_inside(row + step_row[side], col + step_col[side])) {
                row += step_row[side];
                col += step_col[side];
                if (move % 2 == 0 || board[row][col] != 0) break;
            }
            if (keys[row * 4 + col] > 0) continue;
            keys[row * 4 + col] = keys[queue[head]] + 1;
            queue[tail++] = row * 4 + col;
        }
    }
    return keys[to] - 1;
}

static int fewest_keys(int gone, int cursor) {
    if (known[gone][cursor] > 0) return known[gone][cursor];
    int best = 0;
    for (int first = 0; first < 16; first++) {
        int label = board[first / 4][first % 4];
        for (int second = 0; label != 0 && second < 16; second++) {
            if (second == first || board[second / 4][second % 4] != label) continue;
            int keys = keys_between(cursor, first) + keys_between(first, second) + 2;
            board[first / 4][first % 4] = 0;
            board[second / 4][second % 4] = 0;
            keys += fewest_keys(gone | 1 << label, second);
            board[first / 4][first % 4] = label;
            board[second / 4][second % 4] = label;
            if (best == 0 || keys < best) best = keys;
        }
    }
    known[gone][cursor] = best;
    return best;
}

int main(void) {
    for (int row = 0; row < 4; row++)
        for (int col = 0; col < 4; col++) board[row][col] = read_number();
    int row = read_number();
    int col = read_number();
    printf("%d\n", fewest_keys(0, row * 4 + col));
    return 0;
}

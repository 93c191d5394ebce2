#include "../io.h"

typedef struct car {
    int row, col, side, cost;
} car;

static int board[25][25], cheapest[25][25][4];
static car queue[100000];

int main(void) {
    int n;
    read_array(board[0], 25, &n);
    int tail = 0;
    int best = 10000000;
    queue[tail++] = (car){0, 0, -1, 0};
    for (int head = 0; head < tail; head++) {
        car at = queue[head];
        if (at.row == n - 1 && at.col == n - 1 && at.cost < best) best = at.cost;
        for (int side = 0; side < 4; side++) {
            int r = at.row + step_row[side];
            int c = at.col + step_col[side];
            if (r < 0 || r >= n || c < 0 || c >= n) continue;
            if (board[r][c] == 1) continue;
            int cost = at.cost + 100;
            if (at.side >= 0 && at.side != side) cost += 500;
            if (cheapest[r][c][side] > 0 && cheapest[r][c][side] <= cost) continue;
            cheapest[r][c][side] = cost;
            queue[tail++] = (car){r, c, side, cost};
        }
    }
    printf("%d\n", best);
    return 0;
}

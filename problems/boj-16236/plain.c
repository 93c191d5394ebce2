#include "../io.h"

static int n, sea[20][20], distance[20][20];
static int queue_row[400], queue_col[400];

/* Counts from 1, so that 0 is out of reach. */
static void measure(int first_row, int first_col, int size) {
    memset(distance, 0, sizeof distance);
    distance[first_row][first_col] = 1;
    queue_row[0] = first_row;
    queue_col[0] = first_col;
    int tail = 1;
    for (int head = 0; head < tail; head++) {
        int row = queue_row[head];
        int col = queue_col[head];
        if (sea[row][col] != 0 && sea[row][col] < size) return;
        for (int side = 0; side < 4; side++) {
            int r = row + step_row[side];
            int c = col + step_col[side];
            if (r < 0 || r >= n || c < 0 || c >= n) continue;
            if (distance[r][c] > 0 || sea[r][c] > size) continue;
            distance[r][c] = distance[row][col] + 1;
            queue_row[tail] = r;
            queue_col[tail++] = c;
        }
    }
}

int main(void) {
    n = read_number();
    int shark_row = 0;
    int shark_col = 0;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            sea[row][col] = read_number();
            if (sea[row][col] != 9) continue;
            shark_row = row;
            shark_col = col;
            sea[row][col] = 0;
        }
    }
    int size = 2;
    int eaten = 0;
    int seconds = 0;
    for (;;) {
        measure(shark_row, shark_col, size);
        int nearest = 0;
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                if (sea[row][col] == 0 || sea[row][col] >= size || distance[row][col] == 0)
                    continue;
                if (nearest > 0 && distance[row][col] >= nearest) continue;
                nearest = distance[row][col];
                shark_row = row;
                shark_col = col;
            }
        }
        if (nearest == 0) break;
        seconds += nearest - 1;
        sea[shark_row][shark_col] = 0;
        if (++eaten < size) continue;
        size++;
        eaten = 0;
    }
    printf("%d\n", seconds);
    return 0;
}

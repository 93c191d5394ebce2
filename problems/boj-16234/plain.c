#include "../io.h"

#include <stdlib.h>

static int n, least, most;
static int people[50][50], queue_row[2500], queue_col[2500];
static bool seen[50][50];

/* Cells that have been seen are left alone, so the new numbers disturb no other union. */
static bool even_out(int first_row, int first_col) {
    seen[first_row][first_col] = true;
    queue_row[0] = first_row;
    queue_col[0] = first_col;
    int tail = 1;
    int sum = 0;
    for (int head = 0; head < tail; head++) {
        int row = queue_row[head];
        int col = queue_col[head];
        sum += people[row][col];
        for (int side = 0; side < 4; side++) {
            int r = row + step_row[side];
            int c = col + step_col[side];
            if (r < 0 || r >= n || c < 0 || c >= n) continue;
            int gap = abs(people[r][c] - people[row][col]);
            if (seen[r][c] || gap < least || gap > most) continue;
            seen[r][c] = true;
            queue_row[tail] = r;
            queue_col[tail++] = c;
        }
    }
    if (tail == 1) return false;
    for (int i = 0; i < tail; i++) people[queue_row[i]][queue_col[i]] = sum / tail;
    return true;
}

int main(void) {
    n = read_number();
    least = read_number();
    most = read_number();
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++) people[row][col] = read_number();
    int days = 0;
    for (;;) {
        memset(seen, 0, sizeof seen);
        bool has_moved = false;
        for (int row = 0; row < n; row++)
            for (int col = 0; col < n; col++)
                if (!seen[row][col] && even_out(row, col)) has_moved = true;
        if (!has_moved) break;
        days++;
    }
    printf("%d\n", days);
    return 0;
}

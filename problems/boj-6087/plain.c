#include "../io.h"

static int map[100][100], runs[100][100]; /* the fewest straight runs to a cell, plus one */
static int queue_row[10000], queue_col[10000];

int main(void) {
    int cols = read_number();
    int rows = read_number();
    int goal_row = 0;
    int goal_col = 0;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            map[row][col] = read_symbol();
            if (map[row][col] != 'C') continue;
            goal_row = queue_row[0];
            goal_col = queue_col[0];
            queue_row[0] = row;
            queue_col[0] = col;
        }
    }
    runs[queue_row[0]][queue_col[0]] = 1;
    int tail = 1;
    for (int head = 0; head < tail; head++) {
        int next = runs[queue_row[head]][queue_col[head]] + 1;
        for (int side = 0; side < 4; side++) {
            int r = queue_row[head] + step_row[side];
            int c = queue_col[head] + step_col[side];
            while (r >= 0 && r < rows && c >= 0 && c < cols && map[r][c] != '*') {
                if (runs[r][c] > 0 && runs[r][c] < next) break;
                if (runs[r][c] == 0) {
                    runs[r][c] = next;
                    queue_row[tail] = r;
                    queue_col[tail++] = c;
                }
                r += step_row[side];
                c += step_col[side];
            }
        }
    }
    printf("%d\n", runs[goal_row][goal_col] - 2);
    return 0;
}

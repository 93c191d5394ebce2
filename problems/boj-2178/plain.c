#include "../io.h"

static int maze[100][100], distance[100][100];
static int queue_row[10000], queue_col[10000];

int main(void) {
    int rows = read_number();
    int cols = read_number();
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) maze[row][col] = read_symbol();
    int tail = 1;
    distance[0][0] = 1;
    for (int head = 0; head < tail; head++) {
        int row = queue_row[head];
        int col = queue_col[head];
        for (int side = 0; side < 4; side++) {
            int r = row + step_row[side];
            int c = col + step_col[side];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (maze[r][c] != '1' || distance[r][c] > 0) continue;
            distance[r][c] = distance[row][col] + 1;
            queue_row[tail] = r;
            queue_col[tail++] = c;
        }
    }
    int cells = distance[rows - 1][cols - 1];
    printf("%d\n", cells);
    return 0;
}

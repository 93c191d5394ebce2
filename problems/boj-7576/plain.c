#include "../io.h"

static int box[1000][1000];
static int queue_row[1000000], queue_col[1000000];

int main(void) {
    int cols = read_number();
    int rows = read_number();
    int tail = 0;
    int unripe = 0;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            box[row][col] = read_signed();
            if (box[row][col] == 0) unripe++;
            if (box[row][col] != 1) continue;
            queue_row[tail] = row;
            queue_col[tail++] = col;
        }
    }
    int days = 0;
    for (int head = 0; head < tail; head++) {
        int row = queue_row[head];
        int col = queue_col[head];
        days = box[row][col] - 1;
        for (int side = 0; side < 4; side++) {
            int r = row + step_row[side];
            int c = col + step_col[side];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (box[r][c] != 0) continue;
            box[r][c] = box[row][col] + 1;
            unripe--;
            queue_row[tail] = r;
            queue_col[tail++] = c;
        }
    }
    printf("%d\n", unripe > 0 ? -1 : days);
    return 0;
}

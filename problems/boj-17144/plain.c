#include "../io.h"

static int rows, cols, lower;
static int room[50][50], gained[50][50];

static void spread(void) {
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            int share = room[row][col] / 5;
            if (share == 0) continue;
            for (int side = 0; side < 4; side++) {
                int r = row + step_row[side];
                int c = col + step_col[side];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (room[r][c] == -1) continue;
                gained[r][c] += share;
                gained[row][col] -= share;
            }
        }
    }
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            room[row][col] += gained[row][col];
            gained[row][col] = 0;
        }
    }
}

/* `away` is the step in rows from the purifier toward the edge. */
static void blow(int start, int edge, int away) {
    for (int row = start + away; row != edge; row += away) room[row][0] = room[row + away][0];
    for (int col = 0; col < cols - 1; col++) room[edge][col] = room[edge][col + 1];
    for (int row = edge; row != start; row -= away)
        room[row][cols - 1] = room[row - away][cols - 1];
    for (int col = cols - 1; col > 1; col--) room[start][col] = room[start][col - 1];
    room[start][1] = 0;
}

int main(void) {
    rows = read_number();
    cols = read_number();
    int seconds = read_number();
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) room[row][col] = read_signed();
    for (int row = 0; row < rows; row++)
        if (room[row][0] == -1) lower = row;
    for (; seconds > 0; seconds--) {
        spread();
        blow(lower - 1, 0, -1);
        blow(lower, rows - 1, 1);
    }
    int total = 2;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) total += room[row][col];
    printf("%d\n", total);
    return 0;
}

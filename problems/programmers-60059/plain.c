#include "../io.h"

static int m, n;
static int key[20][20], turned[20][20], lock[20][20];

static bool opens(int top, int left) {
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            int r = row - top;
            int c = col - left;
            int bumps = lock[row][col];
            if (r >= 0 && r < m && c >= 0 && c < m) bumps += key[r][c];
            if (bumps != 1) return false;
        }
    }
    return true;
}

int main(void) {
    read_array(key[0], 20, &m);
    read_array(lock[0], 20, &n);
    bool can_open = false;
    for (int turn = 0; turn < 4; turn++) {
        for (int top = 1 - m; top < n; top++)
            for (int left = 1 - m; left < n; left++) can_open = can_open || opens(top, left);
        for (int row = 0; row < m; row++)
            for (int col = 0; col < m; col++) turned[col][m - 1 - row] = key[row][col];
        memcpy(key, turned, sizeof key);
    }
    puts(can_open ? "true" : "false");
    return 0;
}

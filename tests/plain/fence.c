#include "plain.h"

bool plain_ring(grid g) {
    for (int row = 0; row < g.rows; row++) {
        for (int col = 0; col < g.cols; col++) {
            for (int heading = 0; heading < 4 && AT(g, row, col) == 'S'; heading++) {
                int r = row + step_row[heading], c = col + step_col[heading];
                if (!grid_has(g, r, c)) continue;
                if (AT(g, r, c) == 'W') return false;
                if (AT(g, r, c) == '.') AT(g, r, c) = 'D';
            }
        }
    }
    return true;
}

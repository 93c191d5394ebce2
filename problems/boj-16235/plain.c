#include "../io.h"

static int n, food[10][10], winter[10][10], saplings[10][10];
static int ages[10][10][2000], trees[10][10]; /* the oldest first */

static void feed(int row, int col) {
    int *age = ages[row][col];
    int dead = trees[row][col];
    while (dead > 0 && age[dead - 1] <= food[row][col]) {
        dead--;
        food[row][col] -= age[dead];
        age[dead]++;
    }
    for (int i = 0; i < dead; i++) food[row][col] += age[i] / 2;
    trees[row][col] -= dead;
    int seeding = 0;
    for (int i = 0; i < trees[row][col]; i++) {
        age[i] = age[i + dead];
        if (age[i] % 5 == 0) seeding++;
    }
    for (int side = 0; side < 8; side++) {
        int r = row + step_row[side];
        int c = col + step_col[side];
        if (r < 0 || r >= n || c < 0 || c >= n) continue;
        saplings[r][c] += seeding;
    }
}

int main(void) {
    n = read_number();
    int planted = read_number();
    int years = read_number();
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            winter[row][col] = read_number();
            food[row][col] = 5;
        }
    }
    for (; planted > 0; planted--) {
        int row = read_number() - 1;
        int col = read_number() - 1;
        ages[row][col][trees[row][col]++] = read_number();
    }
    int total = 0;
    for (; years > 0; years--) {
        for (int row = 0; row < n; row++)
            for (int col = 0; col < n; col++) feed(row, col);
        total = 0;
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                for (; saplings[row][col] > 0; saplings[row][col]--)
                    ages[row][col][trees[row][col]++] = 1;
                food[row][col] += winter[row][col];
                total += trees[row][col];
            }
        }
    }
    printf("%d\n", total);
    return 0;
}

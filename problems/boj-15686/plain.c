#include "../io.h"

#include <stdlib.h>

static int houses, shops, wanted, best;
static int house_row[100], house_col[100], shop_row[13], shop_col[13], kept[13];

static int total_distance(void) {
    int total = 0;
    for (int house = 0; house < houses; house++) {
        int nearest = 1000;
        for (int i = 0; i < wanted; i++) {
            int distance = abs(house_row[house] - shop_row[kept[i]]) +
                           abs(house_col[house] - shop_col[kept[i]]);
            if (distance < nearest) nearest = distance;
        }
        total += nearest;
    }
    return total;
}

static void choose(int first, int count) {
    if (count == wanted) {
        int total = total_distance();
        if (total < best) best = total;
        return;
    }
    for (int shop = first; shop < shops; shop++) {
        kept[count] = shop;
        choose(shop + 1, count + 1);
    }
}

int main(void) {
    int n = read_number();
    wanted = read_number();
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            int value = read_number();
            if (value == 1) {
                house_row[houses] = row;
                house_col[houses++] = col;
            } else if (value == 2) {
                shop_row[shops] = row;
                shop_col[shops++] = col;
            }
        }
    }
    best = 1000000;
    choose(0, 0);
    printf("%d\n", best);
    return 0;
}

#include "../io.h"

static int room[5][5];

static bool is_person(int row, int col) {
    return row >= 0 && row < 5 && col >= 0 && col < 5 && room[row][col] == 'P';
}

/* Two people are too near if they touch, or if both touch the same table. */
static bool passes(void) {
    for (int row = 0; row < 5; row++) {
        for (int col = 0; col < 5; col++) {
            int people = 0;
            for (int side = 0; side < 4; side++)
                people += is_person(row + step_row[side], col + step_col[side]);
            if (room[row][col] == 'P' && people > 0) return false;
            if (room[row][col] == 'O' && people > 1) return false;
        }
    }
    return true;
}

int main(void) {
    for (int index = 0; index < 5; index++) {
        for (int row = 0; row < 5; row++) {
            for (int col = 0; col < 5; col++) {
                do {
                    room[row][col] = read_symbol();
                } while (!isalpha(room[row][col]));
            }
        }
        printf("%c%d", index == 0 ? '[' : ',', passes());
    }
    puts("]");
    return 0;
}

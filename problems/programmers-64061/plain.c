/* Its input is the function's arguments as JSON. */
#include "../io.h"

static int board[30][30], basket[1000];

int main(void) {
    int side = 0;
    do {
        board[0][side++] = read_number();
    } while (read_symbol() == ',');
    for (int row = 1; row < side; row++)
        for (int col = 0; col < side; col++) board[row][col] = read_number();
    int height = 0;
    int vanished = 0;
    for (int move = read_number(); move > 0; move = read_number()) {
        int doll = 0;
        for (int row = 0; row < side && doll == 0; row++) {
            doll = board[row][move - 1];
            board[row][move - 1] = 0;
        }
        if (doll == 0) continue;
        if (height > 0 && basket[height - 1] == doll) {
            height--;
            vanished += 2;
        } else {
            basket[height++] = doll;
        }
    }
    printf("%d\n", vanished);
    return 0;
}

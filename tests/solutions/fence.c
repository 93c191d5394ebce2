#include <stdio.h>

static char field[502][503];

int main(void) {
    int rows, cols;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int r = 1; r <= rows; r++)
        if (scanf("%500s", field[r] + 1) != 1) return 1;
    for (int r = 1; r <= rows; r++) {
        for (char *at = field[r] + 1; *at; at++) {
            int c = (int)(at - field[r]);
            if (*at == '.') *at = 'D';
            if (*at != 'S') continue;
            if (at[-1] == 'W' || at[1] == 'W' || field[r - 1][c] == 'W' || field[r + 1][c] == 'W')
                return printf("0") < 0;
        }
    }
    puts("1");
    for (int r = 1; r <= rows; r++) puts(field[r] + 1);
    return 0;
}

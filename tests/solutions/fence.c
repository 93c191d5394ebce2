#include <stdio.h>
#include <stdlib.h>

static char field[502][503];

int main(void) {
    if (!fgets(field[1], sizeof field[1], stdin)) return 1;
    long rows = strtol(field[1], NULL, 10);
    field[1][0] = '\0';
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

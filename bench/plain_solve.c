/* A batch in judge form through the plain solvers: plain_solve link|blocks|fence */
#include "plain.h"

#include <stdio.h>
#include <stdlib.h>

static void answer(char puzzle, grid g) {
    int *numbers = must(malloc(grid_area(g) * sizeof *numbers)), total = 0;
    if (puzzle == 'l') {
        int count = plain_link(g, (path_rules){1, false, false}, numbers);
        for (size_t i = 0; i < grid_area(g); i++) total += is_tile(g.cells[i]);
        for (int i = 0; i < count && !total; i++) putchar(numbers[i]);
        puts(total ? "IMPOSSIBLE" : "");
    } else if (puzzle == 'b') {
        for (int round = plain_cascade(g, 's', 2, numbers); round--;) total += numbers[round];
        printf("%d\n", total);
    } else {
        bool safe = plain_ring(g);
        printf("%d\n", safe);
        if (safe) print_grid(stdout, g);
    }
    free(numbers);
}

int main(int argc, char **argv) {
    static char line[1 << 16];
    while (argc == 2 && fgets(line, sizeof line, stdin)) {
        char *rest;
        int rows = (int)strtol(line, &rest, 10);
        grid g = grid_new(rows, (int)strtol(rest, NULL, 10));
        for (int row = 0; row < g.rows && fgets(line, sizeof line, stdin); row++)
            for (int col = 0; col < g.cols; col++) AT(g, row, col) = (unsigned char)line[col];
        answer(argv[1][0], g);
        grid_free(g);
    }
    return argc != 2;
}

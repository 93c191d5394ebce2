/* Shisen-Sho in a terminal: example_shisen [DEAL] */
#include <gridwit/gridwit.h>

#include <stdio.h>
#include <stdlib.h>

static void draw(const gw_board *board) {
    printf("\n    ");
    for (int col = 0; col < gw_board_cols(board); col++) printf("%3d", col);
    for (int row = 0; row < gw_board_rows(board); row++) {
        printf("\n%2d |", row);
        for (int col = 0; col < gw_board_cols(board); col++) {
            int32_t number = gw_number_of(gw_board_get(board, row, col));
            printf("%3c", number ? 'A' + number - 1 : '.');
        }
    }
    printf("\n");
}

static void obey(gw_game *game, char *line) {
    gw_move move;
    gw_error error;
    if (line[0] == 'u') {
        gw_game_undo(game);
    } else if (line[0] == 's') {
        if (gw_game_reshuffle(game, gw_game_tiles_left(game), &error) != GW_OK) puts(error.message);
    } else if (line[0] == 'h') {
        if (gw_game_hint(game, &move) == GW_OK) gw_game_play(game, move, NULL);
    } else {
        int32_t *numbers[] = {&move.from.row, &move.from.col, &move.to.row, &move.to.col};
        for (int i = 0; i < 4; i++) *numbers[i] = (int32_t)strtol(line, &line, 10);
        if (gw_game_play(game, move, &error) != GW_OK) puts(error.message);
    }
}

static void play(gw_game *game) {
    while (gw_game_tiles_left(game)) {
        draw(gw_game_board(game));
        gw_outcome outlook;
        if (gw_game_outlook(game, &outlook) == GW_OK && outlook == GW_IMPOSSIBLE)
            puts("This game can no longer be won.");
        printf("ROW COL ROW COL, (h)int, (u)ndo, (s)huffle or (q)uit: ");
        char line[100];
        if (fflush(stdout) != 0 || !fgets(line, sizeof line, stdin) || line[0] == 'q') return;
        obey(game, line);
    }
    puts("You won.");
}

int main(int argc, char **argv) {
    gw_rules rules = gw_default_rules(gw_puzzle_find("shisen"));
    gw_recipe recipe = {.index = argc > 1 ? strtoull(argv[1], NULL, 10) : 0,
                        .rows = 4,
                        .cols = 8,
                        .solvable = true};
    gw_solver *solver = gw_solver_new(NULL);
    gw_board *board = gw_board_new(NULL);
    gw_game *game = gw_game_new(NULL);
    bool ready = solver && board && game &&
                 gw_generate(solver, &rules, &recipe, board, NULL) == GW_OK &&
                 gw_game_start(game, &rules, board, NULL) == GW_OK;
    if (ready) play(game);
    gw_game_free(game);
    gw_board_free(board);
    gw_solver_free(solver);
    return !ready;
}

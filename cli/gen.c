#include "command.h"
#include "files.h"

enum { PACKAGE_TESTS = 33, FLUSH_SIZE = 1 << 16 };

static int print_boards(const gw_rules *rules, gw_recipe recipe, uint64_t count) {
    gw_setup setup = command_setup();
    gw_solver *solver = need(gw_solver_new(&setup));
    gw_board *board = need(gw_board_new(&setup));
    buffer text = {0};
    gw_error error;
    gw_status status = GW_OK;
    for (; count-- && (status = gw_generate(solver, rules, &recipe, board, &error)) == GW_OK;
         recipe.index++) {
        gw_write_board(rules->puzzle, board, buffer_sink(&text));
        if (text.size >= FLUSH_SIZE && !print_buffer(&text)) break;
    }
    print_buffer(&text);
    buffer_free(&text);
    gw_board_free(board);
    gw_solver_free(solver);
    return status ? report_error(NULL, status, &error) : EXIT_OK;
}

int run_gen(const command *command) {
    const char *package = command->values[OPT_PACKAGE];
    gw_recipe recipe = {.solvable = command->values[OPT_SOLVABLE]};
    uint64_t count = package ? PACKAGE_TESTS : 1, rows = 0, cols = 0, copies = 0;
    if (number_option(command, OPT_SEED, 0, UINT64_MAX, &recipe.seed) ||
        number_option(command, OPT_FIRST, 0, INT64_MAX, &recipe.index) ||
        number_option(command, OPT_COUNT, package != NULL, INT64_MAX, &count) ||
        number_option(command, OPT_ROWS, 1, GW_MAX_CELLS, &rows) ||
        number_option(command, OPT_COLS, 1, GW_MAX_CELLS, &cols) ||
        number_option(command, OPT_COPIES, 2, GW_MAX_CELLS, &copies))
        return EXIT_USAGE;
    recipe.rows = (int32_t)rows;
    recipe.cols = (int32_t)cols;
    recipe.copies = (int32_t)copies;
    return package ? write_package(package, &command->rules, recipe, count)
                   : print_boards(&command->rules, recipe, count);
}

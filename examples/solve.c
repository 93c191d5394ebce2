#include <gridwit/gridwit.h>

#include <stdio.h>
#include <string.h>

int main(void) {
    const char *text = "CCBDE\nAAADE\nAAABF\nCCBBF\n";
    gw_rules rules = gw_default_rules(gw_puzzle_find("blocks"));
    gw_board *board = gw_board_new(NULL);
    gw_solver *solver = gw_solver_new(NULL);
    const gw_answer *answer;
    gw_error error = {.message = "out of memory"};

    bool solved = board && solver &&
                  gw_parse_board(rules.puzzle, text, strlen(text), board, &error) == GW_OK &&
                  gw_solve(solver, &rules, board, &answer, &error) == GW_OK;
    if (solved)
        printf("%zu tiles in %zu rounds\n", answer->cleared, answer->round_count);
    else
        fprintf(stderr, "%s\n", error.message);

    gw_solver_free(solver);
    gw_board_free(board);
    return !solved;
}

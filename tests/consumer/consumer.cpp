#include <gridwit/gridwit.h>

#include <cstdio>

int main() {
    const gw_rules rules = gw_default_rules(gw_puzzle_find("blocks"));
    gw_board *board = gw_board_new(nullptr);
    gw_solver *solver = gw_solver_new(nullptr);
    const gw_answer *answer = nullptr;
    if (gw_board_reset(board, 4, 5, "CCBDEAAADEAAABFCCBBF") == GW_OK &&
        gw_solve(solver, &rules, board, &answer, nullptr) == GW_OK)
        std::printf("%zu tiles\n", answer->cleared);
    gw_solver_free(solver);
    gw_board_free(board);
}

// Appended to a C++ solution. It includes nothing, so it cannot clash with the solution's names,
// and every name of its own has a prefix, so the solution's macros cannot touch it.
const char *gridwit_word();
long gridwit_number();
void gridwit_put(const char *);
void gridwit_put_number(long);

#if defined(GRIDWIT_CALLS_link) || defined(GRIDWIT_CALLS_blocks)
void gridwit_call(long gridwit_rows, long gridwit_cols) {
    std::vector<std::string> gridwit_board(gridwit_rows);
    for (auto &gridwit_row : gridwit_board) gridwit_row = gridwit_word();
#ifdef GRIDWIT_CALLS_link
    gridwit_put(std::string(solution(gridwit_rows, gridwit_cols, gridwit_board)).c_str());
#else
    gridwit_put_number(solution(gridwit_rows, gridwit_cols, gridwit_board));
#endif
}
#else
static void gridwit_put_value(long gridwit_value) {
    gridwit_put_number(gridwit_value);
}

template <class Gridwit> static void gridwit_put_value(const std::vector<Gridwit> &gridwit_items) {
    gridwit_put("[");
    for (const auto &gridwit_item : gridwit_items) {
        gridwit_put(&gridwit_item == &gridwit_items[0] ? "" : ",");
        gridwit_put_value(gridwit_item);
    }
    gridwit_put("]");
}

void gridwit_call(long gridwit_rows, long gridwit_cols) {
    std::vector<std::vector<int>> gridwit_board(gridwit_rows, std::vector<int>(gridwit_cols));
    for (auto &gridwit_row : gridwit_board)
        for (auto &gridwit_cell : gridwit_row) gridwit_cell = gridwit_number();
#ifdef GRIDWIT_CALLS_regions
    gridwit_put_value(solution(gridwit_rows, gridwit_cols, gridwit_board));
#else
    gridwit_put_value((new Solution())->candyCrush(gridwit_board));
#endif
}
#endif

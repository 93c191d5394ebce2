/* Cops and Robbers: a minimum fence with prices, against the edge of the board. */
#include "engines/fence/fence.h"
#include "engines/puzzles/answers.h"
#include "engines/puzzles/check.h"
#include "engines/puzzles/make.h"
#include "problem/families/fields.h"

#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"

enum { HIGHEST_PRICE = 100000 };

static const gw_symbol symbols[] = {{SMALL_LETTERS, GW_ROLE_PRICED, &gw_palette[GW_GROUND], NULL},
                                    {"B", GW_ROLE_SINGLE, &gw_palette[GW_DANGER], NULL},
                                    {"D", GW_ROLE_ANSWER, &gw_palette[GW_TIMBER], NULL},
                                    {".", GW_ROLE_EMPTY, NULL, NULL}};
static const gw_legend legend = GW_LEGEND(symbols);

static const gw_entry puzzle = {
    .written.about = {.name = "cops-and-robbers",
                      .alias = "boj-16407",
                      .summary = "The least price of barricades that keep B from leaving the board",
                      .kind = GW_FENCE,
                      .smallest = {1, 1},
                      .largest = {30, 30},
                      .samples = "4 3 3\n.abc\nabBc\n.abc\n1 7 5\n"
                                 "5 5 1\naaaaa\na...a\na.B.a\na...a\naaaaa\n1\n"
                                 "2 2 1\naB\naa\n1\n"},
    .written.notation = {.header = GW_COLS_ROWS_PRICES,
                         .symbols = "B." SMALL_LETTERS,
                         .singles = "B"},
    .limits = {.cells = "B." SMALL_LETTERS, .least_value = 1, .most_value = HIGHEST_PRICE},
    .defaults = {.minimum = true, .edge = true},
    .options = GW_OPTION_CERTIFICATE,
    .legend = &legend,
    .engine = &gw_fence_engine,
    .solve = gw_solve_fence,
    .put_answer = gw_put_cost,
    .check = gw_check_numbers,
    .generate = gw_make_heist,
};

/* The largest answer: only the rim can be blocked, at the highest price. */
static gw_status make_hard(gw_task *task, size_t nth, gw_input *input) {
    if (nth > 0) return GW_END;
    gw_grid map;
    GW_TRY(gw_make_filled(task, puzzle.written.about.largest, 'a', input, &map));
    for (int32_t row = 1; row < map.rows - 1; row++)
        for (int32_t col = 1; col < map.cols - 1; col++) GW_AT(map, row, col) = GW_EMPTY;
    GW_AT(map, map.rows / 2, map.cols / 2) = 'B';
    gw_part prices = gw_part_at(task->format, input, input->parts.count - 1);
    prices.values[0] = HIGHEST_PRICE;
    return GW_OK;
}

static const gw_methods methods = {.solve = gw_solve_cut,
                                   .check = gw_check_puzzle,
                                   .make = gw_make_puzzle,
                                   .make_hard = make_hard};

static const gw_mistake mistakes[] = {
    {gw_cut_wrongly, GW_ONLY_NEIGHBOURS,
     .sentence =
         "Only the cells next to the start are blocked; a cheaper place may lie further off."},
    {gw_cut_wrongly, GW_PRICES_IGNORED,
     .sentence = "Barricades are counted, and their prices ignored."},
    {0},
};

const gw_definition gw_problem_cops_and_robbers = {
    .about =
        {.title = {"Cops and robbers", "경찰과 도둑"},
         .summary.korean = "B가 보드 밖으로 나가지 못하게 막는 최소 비용을 구합니다.",
         .rules = {"Robbers start at B and step up, down, left and right. A cell with a small "
                   "letter can be barricaded at that letter's price, and a dot cannot. Give "
                   "the least total price that keeps them on the board, or -1.",
                   "도둑은 B에서 출발해 상하좌우로 움직입니다. 소문자가 적힌 칸은 그 글자의 "
                   "비용을 내고 막을 수 있고, 점은 막을 수 없습니다. 도둑이 보드 밖으로 나가지 "
                   "못하게 하는 최소 비용을 구하고, 막을 수 없으면 -1을 출력합니다."},
         .judge = "baekjoon",
         .link = "https://www.acmicpc.net/problem/16407",
         .seconds = 5,
         .mebibytes = 512,
         .description = "n in 1..30, m in 1..30, c in 1..26\n"
                        "map: m x n of \".\", \"a\"..\"a\"+c-1, \"B\"\n"
                        "  with exactly 1 of \"B\"\n"
                        "prices: c of 1..100000\n"},
    .puzzle = &puzzle,
    .methods = &methods,
    .mistakes = {mistakes},
};

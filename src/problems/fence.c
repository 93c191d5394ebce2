/* Wolves and Sheep: any fence that holds. */
#include "engines/fence/fence.h"
#include "engines/puzzles/answers.h"
#include "engines/puzzles/check.h"
#include "engines/puzzles/make.h"
#include "problem/families/fields.h"

static const gw_entry puzzle = {
    .written.about = {.name = "fence",
                      .alias = "boj-16956",
                      .summary = "Put up fences so that no wolf can reach a sheep",
                      .kind = GW_FENCE,
                      .smallest = {1, 1},
                      .largest = {500, 500},
                      .samples = GW_PASTURE_SAMPLES},
    .written.notation = {.symbols = "SW.#D", .fold_case = true},
    .limits = {.cells = "SW."},
    .options = GW_OPTION_MINIMUM | GW_OPTION_CERTIFICATE,
    .legend = &gw_pasture_legend,
    .yes = "1",
    .no = "0",
    .engine = &gw_fence_engine,
    .solve = gw_solve_fence,
    .put_answer = gw_put_field,
    .check = gw_check_field,
    .generate = gw_make_pasture,
};

const gw_definition gw_problem_fence = {
    .about =
        {.title = {"Wolves and sheep", "늑대와 양"},
         .summary.korean = "늑대가 양에게 갈 수 없도록 울타리를 세웁니다.",
         .rules = {"Wolves (W) step up, down, left and right, and sheep (S) stay put. Put "
                   "fences (D) on empty cells so that no wolf can reach a sheep. Print 1 and "
                   "the field, or 0 if it cannot be done. Any number of fences will do.",
                   "늑대(W)는 상하좌우로 움직이고 양(S)은 제자리에 있습니다. 늑대가 양에게 갈 "
                   "수 없도록 빈 칸에 울타리(D)를 세웁니다. 가능하면 1과 목장의 모습을, "
                   "불가능하면 0을 출력합니다. 울타리의 개수는 상관없습니다."},
         .output = {"Print 0, or else 1 and then the rows of the field, with D for each fence.",
                    "불가능하면 0을 출력합니다. 가능하면 1을 출력하고, 울타리를 D로 표시한 목장을 "
                    "이어서 출력합니다."},
         .judge = "baekjoon",
         .link = "https://www.acmicpc.net/problem/16956",
         .seconds = 2,
         .mebibytes = 512,
         .description = GW_PASTURE_DESCRIPTION},
    .puzzle = &puzzle,
    .methods = &gw_pasture_methods,
    .mistakes = {gw_pasture_mistakes},
};

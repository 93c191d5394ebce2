/* Protect Sheep: the problem of fence.c, with other words for yes and no. */
#include "engines/fence/fence.h"
#include "engines/puzzles/answers.h"
#include "engines/puzzles/check.h"
#include "engines/puzzles/make.h"
#include "problem/families/fields.h"

static const gw_entry puzzle = {
    .written.about = {.name = "cf-948a",
                      .summary = "The same as fence, answered with Yes or No",
                      .kind = GW_FENCE,
                      .smallest = {1, 1},
                      .largest = {500, 500},
                      .samples = GW_PASTURE_SAMPLES},
    .written.notation = {.symbols = "SW.#D", .fold_case = true},
    .limits = {.cells = "SW."},
    .options = GW_OPTION_MINIMUM | GW_OPTION_CERTIFICATE,
    .legend = &gw_pasture_legend,
    .yes = "Yes",
    .no = "No",
    .engine = &gw_fence_engine,
    .solve = gw_solve_fence,
    .put_answer = gw_put_field,
    .check = gw_check_field,
    .generate = gw_make_pasture,
};

const gw_definition gw_problem_protect_sheep = {
    .about =
        {.title = {"Protect sheep", "양 지키기"},
         .summary.korean = "늑대와 양과 같은 문제이며, Yes 또는 No로 답합니다.",
         .rules = {"Wolves (W) step up, down, left and right, and sheep (S) stay put. Put dogs "
                   "(D) on empty cells so that no wolf can reach a sheep. Print Yes and the "
                   "field, or No if it cannot be done. Any number of dogs will do.",
                   "늑대(W)는 상하좌우로 움직이고 양(S)은 제자리에 있습니다. 늑대가 양에게 갈 "
                   "수 없도록 빈 칸에 개(D)를 놓습니다. 가능하면 Yes와 목장의 모습을, "
                   "불가능하면 No를 출력합니다. 개의 수는 상관없습니다."},
         .output = {"Print No, or else Yes and then the rows of the field, with D for each dog.",
                    "불가능하면 No를 출력합니다. 가능하면 Yes를 출력하고, 개를 D로 표시한 목장을 "
                    "이어서 출력합니다."},
         .judge = "codeforces",
         .link = "https://codeforces.com/problemset/problem/948/A",
         .seconds = 1,
         .mebibytes = 256,
         .description = GW_PASTURE_DESCRIPTION},
    .puzzle = &puzzle,
    .methods = &gw_pasture_methods,
    .mistakes = {gw_pasture_mistakes},
};

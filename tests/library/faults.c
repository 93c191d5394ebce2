/* Every input cut short, and every allocation failed, must end in a clear error and no leak. */
#include "core/error.h"
#include "failing_memory.h"
#include "forms.h"
#include "support.h"

static bool discard(void *context, const char *bytes, size_t size) {
    (void)context, (void)bytes, (void)size;
    return true;
}

typedef struct handles {
    gw_board *board;
    gw_solver *solver;
    gw_story *story;
    gw_game *game;
    gw_reader *reader;
    text text;
    gw_error error;
} handles;

static gw_status play_a_little(handles *held, const gw_rules *rules) {
    gw_move hint;
    GW_TRY(gw_game_start(held->game, rules, held->board, &held->error));
    GW_TRY(gw_game_reshuffle(held->game, 1, &held->error));
    GW_TRY(gw_game_hint(held->game, &hint));
    GW_TRY(gw_game_play(held->game, hint, &held->error));
    GW_TRY(gw_game_save(held->game, sink_into(&held->text)));
    return gw_game_load(held->game, held->text.bytes, held->text.size, &held->error);
}

static gw_status use_everything(handles *held, const gw_rules *rules) {
    const gw_answer *answer;
    uint64_t total;
    GW_TRY(gw_read(held->reader, held->board, &held->error));
    GW_TRY(gw_solve(held->solver, rules, held->board, &answer, &held->error));
    if (rules->certificate)
        GW_TRY(gw_verify_certificate(rules, held->board, answer->paths, answer->path_count, &total,
                                     &held->error));
    GW_TRY(gw_write_answer(held->solver, sink_into(&held->text)));
    GW_TRY(gw_check_output(held->solver, rules, held->board, held->text.bytes, held->text.size,
                           NULL, &held->error));
    GW_TRY(gw_story_start(held->story, rules, held->board, &held->error));
    GW_TRY(gw_write_svg(held->story, false, (gw_sink){discard, NULL}, &held->error));
    GW_TRY(gw_generate(held->solver, rules, &(gw_recipe){0}, held->board, &held->error));
    GW_TRY(gw_write_board(rules->puzzle, held->board, sink_into(&held->text)));
    GW_TRY(gw_check_input(rules->puzzle, held->text.bytes, held->text.size, held->board,
                          &held->error));
    return rules->puzzle->kind == GW_SHISEN ? play_a_little(held, rules) : GW_OK;
}

static void fail_each_allocation(const char *words, const char *input) {
    gw_rules rules = rules_of(words);
    for (long nth = 0;; nth++) {
        budget memory = {nth, 0};
        gw_setup setup = {.resize = fail_once, .context = &memory};
        handles held = {.board = gw_board_new(&setup),
                        .solver = gw_solver_new(&setup),
                        .story = gw_story_new(&setup),
                        .game = gw_game_new(&setup),
                        .reader = gw_reader_over(&setup, rules.puzzle, input, strlen(input))};
        gw_status status = held.board && held.solver && held.story && held.game && held.reader
                               ? use_everything(&held, &rules)
                               : GW_NO_MEMORY;
        gw_reader_free(held.reader);
        gw_game_free(held.game);
        gw_story_free(held.story);
        gw_solver_free(held.solver);
        gw_board_free(held.board);
        free(held.text.bytes);
        assert_int_equal(memory.blocks, 0);
        if ((status == GW_NO_MEMORY) != (memory.until_failure < 0))
            fail_msg("%s: allocation %ld gave status %d", words, nth, status);
        if (memory.until_failure < 0) continue;
        if (status != GW_OK) fail_msg("%s stops early, at: %s", words, held.error.message);
        return;
    }
}

TEST(every_allocation_can_fail) {
    for (size_t i = 0; i < form_count; i++)
        if (!forms[i].refusal) fail_each_allocation(forms[i].puzzle, forms[i].input);
    fail_each_allocation("link turns=3 outside=yes method=dijkstra", "AB\nBA");
    fail_each_allocation("link method=bfs", "AB\nBA");
    fail_each_allocation("shisen gravity=yes turns=3", "1 1 2 3\n3 2 1 2\n2 3 3 1");
    fail_each_allocation("shisen", "ABCC\nBADD");
    fail_each_allocation("fence minimum=yes certificate=yes", "W...\n...S");
    fail_each_allocation("cops-and-robbers certificate=yes", "3 3 1\naaa\naBa\naaa\n2");
}

/* Answers everything with 0, so that the trial goes on to shrink and diagnose. */
static gw_status try_a_solution(gw_problem *problem, gw_trial **trial) {
    const gw_case *next;
    gw_status status;
    GW_TRY(gw_trial_start(problem, &(gw_trial_options){.cases = 2}, trial, NULL));
    while ((status = gw_trial_next(*trial, &next, NULL)) == GW_OK) {
        gw_run run = {.id = next->id, .output = "0", .output_size = 1, .report = "a report"};
        run.expected = strchr(next->input, '1') ? "1" : "0";
        run.expected_size = 1;
        GW_TRY(gw_trial_report(*trial, &run, NULL));
    }
    return status == GW_END ? GW_OK : status;
}

/* The problem of that name, or else the one that is guessed from it as a sample. */
static gw_status use_a_problem(const gw_setup *setup, const char *name, gw_problem *problem,
                               gw_story *story) {
    if (strchr(name, '\n')) {
        gw_guess *guess;
        GW_TRY(gw_guess_start(setup, &name, 1, NULL, &guess, NULL, NULL));
        gw_status status = gw_problem_take_guess(problem, guess, NULL, NULL);
        gw_guess_free(guess);
        return status;
    }
    GW_TRY(gw_problem_load(problem, name, NULL, NULL));
    GW_TRY(gw_problem_generate(problem, 0, 0, NULL));
    GW_TRY(gw_problem_write_answer(problem, (gw_sink){discard, NULL}, NULL));
    return gw_problem_start_story(problem, story, NULL);
}

TEST(every_allocation_of_a_trial_can_fail) {
    static const char *const names[] = {"blocks", "programmers-64061", "2 3\n010\n110\n",
                                        "[[1,0],[0,1]]\n[2,1]\n"};
    for (size_t i = 0; i < COUNT(names); i++) {
        budget memory = {-1, 0};
        for (long nth = 0; memory.until_failure < 0; nth += 1 + nth / 200) {
            memory.until_failure = nth;
            gw_setup setup = {.resize = fail_once, .context = &memory};
            gw_problem *problem = gw_problem_new(&setup);
            gw_story *story = gw_story_new(&setup);
            gw_trial *trial = NULL;
            gw_status status =
                problem && story ? use_a_problem(&setup, names[i], problem, story) : GW_NO_MEMORY;
            if (status == GW_OK) status = try_a_solution(problem, &trial);
            gw_trial_free(trial);
            gw_story_free(story);
            gw_problem_free(problem);
            assert_int_equal(memory.blocks, 0);
            if (status != (memory.until_failure < 0 ? GW_NO_MEMORY : GW_OK))
                fail_msg("%s: allocation %ld gave status %d", names[i], nth, status);
        }
    }
}

TEST(every_allocation_of_a_pasted_input_can_fail) {
    static const char pasted[] =
        "# 2 2\n# \"1\",\"1\"\n# \"0\",\"1\"\n# [\"\\u00311\", \"11\"]\n# 3\n";
    budget memory = {-1, 0};
    for (long nth = 0; memory.until_failure < 0; nth++) {
        memory.until_failure = nth;
        gw_problem *problem = gw_problem_new(&(gw_setup){.resize = fail_once, .context = &memory});
        gw_status status = GW_NO_MEMORY;
        if (problem) status = gw_problem_load(problem, "boj-2178", NULL, NULL);
        for (size_t offset = 0; status == GW_OK;)
            status = gw_problem_read(problem, pasted, strlen(pasted), &offset, NULL);
        gw_problem_free(problem);
        assert_int_equal(memory.blocks, 0);
        assert_int_equal(status, memory.until_failure < 0 ? GW_NO_MEMORY : GW_END);
    }
}

TEST(every_form_can_be_cut_at_every_byte) {
    for (size_t i = 0; i < form_count; i++) {
        gw_rules rules = rules_of(forms[i].puzzle);
        for (size_t size = 1; size < strlen(forms[i].input); size++) {
            char *cut = memcpy(must(malloc(size)), forms[i].input, size);
            gw_reader *reader = gw_reader_over(NULL, rules.puzzle, cut, size);
            const gw_answer *answer;
            gw_error error = {0};
            gw_status status;
            while (!(status = gw_read(reader, board, &error)) &&
                   !(status = gw_solve(solvers[0], &rules, board, &answer, &error)))
                continue;
            if (status != GW_END &&
                (status != GW_BAD_INPUT || !error.line || !error.column || !*error.message))
                fail_msg("%.*s\ngave status %d: %s", (int)size, cut, status, error.message);
            gw_reader_free(reader);
            free(cut);
        }
    }
}

TEST(a_missing_puzzle_or_argument_is_a_status) {
    const gw_puzzle *none = gw_puzzle_find("blcoks");
    assert_null(none);
    assert_null(gw_puzzle_find(NULL));
    gw_rules rules = rules_of("fence");
    set_board(&rules, "S.W");
    text written = {0};
    gw_error error;
    assert_int_equal(gw_write_board(none, board, sink_into(&written)), GW_BAD_REQUEST);
    assert_int_equal(gw_check_limits(none, board, NULL), GW_BAD_REQUEST);
    assert_int_equal(gw_rules_set(&rules, "minimum", NULL, NULL), GW_BAD_REQUEST);
    assert_int_equal(gw_rules_set(&rules, NULL, "yes", NULL), GW_BAD_REQUEST);
    assert_ok(gw_verify_fence(&rules, board, &(gw_pos){0, 1}, 1, NULL, NULL));
    assert_ok(gw_verify_certificate(&rules, board, NULL, 0, NULL, NULL));
    assert_int_equal(gw_check_input(none, "A", 1, board, NULL), GW_BAD_REQUEST);
    assert_int_equal(gw_parse_board(none, "A", 1, board, &error), GW_BAD_REQUEST);
    assert_string_equal(error.message, "there is no such puzzle");
    gw_reader *reader = gw_reader_new(NULL, none, (gw_source){0});
    assert_int_equal(gw_read(reader, board, NULL), GW_BAD_REQUEST);
    gw_reader_free(reader);
    free(written.bytes);
}

TEST(a_copy_of_a_puzzle_goes_by_its_name) {
    gw_puzzle copy = *gw_puzzle_find("link");
    assert_ok(gw_check_input(&copy, "1 2\nAA\n", 7, board, NULL));
    assert_string_equal(gw_option_at(&copy, 0)->name, "turns");
    gw_rules rules = gw_default_rules(&copy);
    assert_int_equal(solve(solvers[0], &rules)->move_count, 1);
    rules.puzzle = &copy;
    const gw_answer *answer;
    assert_int_equal(gw_solve(solvers[0], &rules, board, &answer, NULL), GW_BAD_REQUEST);
}

RUN(T(a_missing_puzzle_or_argument_is_a_status), T(a_copy_of_a_puzzle_goes_by_its_name),
    T(every_allocation_can_fail), T(every_allocation_of_a_trial_can_fail),
    T(every_allocation_of_a_pasted_input_can_fail), T(every_form_can_be_cut_at_every_byte))

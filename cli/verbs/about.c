/* A problem's page: its rules in both languages, its input, its limits and a sample. */
#include "command/problem.h"
#include "system/messages.h"
#include "text/files.h"
#include "text/sections.h"

#include <string.h>

enum { INDENT = 2, PAGE_WIDTH = 80 };

static void put_title(buffer *text, const gw_problem_info *about) {
    buffer_printf(text, "%s", about->name);
    if (about->alias) buffer_printf(text, " (%s)", about->alias);
    buffer_printf(text, ": %s, %s\n", about->title.english, about->title.korean);
    if (about->link) buffer_printf(text, "%s\n", about->link);
}

static void put_limits(buffer *text, const gw_problem_info *about) {
    if (about->seconds == 0) return;
    put_heading(text, "The judge's limits:");
    buffer_printf(text, "  %g s", about->seconds);
    if (about->mebibytes > 0) buffer_printf(text, ", %u MB", (unsigned)about->mebibytes);
    buffer_put(text, "\n");
    if (about->has_no_extra_time) {
        buffer_put(text, "  ");
        put_sentence(text, "No language gets extra time.");
    }
    if (about->python_seconds > 0) {
        buffer_put(text, "  ");
        put_sentence(text, "Python and PyPy get %g s.", about->python_seconds);
    }
}

/* A puzzle need not have a description, so its own reader and solver are used. */
static gw_status answer_first_board(const gw_rules *rules, buffer *input, buffer *answer) {
    const char *samples = rules->puzzle->samples;
    gw_reader *reader = need(gw_reader_over(NULL, rules->puzzle, samples, strlen(samples)));
    gw_board *board = need(gw_board_new(NULL));
    gw_solver *solver = need(gw_solver_new(NULL));
    const gw_answer *solved;
    gw_status status = gw_read(reader, board, NULL);
    if (status == GW_OK) status = gw_write_board(rules->puzzle, board, buffer_sink(input));
    if (status == GW_OK) status = gw_solve(solver, rules, board, &solved, NULL);
    if (status == GW_OK) status = gw_write_answer(solver, buffer_sink(answer));
    gw_solver_free(solver);
    gw_board_free(board);
    gw_reader_free(reader);
    return status;
}

static gw_status answer_first_input(const named_problem *problem, buffer *input, buffer *answer) {
    const char *samples = problem->about->samples;
    gw_status status =
        gw_problem_read(problem->handle, samples, strlen(samples), &(size_t){0}, NULL);
    if (status == GW_OK) status = gw_problem_write_input(problem->handle, buffer_sink(input));
    if (status == GW_OK)
        status = gw_problem_write_answer(problem->handle, buffer_sink(answer), NULL);
    return status;
}

static void put_sample(buffer *text, const named_problem *problem, const gw_rules *rules) {
    buffer input = {0};
    buffer answer = {0};
    gw_status status;
    if (rules->puzzle)
        status = answer_first_board(rules, &input, &answer);
    else
        status = answer_first_input(problem, &input, &answer);
    if (status != GW_OK) out_of_memory(); /* the samples are legal */
    put_heading(text, "A sample:");
    buffer_put_indented(text, input.bytes, INDENT);
    put_heading(text, "Its answer:");
    buffer_put_indented(text, answer.bytes, INDENT);
    buffer_free(&input);
    buffer_free(&answer);
}

static void put_page(buffer *text, const named_problem *problem, const gw_rules *rules) {
    const gw_problem_info *about = problem->about;
    put_title(text, about);
    buffer_put(text, "\n");
    buffer_put_wrapped(text, pick_words(about->rules), 0, PAGE_WIDTH);
    buffer_put(text, "\n");
    buffer_put_wrapped(text, is_korean() ? about->rules.english : about->rules.korean, 0,
                       PAGE_WIDTH);
    if (about->description) {
        put_heading(text, "The input:");
        buffer_put_indented(text, about->description, INDENT);
    }
    put_limits(text, about);
    put_sample(text, problem, rules);
}

int run_about(const command *command) {
    buffer text = {0};
    put_rule_options(&text, &command->rules);
    bool has_other_rules = text.size > 0;
    named_problem problem = {0};
    int code = EXIT_OK;
    if (has_other_rules)
        code = complain(EXIT_USAGE, "about tells the judge's own rules; leave out%s", text.bytes);
    if (code == EXIT_OK) code = open_problem(&problem, command, NULL);
    if (code == EXIT_OK) {
        put_page(&text, &problem, &command->rules);
        print_buffer(&text);
    }
    close_problem(&problem);
    buffer_free(&text);
    return code;
}

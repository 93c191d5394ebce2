/* The verbs that are about one input of a problem, where that is not a puzzle. */
#include "call.h"

#include <string.h>

gw_status take_problem(call *c) {
    const char *description = take_text(c);
    const char *name = take_optional_text(c);
    const gw_puzzle *puzzle = name ? gw_puzzle_find(name) : NULL;
    TRY(puzzle ? take_rules(c, puzzle) : take_no_rules(c));
    if (!name) return gw_problem_describe(c->problem, description, strlen(description), &c->error);
    return gw_problem_load(c->problem, name, puzzle ? &c->rules : NULL, &c->error);
}

/* Unlike a judge's input, it may be past the limits. */
gw_status take_input(call *c) {
    const char *text = take_text(c);
    size_t size = strlen(text);
    size_t offset = 0;
    TRY(gw_problem_read(c->problem, text, size, &offset, &c->error));
    if (gw_problem_read(c->problem, text, size, &offset, NULL) == GW_END) return GW_OK;
    return refuse(c, GW_BAD_INPUT, "the text must hold exactly one input");
}

static gw_status put_input(call *c) {
    TRY(gw_problem_write_input(c->problem, json_open_string(c->out, "input")));
    json_close_string(c->out);
    if (gw_problem_about(c->problem)->function) {
        TRY(gw_problem_write_arguments(c->problem, json_open_string(c->out, "arguments")));
        json_close_string(c->out);
    }
    gw_status status = gw_problem_get_board(c->problem, c->board);
    if (status == GW_OK) put_board(c->out, "board", c->board);
    return status == GW_END ? GW_OK : status;
}

/* The last input carries the note on how the whole text was read. */
gw_status read_inputs(call *c) {
    TRY(take_problem(c));
    const char *text = take_text(c);
    size_t size = strlen(text);
    size_t offset = 0;
    json_open_array(c->out, "result");
    gw_status status = gw_problem_read(c->problem, text, size, &offset, &c->error);
    while (status == GW_OK) {
        json_open_object(c->out, NULL);
        TRY(put_input(c));
        status = gw_problem_read(c->problem, text, size, &offset, &c->error);
        const char *note = status == GW_END ? gw_problem_note(c->problem) : NULL;
        if (note) json_string(c->out, "note", note);
        json_close_object(c->out);
    }
    json_close_array(c->out);
    return status == GW_END ? GW_OK : status;
}

gw_status generate_input(call *c) {
    uint64_t seed = (uint64_t)take_number(c);
    uint64_t index = (uint64_t)take_number(c);
    while (c->next < c->end)
        if (take_number(c) != 0)
            return refuse(c, GW_BAD_REQUEST, "only a puzzle takes more than a seed and an index");
    TRY(gw_problem_generate(c->problem, seed, index, &c->error));
    TRY(gw_problem_write_input(c->problem, json_open_string(c->out, "result")));
    json_close_string(c->out);
    return GW_OK;
}

gw_status solve_input(call *c) {
    TRY(take_input(c));
    TRY(gw_problem_write_answer(c->problem, json_open_string(c->out, "text"), &c->error));
    json_close_string(c->out);
    put_details(c->out, &(gw_answer){.outcome = GW_SOLVED});
    return GW_OK;
}

gw_status check_answer(call *c) {
    TRY(take_input(c));
    const char *output = take_text(c);
    return put_acceptance(
        c, gw_problem_check_output(c->problem, output, strlen(output), NULL, &c->error));
}

gw_status tell_input(call *c) {
    TRY(take_input(c));
    TRY(gw_problem_start_story(c->problem, c->story, &c->error));
    return put_story(c);
}

gw_status draw_input(call *c) {
    TRY(take_input(c));
    TRY(gw_problem_start_story(c->problem, c->story, &c->error));
    return put_svg(c);
}

/* Reading a problem's inputs one after another, from a text in any form. */
#include "problem/pasted/pasted.h"
#include "problem/strict_reading.h"
#include "problem/supply.h"

/* Whether the last input ended before its line did, as it does in a call or in a table's row. */
static bool is_mid_line(gw_slice text, gw_slice rest) {
    if (rest.at == text.at || gw_is_one_of((uint8_t)rest.at[-1], "\r\n")) return false;
    return !gw_is_one_of(gw_first_char(gw_skip(rest, " \t")), "\r\n");
}

/* The judge's form comes first, so it is fast, and no guess can change what it means. */
static gw_status take_in_any_form(gw_problem *problem, gw_slice text, gw_slice *rest,
                                  gw_error *error) {
    if (gw_takes_any_text(problem))
        return gw_take_separated_text(problem, text, rest, &problem->input, error);
    gw_slice after = *rest;
    gw_status status = GW_BAD_INPUT;
    if (!is_mid_line(text, *rest))
        status = gw_take_input(problem, text, &after, GW_ANY_SIZE, &problem->input, NULL);
    if (status == GW_BAD_INPUT) return gw_take_pasted_input(problem, text, rest, error);
    *rest = after;
    return status;
}

static void swap_inputs(gw_problem *problem) {
    gw_input last = problem->last_input;
    problem->last_input = problem->input;
    problem->input = last;
}

static gw_status take_next_input(gw_problem *problem, gw_slice text, gw_slice *rest,
                                 gw_error *error) {
    if (gw_skip(*rest, GW_WHITESPACE).at == rest->end) return GW_END;
    const gw_input *selected = problem->task.input;
    swap_inputs(problem);
    gw_status status = take_in_any_form(problem, text, rest, error);
    if (status != GW_END) return status;
    swap_inputs(problem);
    problem->task.input = NULL;
    if (selected) GW_TRY(gw_select_input(problem, selected));
    return GW_END;
}

gw_status gw_problem_read(gw_problem *problem, const char *text, size_t size, size_t *offset,
                          gw_error *error) {
    if (!offset) return gw_read_strictly(problem, text, size, error);
    GW_TRY(gw_require_inputs(problem, error));
    gw_slice whole = gw_sized(text, size);
    gw_slice body = gw_skip_byte_order_mark(whole);
    gw_slice rest = body;
    if (*offset > 0) rest.at = GW_MAX(body.at, whole.at + GW_MIN(*offset, size));
    if (*offset == 0) gw_forget_paste(problem, body);

    problem->format.is_lenient = true;
    gw_status status = take_next_input(problem, body, &rest, error);
    problem->format.is_lenient = false;
    if (status == GW_END && *offset == 0)
        status = gw_refuse(error, ((gw_place){1, 1}), "there is no input");
    if (status == GW_OK) *offset = (size_t)(rest.at - whole.at);
    if (status != GW_OK && status != GW_END) problem->task.input = NULL;
    return gw_finish(error, status);
}

gw_words gw_problem_note(gw_problem *problem) {
    if (!problem->paste) return (gw_words){0};
    return gw_take_note(&problem->paste->reader.doubts);
}

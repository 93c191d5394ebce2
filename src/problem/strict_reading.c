#include "problem/strict_reading.h"

#include "problem/supply.h"

/* A guess must not refuse what its user asks to run, or what a validator passes. */
static bool trusts_description(const gw_problem *problem) {
    return !problem->guess || (!problem->format.is_lenient && !problem->supply.validate);
}

gw_status gw_check_read_input(gw_problem *problem, const gw_input *input, const char *start,
                              gw_strictness strictness, gw_error *error) {
    if (trusts_description(problem))
        GW_TRY(gw_check_values(&problem->format, input, strictness, error));
    gw_status status = gw_check_guarantees(problem, input, error);
    if (status == GW_BAD_INPUT && error) {
        gw_place place = gw_place_of(problem->format.text, start);
        error->line = place.line;
        error->column = place.column;
    }
    return status;
}

gw_status gw_take_input(gw_problem *problem, gw_slice whole, gw_slice *rest,
                        gw_strictness strictness, gw_input *input, gw_error *error) {
    gw_format *format = &problem->format;
    const char *start = gw_skip(*rest, GW_WHITESPACE).at;
    if (start == rest->end) return GW_END;
    if (problem->form == GW_TEXT)
        GW_TRY(gw_read_text(format, whole, rest, input, error));
    else
        GW_TRY(gw_read_arguments(format, whole, rest, input, error));
    if (rest->at <= start)
        return gw_refuse(error, gw_place_of(whole, start), "the text goes on after the input");
    return gw_check_read_input(problem, input, start, strictness, error);
}

gw_status gw_take_only_input(gw_problem *problem, gw_slice text, gw_input *input, gw_error *error) {
    gw_slice rest = text;
    gw_status status = gw_take_input(problem, text, &rest, GW_WITHIN_LIMITS, input, error);
    if (status == GW_END) return gw_refuse(error, ((gw_place){1, 1}), "there is no input");
    GW_TRY(status);
    rest = gw_skip(rest, GW_WHITESPACE);
    if (rest.at == rest.end) return GW_OK;
    return gw_refuse(error, gw_place_of(text, rest.at), "the text goes on after the input");
}

static gw_status check_exact_form(gw_problem *problem, gw_slice text, gw_error *error) {
    GW_TRY(gw_input_as_text(problem, &problem->input, GW_TEXT, &problem->answer));
    const char *wanted = problem->answer.at;
    const char *at = text.at;
    for (; at < text.end && *wanted && *at == *wanted; at++) wanted++;
    if (at == text.end && !*wanted) return GW_OK;
    gw_phrase symbol = gw_phrase_value(GW_SYMBOLS, *wanted);
    const char *expected = symbol.text;
    if (*wanted == '\n') expected = N_("a newline");
    if (*wanted == '\0') expected = N_("the end of the text");
    return gw_refuse(error, gw_place_of(text, at), "this is not the exact judge form: expected %-s",
                     expected);
}

static gw_status read_only_input(gw_problem *problem, gw_slice text, gw_error *error) {
    if (gw_takes_any_text(problem))
        return gw_take_text_as_it_is(problem, text, &problem->input, error);
    GW_TRY(gw_take_only_input(problem, text, &problem->input, error));
    if (problem->form != GW_TEXT) return GW_OK;
    return check_exact_form(problem, text, error);
}

gw_status gw_read_strictly(gw_problem *problem, const char *text, size_t size, gw_error *error) {
    GW_TRY(gw_require_inputs(problem, error));
    gw_status status = read_only_input(problem, gw_sized(text, size), error);
    if (status != GW_OK) problem->task.input = NULL;
    return gw_finish(error, status);
}

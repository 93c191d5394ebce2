/* Reading a problem's inputs from a text. */
#include "input/read/form/form.h"
#include "problem/problem.h"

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
    GW_TRY(gw_check_values(format, input, strictness, error));
    gw_status status = gw_check_guarantees(problem, input, error);
    if (status == GW_BAD_INPUT && error) {
        gw_place place = gw_place_of(whole, start);
        error->line = place.line;
        error->column = place.column;
    }
    return status;
}

static gw_status check_exact_form(gw_problem *problem, gw_slice text, gw_error *error) {
    GW_TRY(gw_input_as_text(problem, &problem->input, GW_TEXT, &problem->answer));
    const char *wanted = problem->answer.at;
    const char *at = text.at;
    for (; at < text.end && *wanted && *at == *wanted; at++) wanted++;
    if (at == text.end && !*wanted) return GW_OK;
    gw_phrase expected = gw_phrase_value(GW_SYMBOLS, *wanted);
    if (*wanted == '\n') expected = (gw_phrase){"a newline"};
    if (*wanted == '\0') expected = (gw_phrase){"the end of the text"};
    return gw_refuse(error, gw_place_of(text, at), "this is not the exact judge form: expected %s",
                     expected.text);
}

static gw_status read_only_input(gw_problem *problem, gw_slice text, gw_error *error) {
    gw_slice rest = text;
    GW_TRY(gw_take_input(problem, text, &rest, GW_WITHIN_LIMITS, &problem->input, error));
    rest = gw_skip(rest, GW_WHITESPACE);
    if (rest.at < rest.end)
        return gw_refuse(error, gw_place_of(text, rest.at), "the text goes on after the input");
    if (problem->form != GW_TEXT) return GW_OK;
    return check_exact_form(problem, text, error);
}

static bool starts_with_symbols(const gw_description *description) {
    for (size_t i = 0; i < description->field_count; i++)
        if (!description->fields[i].implied)
            return gw_type_of(&description->fields[i]) == GW_SYMBOLS;
    return false;
}

/* Remarks are skipped only where no input stands, since an input may itself begin with a word. */
static gw_status take_pasted_input(gw_problem *problem, gw_slice text, gw_slice *rest,
                                   gw_error *error) {
    gw_slice start = *rest;
    bool is_call = problem->form == GW_ARGUMENTS;
    /* The reader of arguments passes over words, and would find values in any prose. */
    bool starts_with_word =
        !gw_is_one_of(gw_first_char(gw_skip(start, GW_WHITESPACE)), "[\"-0123456789");
    if (!is_call || !starts_with_word) {
        gw_status status = gw_take_input(problem, text, rest, GW_ANY_SIZE, &problem->input, error);
        if (status != GW_BAD_INPUT) return status;
    }
    bool skips_words = is_call || !starts_with_symbols(&problem->format.description);
    *rest = gw_skip_remarks(&problem->env, start, start.at == text.at, skips_words);
    return gw_take_input(problem, text, rest, GW_ANY_SIZE, &problem->input, error);
}

static gw_status read_next_input(gw_problem *problem, gw_slice text, size_t *offset,
                                 gw_error *error) {
    gw_slice body = gw_skip_byte_order_mark(text);
    gw_slice rest = body;
    if (*offset > 0) rest.at = text.at + GW_MIN(*offset, gw_length(text));
    problem->format.is_lenient = true;
    gw_status status = take_pasted_input(problem, body, &rest, error);
    problem->format.is_lenient = false;
    if (status == GW_OK) *offset = (size_t)(rest.at - text.at);
    return status;
}

gw_status gw_problem_read(gw_problem *problem, const char *text, size_t size, size_t *offset,
                          gw_error *error) {
    GW_TRY(gw_require_description(problem, error));
    gw_slice whole = gw_sized(text, size);
    bool is_first = !offset || *offset == 0;
    gw_status status;
    if (offset)
        status = read_next_input(problem, whole, offset, error);
    else
        status = read_only_input(problem, whole, error);
    if (status == GW_END && is_first)
        status = gw_refuse(error, ((gw_place){1, 1}), "there is no input");
    if (status != GW_OK && status != GW_END) problem->task.input = NULL;
    return gw_finish(error, status);
}

/* A problem's inputs as texts: those that a setter supplies, and those that nothing describes. */
#include "problem/supply.h"

#include "problem/entries.h"

gw_status gw_problem_supply(gw_problem *problem, const gw_supply *supply, gw_error *error) {
    GW_TRY(gw_require_inputs(problem, error));
    if (problem->about.name)
        return gw_fail(error, GW_BAD_REQUEST, "%s makes and checks its own inputs",
                       problem->about.name);
    problem->supply = *supply;
    return GW_OK;
}

gw_status gw_ask_validator(gw_problem *problem, const gw_input *input, gw_error *error) {
    const gw_supply *supply = &problem->supply;
    if (!supply->validate) return GW_OK;
    gw_chars *text = &problem->validated_text;
    GW_TRY(gw_input_as_text(problem, input, problem->form, text));
    return supply->validate(supply->context, text->at, text->count, error);
}

/* Some editors add whitespace at the ends of lines or of the file, and some leave out the last line
 * end. No judge's input has those faults. */
static gw_status tidy(gw_env *env, gw_slice text, gw_chars *tidied) {
    gw_text_out to;
    gw_out *out = gw_open_text(&to, env, tidied);
    gw_slice rest = gw_skip_back(text, GW_WHITESPACE);
    while (rest.at < rest.end) {
        gw_slice line = gw_take_file_line(&rest);
        gw_put_bytes(out, line.at, gw_length(line));
        gw_put_char(out, '\n');
    }
    return gw_close_text(&to);
}

gw_status gw_take_text_as_it_is(gw_problem *problem, gw_slice text, gw_input *input,
                                gw_error *error) {
    if (gw_contains(text, '\0'))
        return gw_fail(error, GW_BAD_INPUT, "an input must be text, and this one has a zero byte");
    input->text.count = 0;
    GW_NEED(gw_append(&problem->env, &input->text, text.at, gw_length(text)));
    return gw_check_guarantees(problem, input, error);
}

/* A picture may need the spaces at the ends of its lines, but only a validator can tell that. */
static gw_status take_undescribed(gw_problem *problem, gw_slice text, gw_input *input,
                                  gw_error *error) {
    GW_TRY(tidy(&problem->env, text, &input->text));
    gw_slice tidied = gw_text_of(&input->text);
    if (gw_contains(text, '\0') || gw_is_same_text(tidied, text))
        return gw_take_text_as_it_is(problem, text, input, error);
    gw_status status = gw_check_guarantees(problem, input, error);
    if (status != GW_BAD_INPUT) return status;
    return gw_take_text_as_it_is(problem, text, input, NULL);
}

gw_status gw_take_whole_text(gw_problem *problem, gw_slice text, gw_input *input, gw_error *error) {
    if (gw_takes_any_text(problem)) return take_undescribed(problem, text, input, error);
    return gw_take_only_input(problem, gw_skip_byte_order_mark(text), input, error);
}

static bool is_separator(gw_slice line) {
    return gw_is_same_text(line, gw_skip_back(gw_slice_of(GW_INPUT_SEPARATOR), GW_WHITESPACE));
}

gw_status gw_take_separated_text(gw_problem *problem, gw_slice whole, gw_slice *rest,
                                 gw_input *input, gw_error *error) {
    gw_slice text = {rest->at, rest->at};
    while (rest->at < rest->end && !is_separator(gw_take_file_line(rest))) text.end = rest->at;
    gw_status status = take_undescribed(problem, text, input, error);
    bool is_later_input = text.at > whole.at;
    if (status == GW_BAD_INPUT && error && is_later_input) {
        error->line = gw_place_of(whole, text.at).line;
        error->column = 1;
    }
    return status;
}

static gw_status take_made(gw_problem *problem, gw_status made, gw_text_out *to, gw_input *input,
                           gw_error *error) {
    GW_TRY(gw_close_text(to));
    if (made == GW_BAD_INPUT) return gw_fail(error, made, "the generator gave no input");
    GW_TRY(made);
    return gw_take_whole_text(problem, gw_text_of(to->text), input, error);
}

gw_status gw_take_generated(gw_problem *problem, uint64_t seed, uint64_t index, gw_input *input,
                            gw_error *error) {
    const gw_supply *supply = &problem->supply;
    gw_text_out to;
    gw_sink sink = gw_open_text(&to, &problem->env, &problem->made_text)->sink;
    gw_status made = supply->generate(supply->context, seed, index, sink);
    return take_made(problem, made, &to, input, error);
}

gw_status gw_take_large(gw_problem *problem, size_t index, gw_input *input) {
    const gw_supply *supply = &problem->supply;
    gw_text_out to;
    gw_sink sink = gw_open_text(&to, &problem->env, &problem->made_text)->sink;
    gw_status made = supply->make_large(supply->context, index, sink);
    return take_made(problem, made, &to, input, NULL);
}

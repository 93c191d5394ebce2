#include "judge/output.h"

#include "judge/spacing.h"

static gw_status judge_values(gw_problem *problem, gw_slice expected, gw_slice output,
                              gw_error *reason) {
    gw_status status = gw_judge_output(problem, expected, output, NULL, reason);
    return status == GW_MALFORMED ? GW_WRONG : status;
}

/* Rewords the reason if the output would be right but for its whitespace. */
static gw_status blame_spacing(gw_problem *problem, gw_slice expected, gw_slice output,
                               gw_error *reason) {
    gw_chars *text = &problem->tidy_output;
    GW_TRY(gw_tidy_spacing(&problem->env, output, text));
    gw_slice tidy = gw_sized(text->at, text->count);
    gw_error fault;
    if (gw_check_spacing(GW_SINGLE_SPACING, tidy, output, &fault) == GW_OK) return GW_OK;
    gw_status status = judge_values(problem, expected, tidy, NULL);
    if (status == GW_OK) *reason = fault;
    return status == GW_WRONG ? GW_OK : status;
}

/* "Expected 3, got 3" helps nobody, so a difference that cannot be seen is named. */
static gw_status explain_rejection(gw_problem *problem, gw_slice expected, gw_slice output,
                                   gw_error *reason) {
    bool expects_invisible = gw_check_visible(expected, NULL) != GW_OK;
    if (!expects_invisible) GW_TRY(gw_check_visible(output, reason));
    GW_TRY(blame_spacing(problem, expected, output, reason));
    return GW_WRONG;
}

/* The checkers read a string as a line, and so pass over whitespace at its ends. */
static gw_status check_returned(gw_slice returned, gw_error *reason) {
    gw_slice trimmed = gw_skip_back(gw_skip(returned, GW_WHITESPACE), GW_WHITESPACE);
    if (gw_length(trimmed) == gw_length(returned)) return GW_OK;
    return gw_fail(reason, GW_WRONG, "the string that was returned starts or ends with a space");
}

gw_status gw_judge_as_submitted(gw_problem *problem, bool calls_function, gw_slice expected,
                                gw_slice *output, gw_error *reason) {
    const char *json = output->at;
    if (calls_function)
        GW_TRY(gw_unwrap_result(problem->about.function, problem->form == GW_ARGUMENTS, output,
                                reason));
    bool is_bare_string = output->at != json;
    if (is_bare_string) GW_TRY(check_returned(*output, reason));
    if (gw_starts_with(*output, GW_BYTE_ORDER_MARK))
        return gw_fail(reason, GW_WRONG,
                       "the output starts with an invisible byte-order mark (U+FEFF), which a "
                       "judge takes for part of the answer");

    expected = gw_skip_byte_order_mark(expected); /* the fault of a reference */
    gw_status status = judge_values(problem, expected, *output, reason);
    if (status == GW_WRONG && reason) return explain_rejection(problem, expected, *output, reason);
    GW_TRY(status);

    /* Where many answers are right, the judge has a checker in place of its usual comparison. */
    if (calls_function || problem->definition->methods->has_many_answers) return GW_OK;
    return gw_check_spacing(gw_spacing_of(problem->about.judge), expected, *output, reason);
}

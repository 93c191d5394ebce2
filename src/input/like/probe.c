/* Lets a reference decide what the samples leave open.
 *
 * A sample's last lines are its answer if the reference prints them when it is given the lines
 * above. It is first run on the whole sample, to learn how many lines an answer has.
 *
 * Each layout is then tried on inputs of other sizes than the samples have. The reference crashes
 * on those of a wrong one, if it reads by lines. */
#include "input/change.h"
#include "input/like/guess.h"
#include "input/like/lines.h"

#include <assert.h>
#include <limits.h>

enum { RUNS_PER_LAYOUT = 10, DRAWS_PER_RUN = 8, MOST_TIMEOUTS = 2, REACH = 3 };

static gw_status ask_about(gw_guess *guess, gw_slice input) {
    gw_chars *asked = &guess->probing.input;
    asked->count = 0;
    GW_NEED(gw_append(&guess->env, asked, input.at, gw_length(input)));
    return GW_OK;
}

static gw_status next_about_answers(gw_guess *guess) {
    gw_probing *probing = &guess->probing;
    for (; probing->sample < guess->sample_count; probing->sample++) {
        const gw_given_sample *sample = &guess->samples[probing->sample];
        if (sample->answer.count > 0) continue;
        size_t size = probing->head_size > 0 ? probing->head_size : sample->text.count;
        return ask_about(guess, gw_sized(sample->text.at, size));
    }
    return GW_END;
}

static size_t count_filled_lines(gw_slice text) {
    size_t count = 0;
    while (text.at < text.end)
        if (!gw_is_blank_text(gw_take_up_to_newline(&text))) count++;
    return count;
}

/* Of the text without so many of its last lines. 0 if that leaves nothing. */
static size_t size_of_head(gw_slice text, size_t tail_lines) {
    size_t all_lines = count_filled_lines(text);
    gw_slice rest = text;
    for (size_t line = tail_lines; line < all_lines; line++) {
        rest = gw_skip(rest, GW_WHITESPACE);
        gw_take_up_to_newline(&rest);
    }
    return (size_t)(rest.at - text.at);
}

/* The output is empty if the reference did not run to its end. */
static void take_report_on_answer(gw_guess *guess, gw_slice output) {
    gw_probing *probing = &guess->probing;
    gw_given_sample *sample = &guess->samples[probing->sample];
    gw_slice text = gw_text_of(&sample->text);
    if (probing->head_size == 0) {
        size_t answer_lines = count_filled_lines(output);
        probing->head_size = size_of_head(text, GW_MAX(answer_lines, 1));
        if (probing->head_size > 0) return;
    } else if (gw_has_same_words(output, (gw_slice){text.at + probing->head_size, text.end})) {
        sample->answer_offset = probing->head_size;
    }
    probing->head_size = 0;
    probing->sample++;
}

/* Of the cheapest layout, or INT_MAX if there is none. */
static gw_status find_least_cost(gw_guess *guess, int *cost) {
    guess->layout_count = 0;
    gw_status status = gw_find_layouts(guess);
    *cost = status == GW_OK ? guess->layouts[0].cost : INT_MAX;
    return status == GW_BAD_INPUT ? GW_OK : status;
}

/* Moves the lines that may be answers out of the samples, or back in. */
static gw_status move_answers(gw_guess *guess, bool out) {
    for (size_t i = 0; i < guess->sample_count; i++) {
        gw_given_sample *sample = &guess->samples[i];
        if (sample->answer_offset == 0) continue;
        gw_chars *from = out ? &sample->text : &sample->answer;
        gw_chars *to = out ? &sample->answer : &sample->text;
        size_t kept = out ? sample->answer_offset : 0;
        GW_NEED(gw_append(&guess->env, to, from->at + kept, from->count - kept));
        from->count = kept;
        from->at[kept] = '\0';
    }
    return GW_OK;
}

/* The last of the numbers 1, 2 and 3 is their sum by chance. So lines are taken for answers only if
 * the samples make no less sense without them. */
static gw_status decide_on_answers(gw_guess *guess) {
    int cost_with;
    int cost_without;
    bool has_answers = false;
    for (size_t i = 0; i < guess->sample_count; i++)
        has_answers |= guess->samples[i].answer_offset > 0;
    GW_TRY(find_least_cost(guess, &cost_with));
    if (!has_answers) return GW_OK;
    GW_TRY(move_answers(guess, true));
    GW_TRY(find_least_cost(guess, &cost_without));
    if (cost_without <= cost_with) return GW_OK;
    GW_TRY(move_answers(guess, false));
    return find_least_cost(guess, &cost_with);
}

/* Whether guess->text tells the layout at hand from some other one. */
static gw_status tells_layouts_apart(gw_guess *guess, bool *does) {
    *does = false;
    for (size_t i = 0; i < guess->layout_count && !*does; i++) {
        gw_format *other = &guess->layouts[i].format;
        gw_status status =
            gw_read_whole(other, GW_TEXT, gw_text_of(&guess->text), &guess->input, NULL);
        if (status != GW_BAD_INPUT) GW_TRY(status);
        *does = status == GW_BAD_INPUT;
    }
    return GW_OK;
}

/* guess->inner is lent to the circle of larger sizes, since the guess is not yet settled. */
static gw_status open_layout(gw_guess *guess) {
    GW_TRY(gw_describe_layout(guess, guess->probing.layout));
    GW_TRY(gw_compose(guess, GW_LARGER_SIZES, &guess->text));
    return gw_parse_description(&guess->env, gw_text_of(&guess->text), &guess->inner.description,
                                NULL);
}

static gw_status draw_telling_input(gw_guess *guess) {
    gw_probing *probing = &guess->probing;
    if (probing->layout_runs == 0) GW_TRY(open_layout(guess));
    bool is_telling = false;
    for (int tries = 0; tries < DRAWS_PER_RUN && !is_telling; tries++) {
        gw_random random = gw_random_stream(0, probing->draws++);
        GW_TRY(gw_make_input(&guess->inner, &random, (gw_scale){GW_SMALL, REACH}, &guess->input));
        GW_TRY(gw_write_guessed(guess, &guess->input));
        GW_TRY(tells_layouts_apart(guess, &is_telling));
    }
    return ask_about(guess, gw_text_of(&guess->text));
}

/* The runs that are left count as refused. */
static void leave_layout(gw_guess *guess) {
    gw_probing *probing = &guess->probing;
    guess->layouts[probing->layout].refusals += RUNS_PER_LAYOUT - probing->layout_runs;
    probing->layout++;
    probing->layout_runs = 0;
    probing->timeouts = 0;
}

/* A fault of the samples is left for gw_problem_take_guess() to word. */
static gw_status next_about_layouts(gw_guess *guess) {
    if (!guess->probing.knows_answers) GW_TRY(decide_on_answers(guess));
    guess->probing.knows_answers = true;
    while (guess->layout_count > 1 && guess->probing.layout < guess->layout_count) {
        gw_status status = draw_telling_input(guess);
        if (status != GW_END && status != GW_BAD_INPUT) return status;
        leave_layout(guess);
    }
    return GW_END;
}

static void take_report_on_layout(gw_guess *guess, gw_verdict verdict) {
    gw_probing *probing = &guess->probing;
    assert(probing->layout < guess->layout_count);
    probing->layout_runs++;
    if (verdict != GW_ACCEPTED) guess->layouts[probing->layout].refusals++;
    if (verdict == GW_TIME_LIMIT) probing->timeouts++;
    if (probing->layout_runs == RUNS_PER_LAYOUT || probing->timeouts == MOST_TIMEOUTS)
        leave_layout(guess);
}

gw_status gw_guess_next(gw_guess *guess, const char **input, gw_error *error) {
    *input = NULL;
    if (guess->form != GW_TEXT) return GW_END;
    guess->error = NULL;
    gw_status status = GW_OK;
    if (guess->probing.input.count == 0) status = next_about_answers(guess);
    if (status == GW_END) status = next_about_layouts(guess);
    if (status == GW_OK) *input = guess->probing.input.at;
    return gw_finish(error, status);
}

gw_status gw_guess_report(gw_guess *guess, const gw_run *run, gw_error *error) {
    if (guess->probing.input.count == 0)
        return gw_fail(error, GW_BAD_REQUEST, "the guess has asked nothing");
    guess->probing.input.count = 0;
    size_t size = run->reference_verdict == GW_ACCEPTED ? run->expected_size : 0;
    if (guess->probing.knows_answers)
        take_report_on_layout(guess, run->reference_verdict);
    else
        take_report_on_answer(guess, gw_sized(run->expected, size));
    return GW_OK;
}

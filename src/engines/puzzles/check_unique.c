/* Outputs of which only one is right: they are compared with the solver's own answer. */
#include "core/board/board.h"
#include "core/board/unicode.h"
#include "engines/puzzles/check.h"
#include "engines/puzzles/entry.h"

#include <assert.h>

typedef struct text_sink {
    gw_env *env;
    gw_chars *text;
} text_sink;

static bool append_text(void *context, const char *bytes, size_t size) {
    const text_sink *sink = context;
    return gw_append(sink->env, sink->text, bytes, size);
}

/* The answer, with the newline that ends it. It lasts until the next check. */
static gw_status write_expected(const gw_job *job, gw_output *output, gw_slice *expected) {
    text_sink sink = {job->env, &output->expected};
    output->expected.count = 0;
    gw_out out;
    gw_out_open(&out, (gw_sink){append_text, &sink});
    gw_entry_of(job->rules->puzzle)->put_answer(&out, job);
    GW_NEED(gw_out_flush(&out) == GW_OK);
    *expected = gw_text_of(&output->expected);
    assert(gw_length(*expected) > 0 && expected->end[-1] == '\n');
    return GW_OK;
}

gw_status gw_check_line(const gw_job *job, gw_output *output) {
    gw_slice expected;
    GW_TRY(write_expected(job, output, &expected));
    expected.end--;
    bool is_empty = expected.at == expected.end;
    if (!is_empty) gw_skip_blank_lines(output);
    gw_slice line = gw_take_line(output);
    if (gw_is_same_text(line, expected)) return GW_OK;

    bool has_stray_spaces = gw_contains(line, ' ') && gw_board_is_packed(job->board);
    bool is_printable = gw_check_printable(line, GW_NO_PLACE, NULL) == GW_OK;
    if (line.at == line.end || has_stray_spaces || !is_printable)
        return gw_reject(job, output, GW_MALFORMED, line.at, GW_NO_CELL,
                         "expected an order of the labels, or IMPOSSIBLE");
    if (is_empty)
        return gw_reject(job, output, GW_WRONG, line.at, GW_NO_CELL, "the answer is empty");
    return gw_reject(job, output, GW_WRONG, line.at, GW_NO_CELL, "the answer is %.*s",
                     (int)gw_length(expected), expected.at);
}

typedef struct token_rules {
    bool single_digits; /* digits that stand side by side are separate values */
    int depth;          /* of brackets; inside them, any whitespace is free */
} token_rules;

/* Consumes a number, or one character. The end of the text reads as a newline. */
static gw_slice take_token(gw_slice *text, token_rules rules) {
    if (rules.depth > 0) *text = gw_skip(*text, GW_WHITESPACE);
    gw_slice after_blanks = gw_skip(*text, " \t\r");
    bool ends_line = after_blanks.at == after_blanks.end || *after_blanks.at == '\n';
    if (ends_line) *text = after_blanks;
    if (text->at == text->end) return gw_slice_of("\n");

    const char *start = text->at;
    text->at++;
    bool starts_number = *start == '-' || gw_is_digit((uint8_t)*start);
    if (starts_number && !rules.single_digits) *text = gw_skip(*text, "0123456789");
    return (gw_slice){start, text->at};
}

static bool is_value(gw_slice token) {
    return gw_is_digit((uint8_t)token.end[-1]);
}

static gw_status reject_shape(const gw_job *job, gw_output *output, const char *at,
                              gw_slice wanted) {
    if (is_value(wanted))
        return gw_reject(job, output, GW_MALFORMED, at, GW_NO_CELL, "expected a number");
    if (*wanted.at == '\n')
        return gw_reject(job, output, GW_MALFORMED, at, GW_NO_CELL, "expected the end of the line");
    return gw_reject(job, output, GW_MALFORMED, at, GW_NO_CELL, "expected '%c'", *wanted.at);
}

/* The first value that differs. */
typedef struct difference {
    gw_slice right, wrong;
    size_t index;
} difference;

static gw_status reject_value(const gw_job *job, gw_output *output, difference found,
                              size_t value_count) {
    enum { MOST_SHOWN = 24 };
    int right_length = (int)gw_length(found.right);
    int wrong_length = (int)GW_MIN(gw_length(found.wrong), MOST_SHOWN);
    bool is_board = job->answer->board && value_count == gw_board_area(job->board);
    if (!is_board)
        return gw_reject(job, output, GW_WRONG, found.wrong.at, GW_NO_CELL,
                         "expected %.*s, got %.*s", right_length, found.right.at, wrong_length,
                         found.wrong.at);
    int32_t cols = job->board->cols;
    gw_pos cell = {(int32_t)found.index / cols, (int32_t)found.index % cols};
    return gw_reject(job, output, GW_WRONG, found.wrong.at, cell,
                     "cell [%d, %d] ends as %.*s, not %.*s", (int)cell.row, (int)cell.col,
                     right_length, found.right.at, wrong_length, found.wrong.at);
}

/* The shape is checked to the end before a wrong value is named. */
static gw_status check_tokens(const gw_job *job, gw_output *output, token_rules rules) {
    gw_slice expected;
    GW_TRY(write_expected(job, output, &expected));
    gw_skip_blank_lines(output);
    difference first = {0};
    size_t value_count = 0;
    while (expected.at < expected.end) {
        const char *at = output->rest.at;
        gw_slice wanted = take_token(&expected, rules);
        gw_slice got = take_token(&output->rest, rules);
        if (!gw_is_same_text(wanted, got)) {
            if (!is_value(wanted) || !is_value(got)) return reject_shape(job, output, at, wanted);
            if (!first.wrong.at) first = (difference){wanted, got, value_count};
        }
        bool is_wall = *wanted.at == '#' || *wanted.at == '*';
        if (is_value(wanted) || is_wall) value_count++;
        if (*wanted.at == '[') rules.depth++;
        if (*wanted.at == ']') rules.depth--;
    }
    if (first.wrong.at) return reject_value(job, output, first, value_count);
    return GW_OK;
}

gw_status gw_check_numbers(const gw_job *job, gw_output *output) {
    return check_tokens(job, output, (token_rules){.single_digits = false});
}

gw_status gw_check_digits(const gw_job *job, gw_output *output) {
    return check_tokens(job, output, (token_rules){.single_digits = true});
}

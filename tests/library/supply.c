/* Problems that have a generator and a validator in place of a description. */
#include "trials.h"

#include <inttypes.h>

enum { MOST_NUMBERS = 4096 };

/* An input as its numbers, which a layout reads strictly, line by line. */
typedef struct reading {
    const char *at;
    bool is_faulty;
    long numbers[MOST_NUMBERS];
    int count;
} reading;

static long take(reading *in, long least, long most, char end) {
    char *after;
    bool is_plain = (*in->at >= '1' && *in->at <= '9') || (in->at[0] == '0' && in->at[1] == end);
    long number = strtol(in->at, &after, 10);
    if (!is_plain || *after != end || number < least || number > most) in->is_faulty = true;
    if (in->is_faulty) return least;
    in->at = after + 1;
    in->numbers[in->count++] = number;
    return number;
}

static void take_row(reading *in, long length, long least, long most) {
    for (long i = 0; i < length; i++) take(in, least, most, i + 1 < length ? ' ' : '\n');
}

static void read_grid(reading *in) {
    long rows = take(in, 2, 37, ' ');
    long cols = take(in, 1, 50, '\n');
    for (long row = 0; row < rows; row++) take_row(in, cols, 0, 9);
}

static void read_packed_square(reading *in) {
    long side = take(in, 1, 30, '\n');
    for (long row = 0; row < side && !in->is_faulty; row++) {
        in->is_faulty = strspn(in->at, ".#") != (size_t)side || in->at[side] != '\n';
        if (!in->is_faulty) in->at += side + 1;
    }
}

static void read_permutation(reading *in) {
    long length = take(in, 1, 100, '\n');
    take_row(in, length, 1, length);
    for (int i = 1; i < in->count; i++)
        for (int k = 1; k < i; k++) in->is_faulty |= in->numbers[i] == in->numbers[k];
}

static void read_tree(reading *in) {
    long vertices = take(in, 1, 100, '\n');
    for (long child = 2; child <= vertices; child++) {
        take(in, 1, child - 1, ' ');
        take(in, child, child, '\n');
    }
}

static void read_cases(reading *in) {
    for (long cases = take(in, 1, 20, '\n'); cases > 0; cases--)
        for (long lines = take(in, 1, 20, '\n'); lines > 0; lines--) take_row(in, 2, 1, 99);
}

static void read_until_zero(reading *in) {
    for (int cases = 0; cases < 20; cases++) {
        long length = take(in, 0, 20, '\n');
        if (length == 0) return;
        take_row(in, length, 1, 99);
    }
    in->is_faulty = true;
}

static void read_places(reading *in) {
    long side = take(in, 1, 20, ' ');
    long places = take(in, 1, 9, '\n');
    for (long row = 0; row < side; row++) take_row(in, side, 0, 9);
    for (long i = 0; i < places; i++) take_row(in, 2, 1, side);
}

typedef struct setter {
    void (*read)(reading *in);
    const char *sample;
    const char *sign; /* the solution fails on each input that has this */
} setter;

static gw_status validate(void *context, const char *input, size_t size, gw_error *error) {
    (void)error;
    setter *setter = context;
    static reading in;
    in.at = input;
    in.is_faulty = false;
    in.count = 0;
    setter->read(&in);
    return !in.is_faulty && in.at == input + size ? GW_OK : GW_BAD_INPUT;
}

static void fail_on_sign(void *context, const gw_case *next, gw_run *run) {
    setter *setter = context;
    assert_ok(validate(setter, next->input, strlen(next->input), NULL));
    run->expected = "right";
    run->expected_size = strlen(run->expected);
    set_output(run, strstr(next->input, setter->sign) ? "wrong" : "right");
}

static gw_problem *supplied_problem(gw_supply supply) {
    gw_problem *problem = describe_problem("gridwit problem 1\n");
    assert_ok(gw_problem_supply(problem, &supply, NULL));
    return problem;
}

/* Where in a grid the pieces end up is chance. */
static void assert_same_characters(const char *input, const char *wanted) {
    int surplus[256] = {0};
    for (const char *at = input; *at; at++) surplus[(unsigned char)*at]++;
    for (const char *at = wanted; *at; at++) surplus[(unsigned char)*at]--;
    for (size_t i = 0; i < COUNT(surplus); i++)
        if (surplus[i] != 0) fail_msg("'%s' is not like '%s'", input, wanted);
}

/* With NULL for `smallest`, any failing input will do. */
static void assert_found(setter setter, const char *smallest) {
    const gw_answered_sample fixed[] = {{setter.sample, NULL}, {0}};
    gw_problem *problem = supplied_problem((gw_supply){&setter, fixed, .validate = validate});
    gw_trial *trial = run_trial(problem, (gw_trial_options){0}, fail_on_sign, &setter);
    const gw_result *result = gw_trial_result(trial);
    assert_int_equal(result->verdict, GW_WRONG_ANSWER);
    if (smallest) assert_same_characters(result->input, smallest);
    if (smallest) assert_false(result->may_be_smaller);
    gw_trial_free(trial);
    gw_problem_free(problem);
}

#define GRID "4 5\n1 2 3 4 5\n6 1 2 8 3\n4 7 9 1 1\n2 2 3 3 5\n"

TEST(each_layout_shrinks_to_its_smallest_failing_input) {
    assert_found((setter){read_grid, GRID, "7 9"}, "2 2\n7 9\n0 0\n");
    assert_found((setter){read_packed_square, "5\n.#..#\n#.#..\n..###\n#....\n.#.#.\n", "###"},
                 "3\n...\n...\n###\n");
    assert_found((setter){read_permutation, "9\n4 9 2 1 7 5 8 3 6\n", "2 1"}, "2\n2 1\n");
    assert_found((setter){read_tree, "7\n1 2\n2 3\n1 4\n3 5\n3 6\n5 7\n", "2 3"}, "3\n1 2\n2 3\n");
    assert_found((setter){read_cases, "3\n2\n5 6\n7 8\n3\n1 2\n9 42\n3 4\n1\n8 8\n", "42"},
                 "1\n1\n1 42\n");
    assert_found((setter){read_until_zero, "2\n5 6\n3\n8 42 7\n4\n1 2 3 4\n0\n", "42"},
                 "1\n42\n0\n");
    assert_found((setter){read_places, "3 2\n1 2 3\n4 5 7\n6 6 6\n3 3\n2 3\n", "7"},
                 "1 1\n7\n1 1\n");
}

TEST(inputs_are_tried_that_the_setter_never_made) {
    assert_found((setter){read_grid, GRID, "2 1\n"}, "2 1\n0\n0\n");
    assert_found((setter){read_grid, GRID, "0 0 0 0"}, "2 4\n0 0 0 0\n0 0 0 0\n");
    assert_found((setter){read_grid, GRID, "37 "}, NULL);
    assert_found((setter){read_grid, GRID, " 50\n"}, NULL);
    assert_found((setter){read_cases, "1\n2\n5 6\n7 8\n", "99 99"}, "1\n1\n99 99\n");
}

/* Numbers from 40 down, and every third call fails. */
static gw_status count_down(void *context, uint64_t seed, uint64_t index, gw_sink sink) {
    (void)context;
    char line[32];
    int length = snprintf(line, sizeof line, "%" PRIu64 "\n", 40 - (seed + index) % 40);
    if (index % 3 == 2) return GW_BAD_INPUT;
    return sink.write(sink.context, line, (size_t)length) ? GW_OK : GW_IO_ERROR;
}

static void fail_above(void *context, const gw_case *next, gw_run *run) {
    run->expected = "right";
    run->expected_size = strlen(run->expected);
    set_output(run, strtol(next->input, NULL, 10) > *(int *)context ? "wrong" : "right");
}

TEST(with_no_validator_only_what_the_generator_makes_is_tried) {
    gw_problem *problem = supplied_problem((gw_supply){.generate = count_down});
    gw_trial *trial = run_trial(problem, (gw_trial_options){0}, fail_above, &(int){40});
    assert_int_equal(gw_trial_result(trial)->verdict, GW_ACCEPTED);
    assert_int_equal(gw_trial_result(trial)->cases, 40);
    gw_trial_free(trial);
    trial = run_trial(problem, (gw_trial_options){0}, fail_above, &(int){17});
    assert_string_equal(gw_trial_result(trial)->input, "18\n");
    gw_trial_free(trial);
    gw_problem_free(problem);
}

static gw_status pass_even(void *context, const char *input, size_t size, gw_error *error) {
    (void)context;
    (void)size;
    (void)error;
    return strtol(input, NULL, 10) % 2 == 0 ? GW_OK : GW_BAD_INPUT;
}

static void fail_above_if_even(void *context, const gw_case *next, gw_run *run) {
    assert_ok(pass_even(NULL, next->input, 0, NULL));
    fail_above(context, next, run);
}

TEST(a_validator_narrows_a_description) {
    gw_problem *problem = describe_problem("n in 1..30\n");
    assert_ok(gw_problem_supply(problem,
                                &(gw_supply){.generate = count_down, .validate = pass_even}, NULL));
    gw_trial *trial = run_trial(problem, (gw_trial_options){0}, fail_above_if_even, &(int){30});
    assert_int_equal(gw_trial_result(trial)->verdict, GW_ACCEPTED);
    gw_trial_free(trial);
    trial = run_trial(problem, (gw_trial_options){0}, fail_above_if_even, &(int){4});
    assert_string_equal(gw_trial_result(trial)->input, "6\n");
    gw_trial_free(trial);
    gw_problem_free(problem);
}

TEST(a_file_of_texts_is_read_as_editors_save_it) {
    setter setter = {.read = read_permutation};
    gw_problem *problem = supplied_problem((gw_supply){&setter, .validate = validate});
    const char *file = "\xEF\xBB\xBF"
                       "2\r\n2 1 \r\n\r\n=== next input ===\r\n1\n1\n" GW_INPUT_SEPARATOR "1\n2";
    size_t offset = 0;
    text input = {0};
    gw_error error = {0};
    assert_ok(gw_problem_read(problem, file, strlen(file), &offset, NULL));
    assert_ok(gw_problem_write_input(problem, sink_into(&input)));
    assert_string_equal(input.bytes, "2\n2 1\n");
    assert_ok(gw_problem_read(problem, file, strlen(file), &offset, NULL));
    assert_int_equal(gw_problem_read(problem, file, strlen(file), &offset, &error), GW_BAD_INPUT);
    assert_int_equal(error.line, 8);
    assert_int_equal(gw_problem_read(problem, "1\n1", 3, NULL, &error), GW_BAD_INPUT);
    free(input.bytes);
    gw_problem_free(problem);
}

TEST(a_problem_with_no_way_to_inputs_is_refused) {
    gw_problem *problem = describe_problem("gridwit problem 1\nsample: 1\nanswer: 1\n");
    gw_trial *trial;
    gw_error error;
    assert_int_equal(gw_trial_start(problem, NULL, &trial, &error), GW_BAD_REQUEST);
    assert_contains(error.message, "no 'input:'");
    assert_int_equal(gw_problem_set_limit(problem, "N", "1..2", &error), GW_BAD_REQUEST);
    assert_ok(gw_problem_load(problem, "blocks", NULL, NULL));
    assert_int_equal(gw_problem_supply(problem, &(gw_supply){0}, &error), GW_BAD_REQUEST);
    gw_problem_free(problem);
}

RUN(T(each_layout_shrinks_to_its_smallest_failing_input),
    T(inputs_are_tried_that_the_setter_never_made),
    T(with_no_validator_only_what_the_generator_makes_is_tried),
    T(a_validator_narrows_a_description), T(a_file_of_texts_is_read_as_editors_save_it),
    T(a_problem_with_no_way_to_inputs_is_refused))

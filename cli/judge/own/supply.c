#include "judge/own/supply.h"

#include "core/random.h"
#include "judge/languages/build.h"
#include "judge/languages/language.h"
#include "judge/own/programs.h"
#include "text/files.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define SUPPLIER_SECONDS 10

enum {
    KATTIS_VALID = 42,
    MOST_TIMEOUTS = 3, /* after which a program is not run again */
    TRIAL_SEEDS = 20,
    MOST_REMEMBERED_BYTES = 1 << 16,
    SUPPLIER_MEBIBYTES = 2048
};

static int load_supplier(supply *supply, role role, const char *path, program_choices choices) {
    supplier *added = &supply->all[supply->count];
    supply->count++;
    return load_program(&added->program, role, path, choices);
}

static int load_generators(supply *supply, const text_list *paths, program_choices choices) {
    int code = EXIT_OK;
    for (size_t i = 0; code == EXIT_OK && i < paths->count; i++)
        code = load_supplier(supply, GENERATOR, paths->at[i], choices);
    return code;
}

static const char *keep_text(supply *supply, const char *text) {
    if (!text) return NULL;
    add_text(&supply->fixed_texts, text);
    return supply->fixed_texts.at[supply->fixed_texts.count - 1];
}

void add_fixed_case(supply *supply, gw_answered_sample added) {
    assert(!supply->has_started);
    size_t count = supply->fixed_count;
    supply->fixed = need(realloc(supply->fixed, (count + 2) * sizeof *supply->fixed));
    supply->fixed[count].input = keep_text(supply, added.input);
    supply->fixed[count].answer = keep_text(supply, added.answer);
    supply->fixed[count + 1] = (gw_answered_sample){0};
    supply->fixed_count++;
}

static int load_fixed_case(supply *supply, const char *input_path, const char *answer_path) {
    buffer input = {0};
    buffer answer = {0};
    bool has_answer = *answer_path != '\0';
    int code = read_text(input_path, &input);
    if (code == EXIT_OK && has_answer) code = read_text(answer_path, &answer);
    add_fixed_case(supply, (gw_answered_sample){buffer_text(&input),
                                                has_answer ? buffer_text(&answer) : NULL});
    buffer_free(&input);
    buffer_free(&answer);
    return code;
}

static int load_fixed_cases(supply *supply, const own_files *files) {
    if (files->has_no_input) add_fixed_case(supply, (gw_answered_sample){.input = ""});
    int code = EXIT_OK;
    for (size_t i = 0; code == EXIT_OK && i < files->fixed_inputs.count; i++)
        code = load_fixed_case(supply, files->fixed_inputs.at[i], files->fixed_answers.at[i]);
    return code;
}

int load_supply(supply *supply, const own_files *files, program_choices choices,
                bool makes_inputs) {
    *supply = (struct supply){.generator_count = makes_inputs ? files->generators.count : 0,
                              .large_count = makes_inputs ? files->large_makers.count : 0};
    pthread_mutex_init(&supply->lock, NULL);
    supply->all = need(calloc(1 + supply->generator_count + supply->large_count, sizeof(supplier)));
    int code = load_fixed_cases(supply, files);
    if (code == EXIT_OK && files->validator.size > 0) {
        supply->validator = supply->all;
        code = load_supplier(supply, VALIDATOR, files->validator.bytes, choices);
    }
    supply->generators = supply->all + supply->count;
    supply->large_makers = supply->generators + supply->generator_count;
    if (code == EXIT_OK && makes_inputs)
        code = load_generators(supply, &files->generators, choices);
    if (code == EXIT_OK && makes_inputs)
        code = load_generators(supply, &files->large_makers, choices);
    return code;
}

void free_supply(supply *supply) {
    for (size_t i = 0; i < supply->count; i++) {
        if (supply->all[i].runner.program) close_runner(&supply->all[i].runner);
        free_program(&supply->all[i].program);
    }
    for (size_t i = 0; supply->remembered && i < MOST_REMEMBERED_INPUTS; i++)
        buffer_free(&supply->remembered[i]);
    free(supply->remembered);
    free(supply->all);
    free(supply->fixed);
    free_texts(&supply->fixed_texts);
}

static bool has_given_up(const supplier *supplier) {
    return supplier->timeouts == MOST_TIMEOUTS;
}

/* Whether it ends with an exit code of 0. `argument` may be NULL. */
static bool run_supplier(supplier *supplier, const char *input, const char *argument) {
    runner *runner = &supplier->runner;
    if (has_given_up(supplier)) return false;
    const char *const words[] = {argument, NULL};
    run_once(runner, (run_request){input, .extra_words = words, .seconds = SUPPLIER_SECONDS},
             AS_USUAL);
    if (runner->verdict == GW_TIME_LIMIT) supplier->timeouts++;
    return runner->verdict == GW_ACCEPTED;
}

static bool is_legal(supplier *validator, const char *input) {
    if (run_supplier(validator, input, NULL)) return true;
    return validator->runner.verdict == GW_RUNTIME_ERROR &&
           validator->runner.status == KATTIS_VALID;
}

/* One line of what the validator said. */
static gw_error refusal_of(const supplier *validator) {
    buffer log = {0};
    buffer_put(&log, buffer_text(&validator->runner.log));
    tidy_log(&validator->program, validator->runner.verdict, &log);
    buffer_trim_end(&log);
    const char *said = buffer_text(&log);
    const char *last_line_end = strrchr(said, '\n');
    bool ends_with_cause = validator->program.language == &python_language;
    if (ends_with_cause && last_line_end) said = last_line_end + 1;
    gw_error error =
        command_error("the validator refuses this input: %.*s", (int)strcspn(said, "\n"), said);
    if (validator->runner.verdict == GW_TIME_LIMIT)
        error = command_error("the validator is too slow for this input");
    buffer_free(&log);
    return error;
}

static gw_status validate(void *context, const char *input, size_t size, gw_error *error) {
    supply *supply = context;
    (void)size; /* the library lends only strings */
    pthread_mutex_lock(&supply->lock);
    bool is_passed = is_legal(supply->validator, input);
    if (!is_passed && error) *error = refusal_of(supply->validator);
    pthread_mutex_unlock(&supply->lock);
    return is_passed ? GW_OK : GW_BAD_INPUT;
}

/* Each generator gets 1, 2, 3 and so on. Other seeds give other runs of numbers that fit an int. */
static const buffer *run_generator(supplier *generator, uint64_t seed, uint64_t nth) {
    char number[24];
    uint64_t start = seed == 0 ? 0 : gw_mix(seed) % INT32_MAX;
    (void)snprintf(number, sizeof number, "%" PRIu64, (start + nth) % INT32_MAX + 1);
    return run_supplier(generator, "", number) ? &generator->runner.output : NULL;
}

/* The generators take turns. NULL if this one fails. */
static const buffer *make_or_recall(supply *supply, uint64_t seed, uint64_t index) {
    bool has_place = seed == supply->remembered_seed && index < MOST_REMEMBERED_INPUTS;
    if (has_place && supply->remembered[index].bytes) return &supply->remembered[index];
    supplier *generator = &supply->generators[index % supply->generator_count];
    const buffer *made = run_generator(generator, seed, index / supply->generator_count);
    if (made && has_place && made->size <= MOST_REMEMBERED_BYTES)
        buffer_add(&supply->remembered[index], buffer_text(made), made->size);
    return made;
}

static gw_status hand_over(const buffer *made, gw_sink sink) {
    if (!made) return GW_BAD_INPUT;
    return sink.write(sink.context, buffer_text(made), made->size) ? GW_OK : GW_IO_ERROR;
}

static gw_status generate(void *context, uint64_t seed, uint64_t index, gw_sink sink) {
    supply *supply = context;
    pthread_mutex_lock(&supply->lock);
    gw_status status = hand_over(make_or_recall(supply, seed, index), sink);
    pthread_mutex_unlock(&supply->lock);
    return status;
}

static gw_status make_large(void *context, size_t index, gw_sink sink) {
    supply *supply = context;
    supplier *maker = &supply->large_makers[index];
    pthread_mutex_lock(&supply->lock);
    gw_status status =
        hand_over(run_supplier(maker, "", NULL) ? &maker->runner.output : NULL, sink);
    pthread_mutex_unlock(&supply->lock);
    return status;
}

static int report_failed_generator(const supplier *generator, const gw_error *refusal) {
    const runner *runner = &generator->runner;
    if (runner->verdict != GW_ACCEPTED) {
        complain(EXIT_USAGE, "the generator %s fails; it gets a seed as its first argument:",
                 generator->program.path);
        print_log(&generator->program, runner->verdict, buffer_text(&runner->log));
        return EXIT_USAGE;
    }
    complain(EXIT_USAGE, "the generator %s makes no legal input. This is one of them:",
             generator->program.path);
    print_input(buffer_text(&runner->output));
    return report_error(NULL, GW_BAD_INPUT, refusal);
}

/* An input that is not legal is left out, but a generator that makes no other is a mistake. */
static int try_generator(supply *supply, size_t place, gw_problem *problem) {
    gw_error refusal;
    for (uint64_t nth = 0; nth < TRIAL_SEEDS; nth++) {
        uint64_t index = nth * supply->generator_count + place;
        gw_status status = gw_problem_generate(problem, supply->remembered_seed, index, &refusal);
        if (status == GW_OK) return EXIT_OK;
        if (status != GW_BAD_INPUT) return report_error(NULL, status, &refusal);
    }
    return report_failed_generator(&supply->generators[place], &refusal);
}

void fit_supply(supply *supply, const gw_problem_info *problem) {
    for (size_t i = 0; i < supply->count; i++) {
        supply->all[i].program.problem = problem;
        supply->all[i].program.limits = (limits){SUPPLIER_SECONDS, SUPPLIER_MEBIBYTES * MIB};
    }
}

static int hand_to_problem(supply *supply, gw_problem *problem) {
    gw_supply functions = {.context = supply,
                           .fixed = supply->fixed,
                           .generate = supply->generator_count > 0 ? generate : NULL,
                           .large_count = supply->large_count,
                           .make_large = make_large,
                           .validate = supply->validator ? validate : NULL};
    gw_error error;
    gw_status status = gw_problem_supply(problem, &functions, &error);
    return status == GW_OK ? EXIT_OK : report_error(NULL, status, &error);
}

int start_supply(supply *supply, gw_problem *problem, uint64_t seed) {
    if (supply->has_started || (supply->count == 0 && !supply->fixed)) return EXIT_OK;
    supply->has_started = true;
    supply->remembered_seed = seed;
    supply->remembered = need(calloc(MOST_REMEMBERED_INPUTS, sizeof *supply->remembered));
    for (size_t i = 0; i < supply->count; i++)
        open_runner(&supply->all[i].runner, &supply->all[i].program);
    int code = hand_to_problem(supply, problem);
    for (size_t i = 0; code == EXIT_OK && i < supply->generator_count; i++)
        code = try_generator(supply, i, problem);
    return code;
}

void add_supply_notes(const supply *supply, program *solution) {
    for (size_t i = 0; i < supply->count; i++)
        if (has_given_up(&supply->all[i]))
            add_note(solution, "%s was too slow, so fewer inputs were tried.",
                     supply->all[i].program.path);
}

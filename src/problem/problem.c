/* Loading a problem. */
#include "problem/problem.h"

#include "input/explain.h"
#include "input/limit.h"

static const gw_methods no_methods = {0};
static const gw_definition own_problem = {.methods = &no_methods};

/* The output of a problem that does not say. */
static const gw_words one_number = {"Print one line with the answer, a whole number.",
                                    "답을 정수 하나로 한 줄에 출력합니다."};

bool gw_open_problem(gw_problem *problem) {
    const gw_setup *setup = &problem->env.setup;
    gw_task *task = &problem->task;
    problem->format.env = &problem->env;
    task->format = &problem->format;
    task->scratch = (gw_env){.setup = *setup, .kernels = problem->env.kernels};
    task->board = gw_board_new(setup);
    task->spare_board = gw_board_new(setup);
    task->solver = gw_solver_new(setup);
    task->cascade = gw_cascade_new(setup);
    return task->board && task->spare_board && task->solver && task->cascade;
}

void gw_close_problem(gw_problem *problem) {
    gw_task *task = &problem->task;
    gw_env_empty(&task->scratch);
    gw_board_free(task->board);
    gw_board_free(task->spare_board);
    gw_solver_free(task->solver);
    gw_cascade_free(task->cascade);
}

gw_problem *gw_problem_new(const gw_setup *setup) {
    gw_problem *problem = gw_env_new(setup, sizeof *problem);
    if (!problem || gw_open_problem(problem)) return problem;
    gw_problem_free(problem);
    return NULL;
}

void gw_problem_free(gw_problem *problem) {
    if (problem) gw_close_problem(problem);
    gw_env_free(problem);
}

static gw_type public_type(gw_value_type type) {
    if (type == GW_SYMBOLS) return GW_STRING;
    return type == GW_BOOLEANS ? GW_BOOLEAN : GW_INTEGER;
}

static gw_parameter parameter_for(const gw_field *field) {
    if (field->packed) return (gw_parameter){field->name, GW_STRING, field->rank - 1};
    return (gw_parameter){field->name, public_type(gw_type_of(field)), field->rank};
}

static void set_signature(gw_problem *problem) {
    const gw_description *description = &problem->format.description;
    const gw_function *function = &description->function;
    for (size_t i = 0; i < function->parameter_count; i++)
        problem->parameters[i] = parameter_for(&description->fields[function->parameters[i]]);
    problem->result =
        (gw_parameter){"", public_type(function->result.type), function->result.depth};
    problem->signature = (gw_signature){.name = function->name,
                                        .is_method = function->is_method,
                                        .parameter_count = function->parameter_count,
                                        .parameters = problem->parameters};
    if (function->result.is_stated) problem->signature.result = &problem->result;
    problem->about.function = &problem->signature;
}

static void take_from_puzzle(gw_problem_info *about, const gw_entry *entry) {
    const gw_puzzle *puzzle = &entry->written.about;
    about->puzzle = puzzle;
    about->name = puzzle->name;
    about->alias = puzzle->alias;
    about->summary.english = puzzle->summary;
    about->samples = puzzle->samples;
    about->legend = entry->legend;
}

static gw_status parse(gw_problem *problem, gw_slice text, gw_error *error) {
    gw_description *description = &problem->format.description;
    GW_TRY(gw_parse_description(&problem->env, text, description, error));
    problem->description_text.count = 0;
    GW_NEED(gw_append(&problem->env, &problem->description_text, text.at, gw_length(text)));
    problem->about.description = problem->description_text.at;
    if (gw_has_function(description)) set_signature(problem);
    /* The puzzles have had a text form from the start, whatever their judges call. */
    bool takes_arguments = gw_has_function(description) && !problem->about.puzzle;
    problem->form = takes_arguments ? GW_ARGUMENTS : GW_TEXT;
    return GW_OK;
}

static gw_status load(gw_problem *problem, const gw_definition *definition, gw_slice description,
                      const gw_rules *rules, gw_error *error) {
    problem->definition = NULL;
    problem->task.input = NULL;
    problem->about = definition->about;
    problem->about.topic = gw_topic_of(definition);
    if (definition != &own_problem && !problem->about.output.english)
        problem->about.output = one_number;
    if (definition->puzzle) take_from_puzzle(&problem->about, definition->puzzle);
    problem->task.rules = rules ? *rules : gw_default_rules(problem->about.puzzle);
    if (problem->task.rules.puzzle != problem->about.puzzle)
        return gw_fail(error, GW_BAD_REQUEST, "the rules are those of another problem");
    if (problem->task.rules.prices)
        return gw_fail(error, GW_BAD_REQUEST, "prices are for one board, not for a problem");
    if (problem->about.puzzle) GW_TRY(gw_rules_check(&problem->task.rules, error));
    if (description.at) GW_TRY(parse(problem, description, error));
    problem->definition = definition;
    return GW_OK;
}

static gw_slice slice_or_none(const char *text) {
    return text ? gw_slice_of(text) : (gw_slice){0};
}

gw_status gw_problem_load(gw_problem *problem, const char *name, const gw_rules *rules,
                          gw_error *error) {
    const gw_definition *definition = gw_find_definition(name);
    if (!definition) definition = gw_find_titled(name);
    if (!definition) return gw_fail(error, GW_BAD_REQUEST, "there is no such problem");
    gw_slice description = slice_or_none(definition->about.description);
    return gw_finish(error, load(problem, definition, description, rules, error));
}

gw_status gw_problem_describe(gw_problem *problem, const char *description, size_t size,
                              gw_error *error) {
    gw_slice text = gw_sized(description, size);
    return gw_finish(error, load(problem, &own_problem, text, NULL, error));
}

gw_status gw_copy_problem(gw_problem *to, const gw_problem *from, gw_error *error) {
    GW_TRY(gw_require_description(from, error));
    const gw_chars *text = &from->description_text;
    gw_slice description = {text->at, text->at + text->count};
    return load(to, from->definition, description, &from->task.rules, error);
}

gw_status gw_problem_set_limit(gw_problem *problem, const char *name, const char *range,
                               gw_error *error) {
    GW_TRY(gw_require_description(problem, error));
    gw_task *task = gw_start_task(problem, error);
    gw_rules rules = task->rules;
    gw_chars changed = {0};
    gw_text_out to;
    gw_out *out = gw_open_text(&to, &task->scratch, &changed);
    bool has_raised_limit = problem->about.has_raised_limit;
    GW_TRY(gw_put_with_limit(out, &problem->format.description,
                             gw_slice_of(problem->about.description), name, range,
                             &has_raised_limit, error));
    gw_status status = gw_close_text(&to);
    if (status == GW_OK)
        status = load(problem, problem->definition, gw_slice_of(changed.at), &rules, error);
    problem->about.has_raised_limit = has_raised_limit;
    if (status == GW_OK && has_raised_limit && gw_has_solver(problem))
        status = gw_answer_largest_input(problem, error);
    return gw_finish(error, status);
}

gw_status gw_problem_explain_input(const gw_problem *problem, bool in_korean, gw_sink sink) {
    GW_TRY(gw_require_description(problem, NULL));
    gw_out out;
    gw_out_open(&out, sink);
    gw_explain(&out, &problem->format.description, problem->form == GW_ARGUMENTS, in_korean);
    return gw_out_flush(&out);
}

const gw_problem_info *gw_problem_about(const gw_problem *problem) {
    return problem->definition ? &problem->about : NULL;
}

gw_status gw_require_description(const gw_problem *problem, gw_error *error) {
    if (!problem || !problem->definition)
        return gw_fail(error, GW_BAD_REQUEST, "no problem has been loaded");
    if (!problem->about.description)
        return gw_fail(error, GW_BAD_REQUEST, "%s has no judge to imitate; use gen and check",
                       problem->about.name);
    return GW_OK;
}

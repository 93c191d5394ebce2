/* A problem at work: its definition, its parsed description, and a task to call its methods with.
 * The trial goes through these functions, so it knows nothing of any one problem. */
#ifndef GW_PROBLEM_PROBLEM_H
#define GW_PROBLEM_PROBLEM_H

#include "problem/compare.h"
#include "problem/definition.h"

#include <gridwit/supply.h>

struct gw_problem {
    gw_env env;
    const gw_definition *definition; /* NULL until one is loaded */
    gw_chars source;                 /* a user's own problem.txt, or empty */
    gw_problem_file file;
    gw_problem_info about;
    gw_chars description_text; /* with any changed limits */
    gw_format format;
    gw_form form; /* in which the judge gives the input to a program */
    gw_signature signature;
    gw_parameter parameters[GW_MOST_FIELDS], result;
    gw_supply supply;
    gw_chars made_text, validated_text; /* on their way from and to the supply */

    /* If it is guessed from samples. The function is a pointer, so that a package's validators
     * need not take the guesser along. */
    struct gw_guess *guess;
    gw_status (*set_guessed_limit)(gw_problem *problem, const char *name, const char *range,
                                   gw_error *error);

    gw_task task;
    gw_input input;         /* the one that the public functions are about */
    gw_input last_input;    /* it is that one again if a text turns out to hold no other */
    struct gw_paste *paste; /* the pasted text that inputs were last read from, or NULL */
    gw_chars answer, tidy_output;
    gw_recording recording;
};

/* For a handle that begins with a gw_problem. After a failure it must still be closed. */
bool gw_open_problem(gw_problem *problem);
void gw_close_problem(gw_problem *problem);
gw_status gw_copy_problem(gw_problem *to, const gw_problem *from, gw_error *error);

/* As gw_problem_describe(), but it does not look at the samples. */
gw_status gw_load_own(gw_problem *problem, gw_slice text, gw_error *error);

/* Gives the loaded problem another description, which may differ from its own only in limits. */
gw_status gw_redescribe(gw_problem *problem, gw_slice text, gw_error *error);

/* NULL if the problem's file lacks it. */
const gw_words *gw_sentence_of(const gw_problem *problem, const gw_mistake *mistake);

/* GW_BAD_REQUEST unless a problem has been loaded that can read inputs, or that describes them. */
gw_status gw_require_inputs(const gw_problem *problem, gw_error *error);
gw_status gw_require_description(const gw_problem *problem, gw_error *error);

/* Whether it is a user's own with no description, so that only its validator knows its inputs. */
static inline bool gw_takes_any_text(const gw_problem *problem) {
    return !problem->about.description && !problem->about.name;
}

static inline bool gw_has_solver(const gw_problem *problem) {
    return problem->definition->methods->solve != NULL;
}

/* Of the selected input; 0 if the problem does not say. */
static inline double gw_effort_of(const gw_problem *problem) {
    const gw_methods *methods = problem->definition->methods;
    return methods->effort ? methods->effort(&problem->task) : 0;
}

/* answer.c. The first makes an input the one that the others are about. It must stay as it is. */
gw_status gw_select_input(gw_problem *problem, const gw_input *input);
gw_status gw_require_input(const gw_problem *problem, gw_error *error);
gw_task *gw_start_task(gw_problem *problem, gw_error *error);
gw_status gw_find_answer(gw_problem *problem, gw_chars *answer, gw_error *error);
gw_status gw_answer_input(gw_problem *problem, gw_error *error); /* into problem->answer */
gw_status gw_find_wrong_answer(gw_problem *problem, const gw_mistake *mistake, int variant,
                               gw_chars *answer);
gw_status gw_judge_output(gw_problem *problem, gw_slice expected, gw_slice output, size_t *offset,
                          gw_error *error);
gw_status gw_input_as_text(gw_problem *problem, const gw_input *input, gw_form form,
                           gw_chars *text);

/* answer.c: GW_BAD_INPUT if the selected input would take too long to solve. */
gw_status gw_check_effort(const gw_problem *problem, gw_error *error);

/* answer.c: selects an input whose values are legal, and checks what no description can state. */
gw_status gw_check_guarantees(gw_problem *problem, const gw_input *input, gw_error *error);

/* strict_reading.c. On GW_OK the input is legal and selected; GW_END means that there is none. */
gw_status gw_take_input(gw_problem *problem, gw_slice whole, gw_slice *rest,
                        gw_strictness strictness, gw_input *input, gw_error *error);
/* strict_reading.c: the same for a text that must be one input within the limits. */
gw_status gw_take_only_input(gw_problem *problem, gw_slice text, gw_input *input, gw_error *error);

/* inputs.c. On GW_OK the input is legal and selected; GW_END means that none was found. */
gw_status gw_admit_input(gw_problem *problem, const gw_input *input); /* one that has been mended */
gw_status gw_draw_input(gw_problem *problem, gw_random *random, gw_scale scale, gw_input *input);
gw_status gw_draw_hard_input(gw_problem *problem, size_t nth, gw_input *input);
gw_status gw_draw_rare_input(gw_problem *problem, size_t nth, gw_input *input);
gw_status gw_draw_neighbour(gw_problem *problem, gw_random *random, const gw_input *from,
                            gw_input *to);
gw_status gw_refuse_unmakeable(const gw_problem *problem, gw_error *error);

/* board.c: the input's first grid. GW_END if it has none that a board can hold. */
gw_status gw_input_to_board(const gw_problem *problem, const gw_input *input, gw_board *board,
                            bool *is_numeric);

#endif

/* Runs a problem's generators and its validator when the library asks, as supply.h has it. */
#ifndef CLI_JUDGE_OWN_SUPPLY_H
#define CLI_JUDGE_OWN_SUPPLY_H

#include "judge/languages/runner.h"
#include "judge/own/files.h"

/* A generator, a maker of one large input, or a validator. */
typedef struct supplier {
    program program;
    runner runner; /* open once the supply has started */
    int timeouts;
} supplier;

/* A trial asks for the same inputs for each solution, and again for each edit that a hint tries. */
enum { MOST_REMEMBERED_INPUTS = 1024 };

typedef struct supply {
    supplier *all; /* the validator if there is one, then the generators, then the large makers */
    size_t count;
    supplier *validator, *generators, *large_makers;
    size_t generator_count, large_count;

    text_list fixed_texts;
    gw_answered_sample *fixed; /* they point into those; NULL if there are none */
    size_t fixed_count;

    bool has_started;
    pthread_mutex_t lock; /* of the runners, and of what is remembered */
    uint64_t remembered_seed;
    buffer *remembered; /* by their index */
} supply;

/* Reads the sources and the fixed inputs. Generators are left out unless `makes_inputs`. The supply
 * must be freed, whatever this returns, and must not move. */
int load_supply(supply *supply, const own_files *files, program_choices choices, bool makes_inputs);
void free_supply(supply *supply);

/* Before it starts. The texts are copied, and the answer may be NULL. */
void add_fixed_case(supply *supply, gw_answered_sample added);

/* Before its programs are built. */
void fit_supply(supply *supply, const gw_problem_info *problem);

/* After they are built, unless it has started already: hands the supply to the problem, and makes
 * sure that each generator works. The seed is the one that inputs will be asked for with. */
int start_supply(supply *supply, gw_problem *problem, uint64_t seed);

/* Remarks for a verdict on what the supply could not do. */
void add_supply_notes(const supply *supply, program *solution);

#endif

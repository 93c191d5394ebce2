/* The suite of a guessed problem: the inner circle first, and then each of the wider ones.
 *
 * Few random inputs keep every trait of the samples. So they come from walks of small changes. A
 * walk starts at an input of the suite or at a random one, and takes no step that departs further.
 * In the wider circles the inputs that depart in only one way come first, since a doubt about one
 * of those names the true cause. */
#include "input/like/departure.h"
#include "judge/suite.h"
#include "problem/guessed.h"

enum {
    TRIES_PER_INPUT = 40,
    SPARE_INPUTS = 20, /* so that a short round, too, has the tries to find its first */
    STEPS_PER_INPUT = 4,
    TRIES_PER_WALK = 24,
    MOST_HOPEFUL_DEPARTURES = 4, /* past those of the round, at the start of a walk */
    RANDOM_START_PERCENT = 85,
    MOST_VALUES_TRIED = 1 << 21, /* in one round */
    REACHES = 8
};

typedef struct round {
    gw_circle circle;
    size_t most_departures;
    size_t shares; /* of the suite's second half */
} round;

#define ANY_NUMBER (SIZE_MAX / 2)

static const round wider_rounds[] = {

    {GW_MORE_PROMISES | GW_SMALLER_SIZES, 1, 8},
    {GW_MORE_PROMISES | GW_LARGER_SIZES, 1, 10},
    {GW_MORE_PROMISES | GW_OTHER_VALUES, 1, 5},
    {GW_INNER_CIRCLE, 1, 5},
    {GW_MORE_PROMISES, ANY_NUMBER, 6},
    {GW_FEWER_PROMISES, ANY_NUMBER, 7},
    {GW_SMALLER_SIZES, ANY_NUMBER, 3},
    {GW_LARGER_SIZES, ANY_NUMBER, 2},
    {GW_OTHER_VALUES, ANY_NUMBER, 2},
};

typedef struct walk {
    gw_suite *suite;
    round round;
    gw_random random;
    gw_input position, candidate;
    size_t departures; /* of the position */
    int64_t draws;     /* in this round, whose first input is so its smallest */
    int tries_left;
    int steps_left; /* before the position is new enough to be stored */
} walk;

/* Moves to the candidate. GW_END if that departs in more ways than `most`. */
static gw_status move_on(walk *walk, size_t most) {
    gw_problem *problem = walk->suite->problem;
    gw_departure departure;
    GW_TRY(gw_find_departure(problem->guess, &walk->candidate, most, &departure, NULL));
    if (departure.count > most) return GW_END;
    walk->departures = departure.count;
    return gw_copy_input(&problem->env, &walk->position, &walk->candidate);
}

static gw_status start_walk(walk *walk) {
    gw_suite *suite = walk->suite;
    gw_problem *problem = suite->problem;
    size_t most = walk->round.most_departures;
    bool is_random = most == ANY_NUMBER || suite->inner_count == 0 ||
                     gw_chance(&walk->random, RANDOM_START_PERCENT);
    if (is_random) {
        gw_scale scale = {GW_SMALL, walk->draws++ % REACHES};
        GW_TRY(gw_make_input(&problem->format, &walk->random, scale, &walk->candidate));
    } else {
        const gw_input *start = &suite->stored.at[gw_below(&walk->random, suite->inner_count)];
        GW_TRY(gw_copy_input(&problem->env, &walk->candidate, start));
    }
    GW_TRY(move_on(walk, most + MOST_HOPEFUL_DEPARTURES));
    walk->tries_left = TRIES_PER_WALK;
    walk->steps_left = is_random ? 0 : STEPS_PER_INPUT;
    return GW_OK;
}

static gw_status take_step(walk *walk) {
    gw_format *format = &walk->suite->problem->format;
    walk->tries_left--;
    GW_TRY(gw_mutate_input(format, &walk->random, &walk->position, &walk->candidate));
    GW_TRY(move_on(walk, GW_MAX(walk->departures, walk->round.most_departures)));
    walk->steps_left--;
    return GW_OK;
}

/* A walk ends at the first input that it gives. */
static gw_status try_once(walk *walk) {
    gw_suite *suite = walk->suite;
    size_t most = walk->round.most_departures;
    GW_TRY(walk->tries_left > 0 ? take_step(walk) : start_walk(walk));
    if (walk->departures > most || walk->steps_left > 0) return GW_END;
    walk->tries_left = 0;
    bool is_of_inner_round = most > 0 && walk->departures == 0;
    if (is_of_inner_round || gw_is_in_suite(suite, &walk->candidate)) return GW_END;
    GW_TRY(gw_admit_input(suite->problem, &walk->candidate));
    GW_TRY(gw_store_input(suite, &walk->candidate));
    if (most == 0) suite->inner_count = suite->stored.count;
    return GW_OK;
}

static gw_status store_round(walk *walk, size_t wanted) {
    gw_suite *suite = walk->suite;
    size_t first = suite->stored.count;
    size_t values = 0;
    GW_TRY(gw_enter_circle(suite->problem, walk->round.circle));
    walk->tries_left = 0;
    walk->draws = 0;
    for (size_t tries = 0; tries < TRIES_PER_INPUT * (wanted + SPARE_INPUTS); tries++) {
        if (suite->stored.count - first == wanted || values > MOST_VALUES_TRIED) break;
        gw_status status = try_once(walk);
        if (status != GW_END) GW_TRY(status);
        values += GW_MAX(walk->position.values.count, walk->candidate.values.count);
    }
    gw_sort_inputs(suite->stored.at + first, suite->stored.count - first);
    return GW_OK;
}

/* What a round cannot fill goes to the later ones. */
static gw_status store_wider_rounds(walk *walk, size_t total) {
    size_t shares_left = 0;
    for (size_t i = 0; i < GW_COUNT(wider_rounds); i++) shares_left += wider_rounds[i].shares;
    for (size_t i = 0; i < GW_COUNT(wider_rounds); i++) {
        walk->round = wider_rounds[i];
        size_t room = total - walk->suite->stored.count;
        GW_TRY(store_round(walk, (room * walk->round.shares + shares_left - 1) / shares_left));
        shares_left -= walk->round.shares;
    }
    return GW_OK;
}

gw_status gw_store_circles(gw_suite *suite, gw_random random, size_t total) {
    size_t room = total - suite->stored.count;
    walk walk = {.suite = suite, .random = random, .round = {.circle = GW_MORE_PROMISES}};
    suite->inner_count = suite->stored.count;
    GW_TRY(store_round(&walk, suite->keeps_to_samples ? room : (room + 1) / 2));
    if (!suite->keeps_to_samples) GW_TRY(store_wider_rounds(&walk, total));
    return gw_enter_circle(suite->problem, GW_INNER_CIRCLE);
}

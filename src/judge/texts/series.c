#include "judge/texts/series.h"

#include "judge/texts/vary.h"
#include "problem/supply.h"

enum {
    OPENING = 16, /* generated inputs before the first change */
    GENERATED_BYTES_PER_INPUT = 1 << 14,
    GUESSES_PER_INPUT = 10,
    BYTES_PER_GUESS = 1 << 12, /* a longer guess counts as several */
    GROWN_INPUTS = 4,
    STRETCHING_TRIES = 12,
    GUESSES_PER_STRETCH = 20
};

gw_text_series gw_open_text_series(gw_problem *problem, uint64_t seed, uint64_t count) {
    const gw_supply *supply = &problem->supply;
    return (gw_text_series){
        .problem = problem,
        .stretcher = {.problem = problem},
        .seed = seed,
        .random = gw_random_stream(seed, UINT64_MAX),
        .generator_misses_left = supply->generate ? OPENING + (int64_t)count / 4 : 0,
        .generated_bytes_left = (int64_t)count * GENERATED_BYTES_PER_INPUT,
        .guesses_left = supply->validate ? (int64_t)count * GUESSES_PER_INPUT : 0};
}

size_t gw_count_large_texts(const gw_text_series *series) {
    const gw_supply *supply = &series->problem->supply;
    return supply->large_count + (supply->validate ? GROWN_INPUTS : 0);
}

static bool is_known(gw_known_texts known, const gw_input *input) {
    return gw_count_of(known.hashes, gw_hash_input(input)) > 0;
}

/* Takes the status of the attempt to get an input from the setter. */
static gw_status keep_if_new(gw_status taken, gw_known_texts known, const gw_input *input) {
    if (taken == GW_BAD_INPUT) return GW_END;
    GW_TRY(taken);
    return is_known(known, input) ? GW_END : GW_OK;
}

static gw_status next_generated(gw_text_series *series, gw_known_texts known, gw_input *input) {
    while (series->generator_misses_left > 0 && series->generated_bytes_left > 0) {
        gw_status taken =
            gw_take_generated(series->problem, series->seed, series->generated, input, NULL);
        series->generated++;
        series->generated_bytes_left -= (int64_t)input->text.count;
        gw_status status = keep_if_new(taken, known, input);
        if (status != GW_END) return status;
        series->generator_misses_left--;
    }
    return GW_END;
}

/* The smallest of a few, since changes of small inputs tell the most, and cost the least. */
static const gw_input *draw_parent(gw_random *random, gw_known_texts known, int draws) {
    const gw_input *parent = &known.at[gw_below(random, known.count)];
    for (int i = 1; i < draws; i++) {
        const gw_input *other = &known.at[gw_below(random, known.count)];
        if (other->text.count < parent->text.count) parent = other;
    }
    return parent;
}

typedef enum change { OF_SIZE, OF_VALUES, TO_LIMITS } change;

static change draw_change(gw_random *random) {
    if (gw_chance(random, 40)) return OF_SIZE;
    return gw_chance(random, 88) ? OF_VALUES : TO_LIMITS;
}

/* GW_END if that gives no new and legal input. */
static gw_status try_change(gw_text_series *series, gw_known_texts known, change change,
                            gw_input *input) {
    gw_env *env = &series->problem->env;
    gw_random *random = &series->random;
    const gw_input *parent = draw_parent(random, known, gw_between(random, 1, 3));
    int64_t cost = 1 + (int64_t)(parent->text.count / BYTES_PER_GUESS);
    series->guesses_left -= change == TO_LIMITS ? GUESSES_PER_STRETCH * cost : cost;
    if (change == TO_LIMITS) {
        GW_TRY(gw_copy_input(env, input, parent));
        GW_TRY(gw_stretch_values(&series->stretcher, random, input));
        return is_known(known, input) ? GW_END : GW_OK;
    }
    GW_TRY(gw_outline_text(env, &parent->text, &series->outline));
    if (change == OF_SIZE)
        GW_TRY(gw_vary_size(env, &series->outline, random, &input->text));
    else
        GW_TRY(gw_vary_values(env, &series->outline, random, &input->text));
    return is_known(known, input) ? GW_END : gw_admit_input(series->problem, input);
}

/* A kind of change gets several tries, or else the easiest kind would make nearly all inputs. */
static gw_status next_changed(gw_text_series *series, gw_known_texts known, gw_input *input) {
    gw_status status = GW_END;
    while (status == GW_END && series->guesses_left > 0 && known.count > 0) {
        change change = draw_change(&series->random);
        int tries = change == TO_LIMITS ? 1 : GUESSES_PER_INPUT;
        for (; status == GW_END && tries > 0; tries--)
            status = try_change(series, known, change, input);
    }
    return status;
}

gw_status gw_next_usual_text(gw_text_series *series, gw_known_texts known, gw_input *input) {
    bool prefers_generator = series->generated < OPENING || known.count % 2 == 0;
    gw_status status = GW_END;
    if (prefers_generator) status = next_generated(series, known, input);
    if (status == GW_END) status = next_changed(series, known, input);
    if (status == GW_END) status = next_generated(series, known, input);
    return status;
}

/* Every other one has large values too, since a sum of many of those may overflow. */
static gw_status next_grown(gw_text_series *series, gw_known_texts known, gw_input *input) {
    gw_stretcher *stretcher = &series->stretcher;
    gw_random *random = &series->random;
    GW_TRY(gw_copy_input(&series->problem->env, input, draw_parent(random, known, 1)));
    bool raises_values = series->grown_count % 2 == 1;
    for (int tries = 0; raises_values && tries < STRETCHING_TRIES; tries++)
        GW_TRY(gw_stretch_values(stretcher, random, input));
    for (int tries = 0; tries < STRETCHING_TRIES; tries++)
        GW_TRY(gw_stretch_count(stretcher, random, input));
    return is_known(known, input) ? GW_END : GW_OK;
}

gw_status gw_next_large_text(gw_text_series *series, gw_known_texts known, gw_input *input) {
    const gw_supply *supply = &series->problem->supply;
    gw_status status = GW_END;
    while (status == GW_END && series->large_count < supply->large_count) {
        status =
            keep_if_new(gw_take_large(series->problem, series->large_count, input), known, input);
        series->large_count++;
    }
    bool can_grow = supply->validate && known.count > 0;
    while (status == GW_END && can_grow && series->grown_count < GROWN_INPUTS) {
        status = next_grown(series, known, input);
        series->grown_count++;
    }
    return status;
}

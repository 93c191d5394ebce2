#include "judge/texts/series.h"

#include "judge/texts/vary.h"
#include "problem/supply.h"

enum {
    OPENING = 16, /* generated inputs before the first change */
    GENERATED_BYTES_PER_INPUT = 1 << 14,
    GUESSES_PER_INPUT = 10,
    BYTES_PER_GUESS = 1 << 12, /* a longer guess counts as several */
    GROWN_INPUTS = 4,
    GROWING_TRIES = 12,
    MOST_GROWN_BYTES = 1 << 21
};

gw_text_series gw_open_text_series(gw_problem *problem, uint64_t seed, uint64_t count) {
    const gw_supply *supply = &problem->supply;
    return (gw_text_series){
        .problem = problem,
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

static gw_status next_changed(gw_text_series *series, gw_known_texts known, gw_input *input) {
    gw_env *env = &series->problem->env;
    gw_random *random = &series->random;
    bool changes_size = gw_chance(random, 40);
    for (int tries = 1; series->guesses_left > 0 && known.count > 0; tries++) {
        if (tries % GUESSES_PER_INPUT == 0) changes_size = !changes_size;
        const gw_input *parent = draw_parent(random, known, gw_between(random, 1, 3));
        series->guesses_left -= 1 + (int64_t)(parent->text.count / BYTES_PER_GUESS);
        GW_TRY(gw_outline_text(env, &parent->text, &series->outline));
        gw_status status = changes_size
                               ? gw_vary_size(env, &series->outline, random, &input->text)
                               : gw_vary_values(env, &series->outline, random, &input->text);
        if (status == GW_OK && is_known(known, input)) status = GW_END;
        if (status == GW_OK) status = gw_admit_input(series->problem, input);
        if (status != GW_END) return status;
    }
    return GW_END;
}

gw_status gw_next_usual_text(gw_text_series *series, gw_known_texts known, gw_input *input) {
    bool prefers_generator = series->generated < OPENING || known.count % 2 == 0;
    gw_status status = GW_END;
    if (prefers_generator) status = next_generated(series, known, input);
    if (status == GW_END) status = next_changed(series, known, input);
    if (status == GW_END) status = next_generated(series, known, input);
    return status;
}

/* The next of 2, 3, 5, 10, 20, 30, 50, 100 and so on, among which most limits are. */
static size_t next_round_number(size_t number) {
    static const size_t leads[] = {2, 3, 5, 10};
    for (size_t power = 1;; power *= 10)
        for (size_t i = 0; i < GW_COUNT(leads); i++)
            if (leads[i] * power > number) return leads[i] * power;
}

/* If the longer text is legal, it becomes the input. GW_END if it is not. */
static gw_status try_count(gw_text_series *series, gw_recount recount, size_t wanted,
                           gw_input *input) {
    const gw_outline *outline = &series->outline;
    gw_env *env = &series->problem->env;
    gw_count count = outline->counts[recount.index];
    if (gw_length(outline->text) / count.value * wanted > MOST_GROWN_BYTES) return GW_END;
    GW_TRY(gw_repeat_items(env, outline, count, recount.way, recount.items, wanted,
                           &series->grown.text));
    GW_TRY(gw_admit_input(series->problem, &series->grown));
    return gw_copy_input(env, input, &series->grown);
}

/* Raises one count of the outlined text as far as the validator lets it. Where the texts are short,
 * the limit is also looked for between two round numbers. */
static gw_status raise_count(gw_text_series *series, gw_recount recount, gw_input *input) {
    enum { MOST_BISECTED = 100 };
    size_t legal = series->outline.counts[recount.index].value;
    GW_TRY(try_count(series, recount, legal + 1, input));
    legal++;
    gw_status status;
    while ((status = try_count(series, recount, next_round_number(legal), input)) == GW_OK)
        legal = next_round_number(legal);
    for (size_t refused = next_round_number(legal); refused <= MOST_BISECTED;) {
        if ((status != GW_OK && status != GW_END) || legal + 1 == refused) break;
        size_t middle = legal + (refused - legal) / 2;
        status = try_count(series, recount, middle, input);
        if (status == GW_OK)
            legal = middle;
        else
            refused = middle;
    }
    return status == GW_END ? GW_OK : status;
}

static gw_status next_grown(gw_text_series *series, gw_known_texts known, gw_input *input) {
    gw_env *env = &series->problem->env;
    GW_TRY(gw_copy_input(env, input, draw_parent(&series->random, known, 1)));
    for (int tries = 0; tries < GROWING_TRIES; tries++) {
        GW_TRY(gw_copy_input(env, &series->base, input));
        GW_TRY(gw_outline_text(env, &series->base.text, &series->outline));
        gw_recount recount;
        if (!gw_draw_recount(&series->outline, &series->random, &recount)) continue;
        gw_status status = raise_count(series, recount, input);
        if (status != GW_OK && status != GW_END) return status;
    }
    return is_known(known, input) ? GW_END : GW_OK;
}

gw_status gw_next_large_text(gw_text_series *series, gw_known_texts known, gw_input *input) {
    const gw_supply *supply = &series->problem->supply;
    gw_status status = GW_END;
    while (status == GW_END && series->large_count < supply->large_count) {
        status = keep_if_new(gw_take_large(series->problem, series->large_count, input), known, input);
        series->large_count++;
    }
    bool can_grow = supply->validate && known.count > 0;
    while (status == GW_END && can_grow && series->grown_count < GROWN_INPUTS) {
        status = next_grown(series, known, input);
        series->grown_count++;
    }
    return status;
}

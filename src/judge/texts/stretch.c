#include "judge/texts/stretch.h"

#include "judge/texts/vary.h"

enum { MOST_BYTES = 1 << 21, MOST_BISECTED = 100 };

static gw_status start_from(gw_stretcher *stretcher, const gw_input *input) {
    gw_env *env = &stretcher->problem->env;
    GW_TRY(gw_copy_input(env, &stretcher->base, input));
    return gw_outline_text(env, &stretcher->base.text, &stretcher->outline);
}

/* Takes the status of the attempt to make a guess. One that is legal becomes the input. */
static gw_status adopt_if_legal(gw_stretcher *stretcher, gw_status made, gw_input *input,
                                bool *is_legal) {
    gw_status status = made == GW_OK ? gw_admit_input(stretcher->problem, &stretcher->guess) : made;
    *is_legal = status == GW_OK;
    if (status == GW_END) return GW_OK;
    GW_TRY(status);
    return gw_copy_input(&stretcher->problem->env, input, &stretcher->guess);
}

/* The next of 2, 3, 5, 10, 20, 30, 50, 100 and so on. */
static size_t next_round_number(size_t number) {
    static const size_t leads[] = {2, 3, 5, 10};
    for (size_t power = 1;; power *= 10)
        for (size_t i = 0; i < GW_COUNT(leads); i++)
            if (leads[i] * power > number) return leads[i] * power;
}

static gw_status repeat_items(gw_stretcher *stretcher, gw_recount recount, size_t wanted) {
    const gw_outline *outline = &stretcher->outline;
    gw_count count = outline->counts[recount.index];
    if (gw_length(outline->text) / count.value > MOST_BYTES / wanted) return GW_END;
    return gw_repeat_items(&stretcher->problem->env, outline, count, recount.way, recount.items,
                           wanted, &stretcher->guess.text);
}

/* One more item shows whether the way is right. Then come round numbers until one is refused, and
 * where texts are short, a bisection below that one. */
gw_status gw_stretch_count(gw_stretcher *stretcher, gw_random *random, gw_input *input) {
    GW_TRY(start_from(stretcher, input));
    gw_recount recount;
    if (!gw_draw_recount(&stretcher->outline, random, &recount)) return GW_OK;
    size_t legal = stretcher->outline.counts[recount.index].value;
    size_t refused = SIZE_MAX;
    for (size_t wanted = legal + 1; wanted > legal;) {
        bool is_legal;
        GW_TRY(
            adopt_if_legal(stretcher, repeat_items(stretcher, recount, wanted), input, &is_legal));
        if (is_legal)
            legal = wanted;
        else
            refused = wanted;
        if (refused == SIZE_MAX)
            wanted = next_round_number(legal);
        else
            wanted = refused <= MOST_BISECTED ? (legal + refused) / 2 : legal;
    }
    return GW_OK;
}

gw_status gw_stretch_values(gw_stretcher *stretcher, gw_random *random, gw_input *input) {
    static const int64_t usual_limits[] = {1000000000000000000,
                                           1000000000000,
                                           INT32_MAX,
                                           1000000000,
                                           999999999,
                                           100000000,
                                           10000000,
                                           1000000,
                                           100000,
                                           10000,
                                           9999,
                                           1000,
                                           999,
                                           500,
                                           200,
                                           100,
                                           99,
                                           50,
                                           20,
                                           10,
                                           9};
    GW_TRY(start_from(stretcher, input));
    gw_text_region region;
    if (!gw_draw_region(&stretcher->outline, random, &region)) return GW_OK;
    int64_t sign = gw_chance(random, 85) ? 1 : -1;
    bool is_legal = false;
    for (size_t i = 0; !is_legal && i < GW_COUNT(usual_limits); i++) {
        gw_status made = gw_fill_region(&stretcher->problem->env, &stretcher->outline, region,
                                        sign * usual_limits[i], &stretcher->guess.text);
        GW_TRY(adopt_if_legal(stretcher, made, input, &is_legal));
    }
    return GW_OK;
}

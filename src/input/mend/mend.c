/* Enforces an input's constraints, one after another. Mending one may break another, so the whole
 * is tried a few times, and the checker has the last word. */
#include "input/change.h"
#include "input/mend/mender.h"

enum { MOST_ROUNDS = 3 };

static gw_status mend_plainly(const gw_mender *mender) {
    switch (mender->applied.constraint->kind) {
    case GW_COUNTED: return gw_mend_counted(mender);
    case GW_PAIRED: return gw_mend_paired(mender);
    case GW_JOINED: return gw_mend_joined(mender);
    case GW_GROUNDED: return gw_mend_grounded(mender);
    case GW_DISTINCT: return mender->random ? gw_mend_distinct(mender) : gw_deal_distinct(mender);
    case GW_SORTED: return gw_mend_sorted(mender);
    case GW_PLACED: gw_mend_placed(mender); break;
    case GW_ON_TOP: gw_mend_on_top(mender); break;
    case GW_BLOCK: gw_mend_block(mender); break;
    case GW_COMPARED:
    case GW_CELL: gw_mend_numbers(mender); break;
    }
    return GW_OK;
}

static gw_status mend_thoroughly(const gw_mender *mender) {
    switch (mender->applied.constraint->kind) {
    case GW_PAIRED: return gw_mend_if_broken(mender, gw_deal_pairs);
    case GW_DISTINCT: return gw_mend_if_broken(mender, gw_deal_distinct);
    case GW_JOINED:
    case GW_GROUNDED: return gw_mend_if_broken(mender, gw_gather);
    default: return mend_plainly(mender);
    }
}

typedef enum selection { ALL_CONSTRAINTS, NAMED_CELLS } selection;

static gw_status mend_part(gw_mender *mender, selection selection) {
    gw_applied *applied = &mender->applied;
    const gw_description *description = gw_description_of(applied);
    gw_part part = gw_part_at(applied->format, applied->input, applied->part);
    if (part.field->rank == 0) applied->scope->numbers[part.field_index] = part.values[0];
    for (size_t i = 0; i < description->constraint_count; i++) {
        const gw_constraint *constraint = &description->constraints[i];
        if (constraint->field != part.field_index) continue;
        if (selection == NAMED_CELLS && constraint->kind != GW_CELL) continue;
        for (int32_t layer = 0; layer < gw_layer_count(constraint, part); layer++) {
            gw_apply(applied, constraint, layer);
            gw_status status = mender->is_thorough ? mend_thoroughly(mender) : mend_plainly(mender);
            gw_env_empty(mender->scratch);
            GW_TRY(status);
        }
    }
    return GW_OK;
}

static gw_status mend_parts(gw_mender *mender, selection selection) {
    gw_applied *applied = &mender->applied;
    for (applied->part = 0; applied->part < applied->input->parts.count; applied->part++)
        GW_TRY(mend_part(mender, selection));
    return GW_OK;
}

static bool names_cells(const gw_description *description) {
    for (size_t i = 0; i < description->constraint_count; i++)
        if (description->constraints[i].kind == GW_CELL) return true;
    return false;
}

/* Named cells come first, even if their numbers come last, so that the rest can leave them alone.
 */
static gw_status mend_once(gw_mender *mender) {
    gw_format *format = mender->applied.format;
    format->is_named.count = 0;
    if (names_cells(&format->description)) {
        GW_NEED(gw_zeroes(format->env, format->is_named, mender->applied.input->values.count));
        GW_TRY(mend_parts(mender, NAMED_CELLS));
    }
    return mend_parts(mender, ALL_CONSTRAINTS);
}

static gw_status mend(gw_format *format, gw_input *input, gw_random *random, bool is_thorough) {
    gw_scope scope = {{0}};
    gw_env scratch = {.setup = format->env->setup};
    gw_mender mender = {.applied = {.format = format, .input = input, .scope = &scope},
                        .random = random,
                        .is_thorough = is_thorough,
                        .scratch = &scratch,
                        .first_loose_part = SIZE_MAX};
    for (int round = 0; round < MOST_ROUNDS; round++) {
        GW_TRY(mend_once(&mender));
        gw_status status = gw_check_values(format, input, GW_WITHIN_LIMITS, NULL);
        if (status != GW_BAD_INPUT) return status;
    }
    return GW_END;
}

gw_status gw_mend_input(gw_format *format, gw_input *input, gw_random *random) {
    return mend(format, input, random, false);
}

gw_status gw_mend_thoroughly(gw_format *format, gw_input *input, gw_random *random) {
    assert(random);
    return mend(format, input, random, true);
}

void gw_mend_last_number(gw_format *format, gw_input *input, size_t first_loose_part,
                         gw_scope *scope, gw_random *random) {
    const gw_description *description = &format->description;
    size_t part = input->parts.count - 1;
    for (size_t i = 0; i < description->constraint_count; i++) {
        const gw_constraint *constraint = &description->constraints[i];
        if (constraint->kind != GW_COMPARED ||
            constraint->field != gw_field_of_part(description, part))
            continue;
        gw_mender mender = {
            .applied = {.format = format, .input = input, .part = part, .scope = scope},
            .random = random,
            .first_loose_part = first_loose_part};
        gw_apply(&mender.applied, constraint, 0);
        gw_mend_numbers(&mender);
    }
}

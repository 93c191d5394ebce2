/* Enforces an input's constraints, each in the plainest way. Mending one may break another, so the
 * whole is tried a few times, and the checker has the last word. */
#include "input/change.h"
#include "input/mend/mender.h"

enum { MOST_ROUNDS = 3 };

static gw_status mend_constraint(const gw_mender *mender) {
    switch (mender->applied.constraint->kind) {
    case GW_COUNTED: return gw_mend_counted(mender);
    case GW_PAIRED: return gw_mend_paired(mender);
    case GW_JOINED: return gw_mend_joined(mender);
    case GW_GROUNDED: return gw_mend_grounded(mender);
    case GW_DISTINCT: return gw_mend_distinct(mender);
    case GW_PLACED: gw_mend_placed(mender); break;
    case GW_ON_TOP: gw_mend_on_top(mender); break;
    case GW_BLOCK: gw_mend_block(mender); break;
    case GW_ORDERED: gw_mend_ordered(mender); break;
    }
    return GW_OK;
}

static gw_status mend_part(gw_format *format, gw_part part, const gw_scope *scope,
                           gw_random *random) {
    const gw_description *description = &format->description;
    for (size_t i = 0; i < description->constraint_count; i++) {
        if (description->constraints[i].field != part.field_index) continue;
        for (int32_t layer = 0; layer < part.layers; layer++) {
            gw_mender mender;
            mender.random = random;
            gw_apply(&mender.applied, format, &description->constraints[i], scope,
                     gw_layer_of(part, layer));
            GW_TRY(mend_constraint(&mender));
        }
    }
    return GW_OK;
}

gw_status gw_mend_input(gw_format *format, gw_input *input, gw_random *random) {
    for (int round = 0; round < MOST_ROUNDS; round++) {
        gw_scope scope = {{0}};
        for (size_t i = 0; i < input->parts.count; i++) {
            gw_part part = gw_part_at(format, input, i);
            if (part.field->rank == 0) scope.numbers[part.field_index] = part.values[0];
            GW_TRY(mend_part(format, part, &scope, random));
        }
        gw_status status = gw_check_values(format, input, GW_WITHIN_LIMITS, NULL);
        if (status != GW_BAD_INPUT) return status;
    }
    return GW_END;
}

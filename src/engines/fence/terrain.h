/* What the symbols of the fence puzzles mean. */
#ifndef GW_ENGINES_FENCE_TERRAIN_H
#define GW_ENGINES_FENCE_TERRAIN_H

#include "core/board/board.h"
#include "core/job.h"

typedef enum gw_role { GW_OPEN, GW_BLOCKED, GW_WOLF, GW_SHEEP } gw_role;

static inline gw_role gw_role_of(gw_cell cell) {
    static const uint8_t roles[128] = {
        ['W'] = GW_WOLF,  ['K'] = GW_WOLF,    ['B'] = GW_WOLF,   ['S'] = GW_SHEEP,
        ['H'] = GW_SHEEP, ['#'] = GW_BLOCKED, ['D'] = GW_BLOCKED};
    return (gw_role)roles[cell % 128];
}

/* Whether a wolf has won once it is on this cell. */
bool gw_is_goal(const gw_rules *rules, const gw_board *board, gw_pos pos);

/* Whether cells may cost anything but 1. */
bool gw_has_prices(const gw_rules *rules);

/* Of an open cell. */
uint32_t gw_price_of(const gw_rules *rules, const gw_board *board, gw_pos pos);

/* Refuses a missing or second K, H or B, and a letter with no price. The symbols must be sound. */
gw_status gw_check_terrain(const gw_rules *rules, const gw_board *board, gw_error *error);

#endif

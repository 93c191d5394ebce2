/* The trail is a list of numbers, each stored seven bits to a byte, with the top bit set in every
 * byte but its last. It has two kinds of record:
 *
 *     2 * columns                      one cell, that far to the right of the last
 *     2 * lines + 1, column, count     `count` cells side by side, that many lines further down */
#include "core/board/origin.h"

enum { BITS_IN_A_BYTE = 7, GOES_ON = 1 << BITS_IN_A_BYTE };

static bool put(gw_env *env, gw_origin *origin, uint64_t number) {
    for (; number >= GOES_ON; number >>= BITS_IN_A_BYTE)
        if (!gw_push(env, origin->trail, (uint8_t)(number | GOES_ON))) return false;
    return gw_push(env, origin->trail, (uint8_t)number);
}

static uint64_t take(const gw_origin *origin, size_t *at) {
    uint64_t number = 0;
    for (unsigned shift = 0;; shift += BITS_IN_A_BYTE) {
        uint8_t byte = origin->trail.at[*at];
        *at += 1;
        number |= (uint64_t)(byte % GOES_ON) << shift;
        if (byte < GOES_ON) return number;
    }
}

bool gw_origin_note(gw_env *env, gw_origin *origin, gw_place place, size_t count) {
    gw_place last = origin->last;
    origin->last = (gw_place){place.line, place.column + count - 1};
    if (count == 1 && place.line == last.line && place.column >= last.column)
        return put(env, origin, 2 * (place.column - last.column));
    return put(env, origin, 2 * (place.line - last.line) + 1) && put(env, origin, place.column) &&
           put(env, origin, count);
}

gw_place gw_origin_find(const gw_origin *origin, gw_pos pos, size_t cols) {
    if (origin->first_line > 0)
        return (gw_place){origin->first_line + (uint64_t)pos.row, (uint64_t)pos.col + 1};
    uint64_t cell = (uint64_t)pos.row * cols + (uint64_t)pos.col;
    gw_place place = GW_NO_PLACE;
    for (size_t at = 0; at < origin->trail.count;) {
        uint64_t head = take(origin, &at);
        uint64_t count = 1;
        if (head % 2 == 1) {
            place.line += head / 2;
            place.column = take(origin, &at);
            count = take(origin, &at);
        } else {
            place.column += head / 2;
        }
        if (cell < count) return (gw_place){place.line, place.column + cell};
        cell -= count;
        place.column += count - 1;
    }
    return GW_NO_PLACE;
}

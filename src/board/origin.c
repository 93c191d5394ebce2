/* The trail is numbers of seven bits a byte. An even one is twice the columns from the last cell
 * to the next. An odd one is twice the lines plus one, and a column and a count of cells follow. */
#include "board/origin.h"

static bool put(gw_env *env, gw_origin *origin, uint64_t number) {
    for (; number >= 0x80; number >>= 7)
        if (!gw_push(env, origin->trail, (uint8_t)(number | 0x80))) return false;
    return gw_push(env, origin->trail, (uint8_t)number);
}

static uint64_t take(const gw_origin *origin, size_t *at) {
    uint64_t number = 0;
    for (unsigned shift = 0;; shift += 7) {
        uint8_t byte = origin->trail.at[(*at)++];
        number |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80) return number;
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
    if (origin->first_line)
        return (gw_place){origin->first_line + (uint64_t)pos.row, (uint64_t)pos.col + 1};
    uint64_t cell = (uint64_t)pos.row * cols + (uint64_t)pos.col;
    gw_place place = GW_NO_PLACE;
    for (size_t at = 0; at < origin->trail.count;) {
        uint64_t head = take(origin, &at), count = 1;
        if (head % 2) {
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

/* Included by lanes.c once for each width of lane.
 *
 * A lane is a column, with the bottom row in bit 0. Plane p holds bit p of (cell ^ '.'), so an
 * empty cell is zero in every plane. A strip is the columns of one vector, and each array of strips
 * has an empty one at both ends. */

#define LANES (sizeof(VECTOR) / sizeof(LANE))
#define STRIPS (ONE_VECTOR ? 1 : GW_LANES_SIDE / LANES)
#define PLANES 7
#define FIELD NAMED(field)

typedef struct {
    VECTOR filled[STRIPS + 2];
    VECTOR planes[PLANES][STRIPS + 2]; /* those that tell tiles apart come first */
    VECTOR same_up[STRIPS + 2], same_right[STRIPS + 2];
    VECTOR anchors[STRIPS + 2], others[STRIPS + 2], hit[STRIPS + 2];
} FIELD;

#if ONE_VECTOR
#define ANY(v) gw_any16(v)
#define RIGHT(strips, s) gw_from_next16((strips)[s])
#define LEFT(strips, s) gw_from_previous16((strips)[s])
#else
#define ANY(v) gw_any((gw_v8)(v))
#define RIGHT(strips, s) ((VECTOR)gw_load((const LANE *)&(strips)[s] + 1))
#define LEFT(strips, s) ((VECTOR)gw_load((const LANE *)&(strips)[s] - 1))
#endif

/* In every byte position, swaps "which vector" with "which bit": rows become planes, and back. */
GW_VECTOR_INLINE void NAMED(transpose)(VECTOR v[8]) {
    static const uint64_t low_halves[] = {0, 0x5555555555555555, 0x3333333333333333, 0,
                                          0x0F0F0F0F0F0F0F0F};
#pragma GCC unroll 3
    for (unsigned step = 1; step < 8; step *= 2) {
#pragma GCC unroll 8
        for (unsigned i = 0; i < 8; i++) {
            if (i & step) continue;
            VECTOR swapped = (v[i] >> step ^ v[i + step]) & (LANE)low_halves[step];
            v[i + step] ^= swapped;
            v[i] ^= swapped << step;
        }
    }
}

/* False if a cell is punctuation, which is how walls are left to the general engine. */
GW_VECTOR_INLINE bool NAMED(load_strip)(FIELD *field, const gw_lanes_job *job, size_t s,
                                        const uint8_t *bottom) {
    size_t rows = job->rows, stride = job->cols + 1, first = (s - 1) * LANES;
    VECTOR v[8], column;
    const uint8_t *cells = job->cells + (rows - 1) * stride + first;
#pragma GCC unroll 8
    for (size_t i = 0; i < 8; i++) {
        v[i] = (VECTOR){0};
#pragma GCC unroll 8
        for (size_t row = i; row < 8 * sizeof(LANE); row += 8) {
            if (row >= rows) continue;
            const uint8_t *from = row == 0 ? bottom + first : cells - row * stride;
            v[i] |= WIDEN(from) << (row - i);
        }
        v[i] ^= (LANE)0x2E2E2E2E2E2E2E2E; /* a dot in each byte */
    }
    NAMED(transpose)(v);
    for (size_t i = 0; i < LANES; i++) column[i] = (LANE)i;
    VECTOR inside = (VECTOR)(column + (LANE)first < (LANE)job->cols) & (LANE)gw_low_bits(rows);
    VECTOR low = (v[0] | v[1] | v[2] | v[3]) & inside;
    field->filled[s] = (v[4] | v[5] | v[6]) & inside;
#pragma GCC unroll 8
    for (size_t p = 0; p < PLANES; p++) field->planes[p][s] = v[p] & inside;
    return !ANY(low & ~field->filled[s]);
}

GW_VECTOR_INLINE void NAMED(store_strip)(const FIELD *field, const gw_lanes_job *job, size_t s,
                                         const uint8_t *bits, size_t planes, unsigned common) {
    size_t first = (s - 1) * LANES, count = GW_MIN(LANES, job->cols - first);
    VECTOR v[8];
    for (unsigned bit = 0; bit < 8; bit++)
        v[bit] = common >> bit & 1 ? field->filled[s] : (VECTOR){0};
    for (size_t p = 0; p < planes; p++) v[bits[p]] = field->planes[p][s];
    NAMED(transpose)(v);
    for (size_t row = 0; row < job->rows; row++) {
        uint8_t *to = job->final_cells + (job->rows - 1 - row) * (job->cols + 1) + first;
        const uint8_t *from = (const uint8_t *)&v[row % 8] + row / 8;
        for (size_t i = 0; i < count; i++) to[i] = from[i * sizeof(LANE)] ^ '.';
    }
}

GW_VECTOR_INLINE void NAMED(compare)(FIELD *field, size_t s, size_t planes) {
    VECTOR up = {0}, right = {0}, filled = field->filled[s];
    for (size_t p = 0; p < planes; p++) {
        VECTOR plane = field->planes[p][s];
        up |= plane ^ plane >> 1;
        right |= plane ^ RIGHT(field->planes[p], s);
    }
    field->same_up[s] = filled & filled >> 1 & ~up;
    field->same_right[s] = filled & RIGHT(field->filled, s) & ~right;
}

/* The match rules, on the strips from `first` to `last`. They see only which neighbours are alike.
 * Each first finds anchors, which are cells that prove a match, and then spreads them over it. */

GW_VECTOR_INLINE void NAMED(match_squares)(FIELD *field, size_t first, size_t last) {
    for (size_t s = first; s <= last; s++) {
        VECTOR bottom_left = field->same_up[s] & field->same_right[s] & (field->same_right[s] >> 1);
        field->anchors[s] = bottom_left | (bottom_left << 1);
    }
    for (size_t s = first; s <= last; s++)
        field->hit[s] = field->anchors[s] | LEFT(field->anchors, s);
}

/* An anchor is the middle of three in a row. */
GW_VECTOR_INLINE void NAMED(match_lines)(FIELD *field, size_t first, size_t last) {
    for (size_t s = first; s <= last; s++)
        field->anchors[s] = field->same_right[s] & LEFT(field->same_right, s);
    for (size_t s = first; s <= last; s++) {
        VECTOR middle = field->same_up[s] & (field->same_up[s] << 1);
        VECTOR upright = middle | (middle << 1) | (middle >> 1);
        VECTOR level = field->anchors[s] | LEFT(field->anchors, s) | RIGHT(field->anchors, s);
        field->hit[s] = upright | level;
    }
}

/* The cells that are beside one of these, and alike. */
GW_VECTOR_INLINE VECTOR NAMED(like_neighbours)(const FIELD *field, const VECTOR *cells, size_t s) {
    VECTOR below = (cells[s] >> 1) & field->same_up[s];
    VECTOR above = (cells[s] & field->same_up[s]) << 1;
    VECTOR to_the_left = RIGHT(cells, s) & field->same_right[s];
    VECTOR to_the_right = LEFT(cells, s) & LEFT(field->same_right, s);
    return below | above | to_the_left | to_the_right;
}

/* A group has four tiles just when one has three like neighbours, or two that touch have two each;
 * and every tile of it is such a tile or touches one. */
GW_VECTOR_INLINE void NAMED(match_groups)(FIELD *field, size_t first, size_t last) {
    VECTOR *has_two = field->others;
    for (size_t s = first; s <= last; s++) {
        VECTOR up = field->same_up[s];
        VECTOR down = up << 1;
        VECTOR right = field->same_right[s];
        VECTOR left = LEFT(field->same_right, s);
        VECTOR one_upright = up | down;
        VECTOR one_level = right | left;
        VECTOR two_upright = up & down;
        VECTOR two_level = right & left;
        has_two[s] = two_upright | two_level | (one_upright & one_level);
        field->anchors[s] = (two_upright & one_level) | (two_level & one_upright);
    }
    for (size_t s = first; s <= last; s++)
        field->anchors[s] |= has_two[s] & NAMED(like_neighbours)(field, has_two, s);
    for (size_t s = first; s <= last; s++)
        field->hit[s] = field->anchors[s] | NAMED(like_neighbours)(field, field->anchors, s);
}

GW_VECTOR_INLINE void NAMED(match)(FIELD *field, gw_match rule, size_t first, size_t last) {
    if (rule == GW_SQUARE)
        NAMED(match_squares)(field, first, last);
    else if (rule == GW_LINE)
        NAMED(match_lines)(field, first, last);
    else
        NAMED(match_groups)(field, first, last);
}

/* Closes the holes of a strip, the lowest of each column at a time. */
GW_VECTOR_INLINE void NAMED(drop)(FIELD *field, size_t s, VECTOR holes, size_t planes) {
    do {
        VECTOR moving = holes | -holes; /* the lowest hole, and all above it */
#if ONE_VECTOR
        const int fall = 1;
#else
        /* Two holes in a row close at once. A true comparison is -1 in each lane. */
        VECTOR lowest = holes & -holes;
        VECTOR is_single = (VECTOR)((holes & (lowest << 1)) == 0);
        VECTOR fall = 2 + is_single;
#endif
        field->filled[s] ^= (field->filled[s] ^ field->filled[s] >> fall) & moving;
        for (size_t p = 0; p < planes; p++) {
            VECTOR plane = field->planes[p][s];
            field->planes[p][s] = plane ^ ((plane ^ plane >> fall) & moving);
        }
        holes = holes >> fall & moving;
    } while (ANY(holes));
}

GW_VECTOR_INLINE uint32_t NAMED(count)(VECTOR v) {
    uint64_t words[sizeof v / 8];
    memcpy(words, &v, sizeof v);
    uint32_t count = 0;
    for (size_t i = 0; i < GW_COUNT(words); i++) count += (uint32_t)__builtin_popcountll(words[i]);
    return count;
}

GW_VECTOR_INLINE void NAMED(play)(FIELD *field, gw_lanes_job *job, size_t strips, size_t planes) {
    for (size_t s = 1; s <= strips; s++) {
        VECTOR filled = field->filled[s];
        if (!ANY(filled & (filled + 1))) continue;
        VECTOR under_a_tile = filled;
        for (unsigned shift = 1; shift < 8 * sizeof(LANE); shift *= 2)
            under_a_tile |= under_a_tile >> shift;
        NAMED(drop)(field, s, under_a_tile & ~filled, planes);
    }
    /* A new match holds a tile that fell, so it lies within three columns of those that changed.
     * Its anchors' traces outside the range are zero, since every anchor found is then cleared. */
    const size_t reach = (3 + LANES - 1) / LANES;
    size_t first = 1, last = strips, rounds = 0;
    for (;;) {
        for (size_t s = first; s <= last; s++) NAMED(compare)(field, s, planes);
        NAMED(match)(field, job->match, first, last);
        size_t low = last, high = first;
        uint32_t cleared = 0;
        for (size_t s = first; s <= last; s++) {
            if (!ANY(field->hit[s])) continue;
            cleared += NAMED(count)(field->hit[s]);
            NAMED(drop)(field, s, field->hit[s], planes);
            low = GW_MIN(low, s);
            high = s;
        }
        if (cleared == 0) break;
        job->rounds[rounds++] = cleared;
        if (ONE_VECTOR) continue;
        first = low > reach ? low - reach : 1;
        last = GW_MIN(high + reach, strips);
    }
    job->round_count = rounds;
}

GW_VECTOR_CODE static bool NAMED(cascade)(gw_lanes_job *job) {
    size_t strips = ONE_VECTOR ? 1 : (job->cols + LANES - 1) / LANES, stride = job->cols + 1;
    assert(job->rows <= 8 * sizeof(LANE) && strips <= STRIPS);
    /* A strip may reach past the end of a row. For the bottom row that is past the board. */
    if (stride * 2 < LANES) return false;
    uint8_t bottom[GW_LANES_SIDE + LANES];
    memcpy(bottom + (strips - 1) * LANES, (uint8_t[LANES]){0}, LANES);
    memcpy(bottom, job->cells + (job->rows - 1) * stride, job->cols);

    FIELD field;
    for (size_t s = 1; s <= strips; s++)
        if (!NAMED(load_strip)(&field, job, s, bottom)) return false;

    uint8_t bits[PLANES] = {0, 1, 2, 3, 4, 5, 6};
    size_t planes = PLANES;
    unsigned common = 0;
#if ONE_VECTOR
    NAMED(play)(&field, job, 1, PLANES);
#else
    /* A plane that is the same on every tile tells nothing. */
    planes = 0;
    for (uint8_t bit = 0; bit < PLANES; bit++) {
        VECTOR set = {0}, unset = {0};
        for (size_t s = 1; s <= strips; s++) {
            VECTOR plane = field.planes[bit][s];
            field.planes[planes][s] = plane;
            set |= plane;
            unset |= plane ^ field.filled[s];
        }
        field.planes[planes][strips + 1] = (VECTOR){0};
        bits[planes] = bit;
        if (!ANY(unset)) common |= 1U << bit;
        if (ANY(set) && ANY(unset)) planes++;
    }
    const VECTOR nothing = {0};
    field.filled[strips + 1] = nothing;
    field.same_right[0] = nothing;
    field.anchors[0] = nothing;
    field.anchors[strips + 1] = nothing;
    field.others[0] = nothing;
    field.others[strips + 1] = nothing;
    switch (planes) { /* with a constant count, the planes stay in registers */
    case 2: NAMED(play)(&field, job, strips, 2); break;
    case 3: NAMED(play)(&field, job, strips, 3); break;
    default: NAMED(play)(&field, job, strips, planes);
    }
#endif
    for (size_t s = 1; job->final_cells && s <= strips; s++)
        NAMED(store_strip)(&field, job, s, bits, planes, common);
    return true;
}

#undef LANE
#undef VECTOR
#undef WIDEN
#undef ONE_VECTOR
#undef NAMED
#undef ANY
#undef LEFT
#undef RIGHT

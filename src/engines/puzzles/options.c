/* The text form of the rules. */
#include "core/slice.h"
#include "engines/puzzles/entry.h"

#include <inttypes.h>

typedef enum field_type { CHOICE_BOOL, CHOICE_ENUM, INT32, UINT64 } field_type;

typedef struct option {
    gw_option about;
    unsigned flag;
    field_type type;
    size_t offset; /* of its field in gw_rules */
    uint64_t least;
} option;

_Static_assert(sizeof(gw_method) == sizeof(int32_t) && sizeof(gw_match) == sizeof(int32_t),
               "an enum is stored as an int32_t");

static const option options[] = {
    {.about = {"turns", "N", N_("the most turns that a path may make")},
     .flag = GW_OPTION_TURNS,
     .type = INT32,
     .offset = offsetof(gw_rules, turns)},
    {.about = {"outside", NULL, N_("paths may run around the board")},
     .flag = GW_OPTION_OUTSIDE,
     .type = CHOICE_BOOL,
     .offset = offsetof(gw_rules, outside)},
    {.about = {"method", "fastest|direct|bfs|dijkstra",
               N_("the search; direct serves up to 2 turns")},
     .flag = GW_OPTION_METHOD,
     .type = CHOICE_ENUM,
     .offset = offsetof(gw_rules, method)},
    {.about = {"gravity", NULL, N_("tiles drop after each move")},
     .flag = GW_OPTION_GRAVITY,
     .type = CHOICE_BOOL,
     .offset = offsetof(gw_rules, gravity)},
    {.about = {"effort", "N", N_("steps of search before UNKNOWN; 0 is no limit")},
     .flag = GW_OPTION_EFFORT,
     .type = UINT64,
     .offset = offsetof(gw_rules, effort)},
    {.about = {"match", "square|line|group", N_("the shape that clears")},
     .flag = GW_OPTION_MATCH,
     .type = CHOICE_ENUM,
     .offset = offsetof(gw_rules, match)},
    {.about = {"size", "N", N_("the side of a square, or the least tiles in a line or group")},
     .flag = GW_OPTION_SIZE,
     .type = INT32,
     .offset = offsetof(gw_rules, size),
     .least = 1},
    {.about = {"minimum", NULL, N_("the fewest fences")},
     .flag = GW_OPTION_MINIMUM,
     .type = CHOICE_BOOL,
     .offset = offsetof(gw_rules, minimum)},
    {.about = {"certificate", NULL, N_("the routes that prove a minimum")},
     .flag = GW_OPTION_CERTIFICATE,
     .type = CHOICE_BOOL,
     .offset = offsetof(gw_rules, certificate)},
};

/* Without a puzzle, every option serves. */
static bool serves(const option *option, const gw_puzzle *puzzle) {
    if (!puzzle) return true;
    if (gw_resolve_puzzle(&puzzle, NULL) != GW_OK) return false;
    return (gw_entry_of(puzzle)->options & option->flag) != 0;
}

const gw_option *gw_option_at(const gw_puzzle *puzzle, size_t index) {
    size_t served = 0;
    for (size_t i = 0; i < GW_COUNT(options); i++) {
        if (!serves(&options[i], puzzle)) continue;
        if (served == index) return &options[i].about;
        served++;
    }
    return NULL;
}

static const option *find(const gw_rules *rules, const char *name) {
    if (!name) return NULL;
    for (size_t i = 0; i < GW_COUNT(options); i++)
        if (strcmp(name, options[i].about.name) == 0 && serves(&options[i], rules->puzzle))
            return &options[i];
    return NULL;
}

static bool is_choice(const option *option) {
    return option->type == CHOICE_BOOL || option->type == CHOICE_ENUM;
}

/* In the order of their values, and in the form that gw_option makes public. */
static const char *choices_of(const option *option) {
    return option->type == CHOICE_BOOL ? "no|yes" : option->about.argument;
}

/* An empty slice past the last. */
static gw_slice choice_at(const option *option, uint64_t index) {
    const char *at = choices_of(option);
    for (uint64_t skipped = 0; skipped < index && *at; at++)
        if (*at == '|') skipped++;
    return (gw_slice){at, at + strcspn(at, "|")};
}

static gw_status parse_choice(const option *option, const char *text, uint64_t *value,
                              gw_error *error) {
    for (uint64_t index = 0; gw_length(choice_at(option, index)) > 0; index++) {
        *value = index;
        if (gw_equals(choice_at(option, index), text)) return GW_OK;
    }
    return gw_fail(error, GW_BAD_REQUEST, "%s must be one of %s", option->about.name,
                   choices_of(option));
}

static gw_status parse_number(const option *option, const char *text, uint64_t *value,
                              gw_error *error) {
    uint64_t most = option->type == INT32 ? INT32_MAX : INT64_MAX;
    bool is_number = gw_parse_number(gw_slice_of(text), value);
    if (is_number && *value >= option->least && *value <= most) return GW_OK;
    return gw_fail(error, GW_BAD_REQUEST, "%s must be a whole number from %" PRIu64 " to %" PRIu64,
                   option->about.name, option->least, most);
}

static void store_field(gw_rules *rules, const option *option, uint64_t value) {
    void *field = (char *)rules + option->offset;
    if (option->type == CHOICE_BOOL)
        *(bool *)field = value != 0;
    else if (option->type == UINT64)
        *(uint64_t *)field = value;
    else
        *(uint32_t *)field = (uint32_t)value;
}

static uint64_t load_field(const gw_rules *rules, const option *option) {
    const void *field = (const char *)rules + option->offset;
    if (option->type == CHOICE_BOOL) return *(const bool *)field;
    if (option->type == UINT64) return *(const uint64_t *)field;
    return *(const uint32_t *)field;
}

gw_status gw_rules_set(gw_rules *rules, const char *name, const char *value, gw_error *error) {
    if (!name || !value) return gw_fail(error, GW_BAD_REQUEST, "a rule needs a name and a value");
    const option *option = find(rules, name);
    if (!option)
        return gw_fail(error, GW_BAD_REQUEST, "%s has no rule called %s",
                       rules->puzzle ? rules->puzzle->name : "gridwit", name);
    uint64_t number;
    if (is_choice(option))
        GW_TRY(parse_choice(option, value, &number, error));
    else
        GW_TRY(parse_number(option, value, &number, error));
    store_field(rules, option, number);
    return GW_OK;
}

gw_status gw_rules_get(const gw_rules *rules, const char *name, gw_sink sink) {
    const option *option = find(rules, name);
    if (!option) return GW_BAD_REQUEST;
    uint64_t value = load_field(rules, option);
    gw_out out;
    gw_out_open(&out, sink);
    if (is_choice(option)) {
        gw_slice choice = choice_at(option, value);
        gw_put_bytes(&out, choice.at, gw_length(choice));
    } else if (value >= option->least) {
        gw_put_number(&out, value);
    }
    return gw_out_flush(&out);
}

/* NULL if the rules can hold together. */
static const char *fault_of(const gw_rules *rules) {
    if (rules->turns < 0 || rules->size < 0) return N_("turns and size cannot be negative");
    if ((unsigned)rules->method > GW_DIJKSTRA || (unsigned)rules->match > GW_GROUP)
        return N_("there is no such method or match");
    if (rules->method == GW_DIRECT && rules->turns > 2)
        return N_("the direct method serves up to 2 turns; use bfs or dijkstra");
    if (rules->minimum) return NULL;
    if (gw_entry_of(rules->puzzle)->defaults.minimum)
        return N_("this puzzle always asks for the minimum");
    if (rules->certificate) return N_("a certificate proves a minimum, so ask for the minimum too");
    if (rules->edge || rules->prices) return N_("prices and the edge are for a minimum fence");
    return NULL;
}

gw_status gw_rules_check(const gw_rules *rules, gw_error *error) {
    GW_TRY(gw_require_own_puzzle(rules->puzzle, error));
    const char *fault = fault_of(rules);
    if (fault) return gw_fail(error, GW_BAD_REQUEST, "%-s", fault);
    return GW_OK;
}

/* Formulas and domains, worked out for the numbers of one input. */
#ifndef GW_INPUT_FORMULA_H
#define GW_INPUT_FORMULA_H

#include "core/random.h"
#include "input/description.h"

/* The value of each variable. */
typedef struct gw_scope {
    int64_t numbers[GW_VARIABLES];
} gw_scope;

/* Arithmetic that stops at twice GW_MOST_NUMBER, so that nothing overflows. */
int64_t gw_capped_sum(int64_t a, int64_t b);
int64_t gw_capped_product(int64_t a, int64_t b);
int64_t gw_capped_power(int64_t base, uint64_t exponent);

int64_t gw_evaluate(const gw_formula *formula, const gw_scope *scope);
gw_span gw_evaluate_range(const gw_range *range, const gw_scope *scope);

/* Bounds on what the formula can be in any legal input. */
gw_span gw_extent_of(const gw_formula *formula, const gw_description *description);

gw_span gw_domain_extent(const gw_description *description, const gw_domain *domain);

bool gw_mentions(const gw_formula *formula, size_t variable);

/* Whether the variable is in a side of a comparison, or in the coordinates of a cell. */
bool gw_constraint_mentions(const gw_description *description, const gw_constraint *constraint,
                            size_t variable);

static inline bool gw_is_column(size_t variable) {
    return variable >= GW_FIRST_COLUMN && variable < GW_ANSWER;
}

static inline gw_order gw_order_of(int64_t left, int64_t right) {
    if (left == right) return GW_EQUAL;
    return left < right ? GW_LESS : GW_GREATER;
}

/* How the left side of a comparison stands to its right. The first difference decides. */
gw_order gw_compare_sides(const gw_description *description, const gw_constraint *comparison,
                          const gw_scope *scope);

/* Whether the formula is one variable and nothing more, and which. */
bool gw_is_lone_field(const gw_formula *formula, size_t *field);

/* Whether a number can be told from the shape of the fields after it. */
bool gw_is_shown_by_shape(const gw_description *description, size_t number);

enum { GW_FIRST_IN_TABLE = -1, GW_TABLE_SIZE = 128 };

/* The values of a domain, in the order in which it was written. Empty ranges are left out. */
typedef struct gw_choices {
    gw_value_type type;
    size_t count;
    gw_span spans[GW_MOST_RANGES];

    /* Most sets are of symbols or small numbers, and then a table answers without a search. */
    bool has_table;
    bool table[GW_TABLE_SIZE]; /* from GW_FIRST_IN_TABLE */
} gw_choices;

void gw_list_choices(const gw_description *description, const gw_domain *domain,
                     const gw_scope *scope, gw_choices *choices);

static inline bool gw_is_choice(const gw_choices *choices, int64_t value) {
    uint64_t place = (uint64_t)value - (uint64_t)GW_FIRST_IN_TABLE;
    if (choices->has_table) return place < GW_TABLE_SIZE && choices->table[place];
    for (size_t i = 0; i < choices->count; i++)
        if (value >= choices->spans[i].low && value <= choices->spans[i].high) return true;
    return false;
}

/* How many there are, up to the cap of gw_capped_sum(). */
int64_t gw_choice_count(const gw_choices *choices);

/* From 0 to one less than the count. */
int64_t gw_nth_choice(const gw_choices *choices, int64_t nth);

typedef enum gw_direction { GW_DOWNWARD = -1, GW_UPWARD = 1 } gw_direction;

/* Moves the value to the nearest choice beyond it. False if there is none. */
bool gw_step_to_choice(const gw_choices *choices, gw_direction direction, int64_t *value);

/* These need at least one choice. */
int64_t gw_any_choice(const gw_choices *choices, gw_random *random);
int64_t gw_nearest_choice(const gw_choices *choices, int64_t value);
gw_span gw_choice_extent(const gw_choices *choices);

/* How far a value is from the plainest one, which is the number nearest to 0 or the symbol that was
 * written first. Shrinking lowers this. */
uint64_t gw_complexity(const gw_choices *choices, int64_t value);
int64_t gw_plainest_choice(const gw_choices *choices);

/* Text for messages, such as `5`, `"#"` and `0..4, 9`. */
typedef struct gw_phrase {
    char text[96];
} gw_phrase;

gw_phrase gw_phrase_value(gw_value_type type, int64_t value);
gw_phrase gw_phrase_choices(const gw_choices *choices);
gw_phrase gw_phrase_tuple(const gw_description *description, gw_tuple tuple, const gw_scope *scope);

#endif

/* Parses the `with` lines whose formulas may name the columns of a record: comparisons and cells.
 * Wherever such a line stands, it belongs to the last field that it needs. */
#include "input/parser.h"

static const struct {
    const char *sign;
    unsigned relation;
} relations[] = {
    {"<", GW_LESS},
    {"<=", GW_LESS | GW_EQUAL},
    {">", GW_GREATER},
    {">=", GW_GREATER | GW_EQUAL},
    {"=", GW_EQUAL},
    {"==", GW_EQUAL},
    {"!=", GW_LESS | GW_GREATER},
};

/* 0 if the next token is none. */
static unsigned relation_of_next(const gw_tokens *tokens) {
    for (size_t i = 0; i < GW_COUNT(relations); i++)
        if (gw_next_is(tokens, relations[i].sign)) return relations[i].relation;
    return 0;
}

bool gw_next_is_relation(const gw_tokens *tokens) {
    return relation_of_next(tokens) != 0;
}

static gw_status add_formula(gw_parser *parser, gw_tuple *tuple, gw_formula formula) {
    gw_description *description = parser->description;
    if (tuple->count == 0) tuple->first_formula = description->formulas.count;
    GW_NEED(gw_push(parser->env, description->formulas, formula));
    tuple->count++;
    return GW_OK;
}

static gw_status parse_member(gw_parser *parser, gw_setting setting, gw_constraint *constraint,
                              gw_tuple *tuple) {
    if (parser->tokens.next.kind == GW_TOKEN_STRING)
        return gw_refuse_token(&parser->tokens, "a number or a name");
    gw_formula formula;
    parser->constraint = constraint;
    gw_status status = gw_parse_formula_in(parser, setting, &formula);
    parser->constraint = NULL;
    GW_TRY(status);
    return add_formula(parser, tuple, formula);
}

/* One formula, or several in brackets. */
static gw_status parse_tuple(gw_parser *parser, gw_constraint *constraint, gw_tuple *tuple) {
    gw_tokens *tokens = &parser->tokens;
    *tuple = (gw_tuple){0};
    if (!gw_accept(tokens, "(")) return parse_member(parser, GW_ALONE, constraint, tuple);
    do {
        GW_TRY(parse_member(parser, GW_IN_TUPLE, constraint, tuple));
    } while (tuple->count < GW_MOST_COLUMNS && gw_accept(tokens, ","));
    return gw_expect(tokens, ")");
}

/* Raises the constraint's field to the last one that its formulas need. False if they need none. */
static bool find_last_field(const gw_description *description, gw_constraint *constraint) {
    bool needs_any = false;
    constraint->is_for_records = false;
    for (size_t variable = 0; variable < GW_VARIABLES; variable++) {
        if (!gw_constraint_mentions(description, constraint, variable)) continue;
        size_t field = gw_is_column(variable) ? constraint->records : variable;
        constraint->is_for_records |= gw_is_column(variable);
        constraint->field = GW_MAX(constraint->field, field);
        needs_any = true;
    }
    return needs_any;
}

static gw_status add_comparison(gw_parser *parser, gw_constraint comparison) {
    if (comparison.left.count != comparison.right.count)
        return gw_refuse(parser->error, comparison.place,
                         "the two sides must have the same number of values");
    if (!find_last_field(parser->description, &comparison))
        return gw_refuse(parser->error, comparison.place, "a comparison needs a name on one side");
    return gw_add_constraint(parser, &comparison);
}

/* A chain, such as 2 <= N*M <= 100, is a comparison for each sign. */
gw_status gw_parse_comparisons(gw_parser *parser) {
    gw_tokens *tokens = &parser->tokens;
    gw_constraint comparison = {.kind = GW_COMPARED, .place = tokens->next.place};
    const char *left_start = tokens->next.text.at;
    GW_TRY(parse_tuple(parser, &comparison, &comparison.left));
    do {
        comparison.relation = relation_of_next(tokens);
        if (!comparison.relation) return gw_refuse_token(tokens, "a sign such as < or !=");
        gw_take_token(tokens);
        const char *right_start = tokens->next.text.at;
        GW_TRY(parse_tuple(parser, &comparison, &comparison.right));
        gw_quote_tokens((gw_slice){left_start, tokens->taken_end}, comparison.text);
        GW_TRY(add_comparison(parser, comparison));
        comparison.left = comparison.right;
        left_start = right_start;
    } while (gw_next_is_relation(tokens));
    return GW_OK;
}

static gw_status add_answer_bound(gw_parser *parser, gw_place place, unsigned relation,
                                  gw_formula bound) {
    const gw_term answer = {.coefficient = 1, .factor_count = 1, .factors = {GW_ANSWER}};
    gw_constraint comparison = {.kind = GW_COMPARED, .place = place, .relation = relation};
    GW_TRY(add_formula(parser, &comparison.left, (gw_formula){.term_count = 1, .terms = {answer}}));
    GW_TRY(add_formula(parser, &comparison.right, bound));
    return add_comparison(parser, comparison);
}

gw_status gw_parse_answer_range(gw_parser *parser) {
    gw_place place = gw_take_token(&parser->tokens).place;
    GW_TRY(gw_expect(&parser->tokens, "in"));
    gw_range range;
    GW_TRY(gw_parse_range(parser, &range));
    GW_TRY(add_answer_bound(parser, place, GW_GREATER | GW_EQUAL, range.low));
    return add_answer_bound(parser, place, GW_LESS | GW_EQUAL, range.high);
}

static bool has_cells(const gw_field *field, size_t coordinate_count) {
    return !field->has_records && !field->ragged && (size_t)field->rank == coordinate_count;
}

/* The grid that the line names, or else the nearest above that has cells with so many coordinates.
 */
static gw_status parse_grid(gw_parser *parser, gw_constraint *cell) {
    const gw_description *description = parser->description;
    if (gw_accept(&parser->tokens, "in")) {
        if (parser->tokens.next.kind != GW_TOKEN_NAME ||
            !gw_find_field(description, gw_slice_of(parser->tokens.next.string), &cell->grid))
            return gw_refuse_token(&parser->tokens, "the name of a grid above");
        gw_take_token(&parser->tokens);
        return GW_OK;
    }
    for (cell->grid = description->field_count; cell->grid-- > 0;)
        if (has_cells(&description->fields[cell->grid], cell->coordinates.count)) return GW_OK;
    return gw_refuse(parser->error, cell->place,
                     "no grid above has such cells; this line goes below its grid");
}

static gw_status parse_origin(gw_parser *parser, int64_t *origin) {
    const gw_token *next = &parser->tokens.next;
    *origin = 1;
    if (!gw_accept(&parser->tokens, "from")) return GW_OK;
    if (next->kind != GW_TOKEN_NUMBER || next->number > 1)
        return gw_refuse_token(&parser->tokens, "0 or 1");
    *origin = gw_take_token(&parser->tokens).number;
    return GW_OK;
}

/* Tells a coordinate that is one name which lines it counts, so that resizing keeps it on its line.
 */
static void mark_coordinate(gw_description *description, const gw_formula *coordinate,
                            gw_axis axis) {
    size_t variable;
    if (!gw_is_lone_field(coordinate, &variable)) return;
    gw_column *column =
        gw_is_column(variable)
            ? &description->fields[coordinate->records].columns[variable - GW_FIRST_COLUMN]
            : &description->fields[variable].columns[0];
    column->names_rows |= axis == GW_ROWS;
    column->names_cols |= axis == GW_COLS;
}

static gw_status add_cell(gw_parser *parser, gw_constraint cell) {
    gw_description *description = parser->description;
    const gw_field *grid = &description->fields[cell.grid];
    size_t count = cell.coordinates.count;
    if (!has_cells(grid, count))
        return gw_refuse(parser->error, cell.place, "these coordinates do not name a cell of %s",
                         grid->name);
    GW_TRY(gw_require_kind(parser, grid, &cell.values, cell.place));
    cell.field = cell.grid;
    find_last_field(description, &cell);
    if (cell.field == GW_ANSWER)
        return gw_refuse(parser->error, cell.place, "the answer cannot name a cell");
    for (size_t i = 0; i < count; i++) {
        const gw_formula *coordinate = &gw_formulas_of(description, cell.coordinates)[i];
        /* Only a lone name or number is sure to reach the end of its extent. */
        size_t variable;
        bool is_plain = coordinate->term_count == 0 || gw_is_lone_field(coordinate, &variable);
        if (is_plain && cell.origin == 1 && gw_extent_of(coordinate, description).low == 0)
            return gw_refuse(
                parser->error, cell.place,
                "a coordinate can be 0, but cells count from 1; add 'from 0' to this line");
        mark_coordinate(description, coordinate, (gw_axis)(GW_AXES - count + i));
    }
    return gw_add_constraint(parser, &cell);
}

/* Each place is a constraint of its own, but their grid and their origin come after the last. */
gw_status gw_parse_cells(gw_parser *parser) {
    gw_tokens *tokens = &parser->tokens;
    gw_constraint cell = {.kind = GW_CELL, .place = tokens->next.place};
    GW_TRY(gw_parse_domain(parser, &cell.values));
    GW_TRY(gw_expect(tokens, "at"));
    gw_tuple places[GW_MOST_CONSTRAINTS];
    size_t place_count = 0;
    do {
        if (!gw_next_is(tokens, "(")) return gw_expect(tokens, "(");
        GW_TRY(parse_tuple(parser, &cell, &places[place_count++]));
    } while (place_count < GW_COUNT(places) && gw_accept(tokens, ","));
    cell.coordinates = places[0];
    GW_TRY(parse_grid(parser, &cell));
    GW_TRY(parse_origin(parser, &cell.origin));
    for (size_t i = 0; i < place_count; i++) {
        cell.coordinates = places[i];
        GW_TRY(add_cell(parser, cell));
    }
    return GW_OK;
}

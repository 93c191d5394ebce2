/* Finds problems and puzzles among those that were built in. */
#include "core/board/unicode.h"
#include "problem/definition.h"
#include "problem/entries.h"

static const gw_puzzle *puzzle_of(const gw_definition *definition) {
    return definition && definition->puzzle ? &definition->puzzle->written.about : NULL;
}

const gw_definition *gw_find_definition(const char *name) {
    for (size_t i = 0; name && gw_definitions[i]; i++) {
        const gw_definition *definition = gw_definitions[i];
        if (strcmp(name, definition->name) == 0) return definition;
        if (definition->alias && strcmp(name, definition->alias) == 0) return definition;
    }
    return NULL;
}

/* The next character that counts in a title, or 0 at its end. macOS decomposes Hangul in paths. */
static uint32_t take_letter(gw_slice *title) {
    while (title->at < title->end) {
        uint32_t c = gw_narrow(gw_take_composed(title));
        if (!gw_is_blank(c) && !gw_is_one_of(c, "_-!()")) return gw_to_lower(c);
    }
    return 0;
}

static bool is_same_title(gw_slice a, gw_slice b) {
    for (;;) {
        uint32_t letter = take_letter(&a);
        if (letter != take_letter(&b)) return false;
        if (letter == 0) return true;
    }
}

/* It reads no further than the title and its Korean. */
static bool has_title(const gw_definition *definition, gw_slice typed) {
    gw_slice whole = gw_slice_of(definition->file);
    gw_slice rest = gw_entries_of(whole);
    gw_file_entry entry;
    do {
        if (gw_take_file_entry(whole, &rest, &entry, NULL) != GW_OK) return false;
    } while (!gw_equals(entry.head, "title"));
    if (is_same_title(typed, entry.text)) return true;
    if (gw_take_file_entry(whole, &rest, &entry, NULL) != GW_OK) return false;
    return gw_equals(entry.head, "ko") && is_same_title(typed, entry.text);
}

const gw_definition *gw_find_titled(const char *title) {
    if (!title) return NULL;
    const char *prefix_end = *title == '[' ? strchr(title, ']') : NULL;
    gw_slice typed = gw_slice_of(prefix_end ? prefix_end + 1 : title);
    for (size_t i = 0; gw_definitions[i]; i++)
        if (has_title(gw_definitions[i], typed)) return gw_definitions[i];
    return NULL;
}

const char *gw_problem_name_at(size_t index) {
    for (size_t i = 0; gw_definitions[i]; i++)
        if (i == index) return gw_definitions[i]->name;
    return NULL;
}

const gw_puzzle *gw_puzzle_find(const char *name) {
    return puzzle_of(gw_find_definition(name));
}

const gw_puzzle *gw_puzzle_at(size_t index) {
    for (size_t i = 0; gw_definitions[i]; i++) {
        if (!gw_definitions[i]->puzzle) continue;
        if (index == 0) return puzzle_of(gw_definitions[i]);
        index--;
    }
    return NULL;
}

gw_status gw_resolve_puzzle(const gw_puzzle **puzzle, gw_error *error) {
    for (size_t i = 0; *puzzle && gw_definitions[i]; i++)
        if (*puzzle == puzzle_of(gw_definitions[i])) return GW_OK;
    *puzzle = *puzzle ? gw_puzzle_find((*puzzle)->name) : NULL;
    if (*puzzle) return GW_OK;
    return gw_fail(error, GW_BAD_REQUEST, "there is no such puzzle");
}

gw_status gw_require_own_puzzle(const gw_puzzle *puzzle, gw_error *error) {
    if (!puzzle) return gw_fail(error, GW_BAD_REQUEST, "the rules name no puzzle");
    const gw_puzzle *own = puzzle;
    GW_TRY(gw_resolve_puzzle(&own, error));
    if (own == puzzle) return GW_OK;
    return gw_fail(error, GW_BAD_REQUEST,
                   "the rules hold a copy of their puzzle; start from gw_default_rules()");
}

const gw_mistake *gw_mistake_at(const gw_definition *definition, size_t index) {
    for (size_t list = 0; list < GW_MOST_MISTAKE_LISTS && definition->mistakes[list]; list++) {
        for (const gw_mistake *mistake = definition->mistakes[list]; mistake->name; mistake++) {
            if (index == 0) return mistake;
            index--;
        }
    }
    return NULL;
}

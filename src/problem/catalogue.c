/* Finds problems and puzzles among those that were built in. */
#include "problem/definition.h"
#include "problem/entries.h"
#include "problem/namesakes.h"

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

/* It reads no further than the title and its Korean. */
static bool has_title(const gw_definition *definition, const char *typed) {
    gw_slice whole = gw_slice_of(definition->file);
    gw_slice rest = gw_entries_of(whole);
    gw_file_entry entry;
    do {
        if (gw_take_file_entry(whole, &rest, &entry, NULL) != GW_OK) return false;
    } while (!gw_equals(entry.head, "title"));
    if (gw_is_typed_title(typed, entry.text)) return true;
    if (gw_take_file_entry(whole, &rest, &entry, NULL) != GW_OK) return false;
    return gw_equals(entry.head, "ko") && gw_is_typed_title(typed, entry.text);
}

const gw_definition *gw_find_titled(const char *title) {
    const gw_definition *found = NULL;
    size_t count = 0;
    for (size_t i = 0; title && gw_definitions[i]; i++) {
        if (!has_title(gw_definitions[i], title)) continue;
        found = gw_definitions[i];
        if (gw_has_precedence(found->name)) return found;
        count++;
    }
    return count == 1 ? found : NULL;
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

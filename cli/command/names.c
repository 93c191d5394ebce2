#include "command/names.h"

#include "system/report.h"
#include "text/files.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_NAME = 63 };

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Edits from one word to the other, where swapping two neighbours is one. cost[i][j] is that from
 * the first i characters of `a` to the first j of `b`. */
static size_t distance(const char *a, const char *b) {
    size_t rows = strnlen(a, LONGEST_NAME);
    size_t cols = strnlen(b, LONGEST_NAME);
    size_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= rows; i++) cost[i][0] = i;
    for (size_t j = 0; j <= cols; j++) cost[0][j] = j;
    for (size_t i = 1; i <= rows; i++) {
        for (size_t j = 1; j <= cols; j++) {
            size_t best = cost[i - 1][j - 1];
            if (strncasecmp(&a[i - 1], &b[j - 1], 1) != 0) best++;
            best = least(best, cost[i - 1][j] + 1);
            best = least(best, cost[i][j - 1] + 1);
            bool is_swap = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (is_swap) best = least(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][cols];
}

void suggest(suggestion *suggestion, const char *candidate) {
    if (!candidate) return;
    bool is_part = strlen(suggestion->typed) > 2 && strstr(candidate, suggestion->typed);
    size_t found = is_part ? 1 : distance(suggestion->typed, candidate);
    if (suggestion->best && found >= suggestion->distance) return;
    suggestion->best = candidate;
    suggestion->distance = found;
}

static int report_faulty_problem(const char *name, gw_status status, const gw_error *error) {
    buffer path = {0};
    buffer_printf(&path, "problems/%s/problem.txt", name);
    int code = report_error(path.bytes, status, error);
    buffer_free(&path);
    return code;
}

const gw_problem_info *problem_at(gw_problem *handle, size_t index) {
    const char *name = gw_problem_name_at(index);
    if (!name) return NULL;
    gw_error error;
    gw_status status = gw_problem_load(handle, name, NULL, &error);
    if (status != GW_OK) exit(report_faulty_problem(name, status, &error));
    return gw_problem_about(handle);
}

static bool has_number(const char *name, const char *number) {
    const char *dash = name ? strrchr(name, '-') : NULL;
    return dash && strcmp(dash + 1, number) == 0;
}

/* No two of the problems have the same number, even on different judges. */
static const char *find_numbered(gw_problem *handle, const char *number) {
    if (*number < '0' || *number > '9') return NULL;
    for (size_t i = 0; gw_problem_name_at(i); i++) {
        const gw_problem_info *about = problem_at(handle, i);
        if (has_number(about->name, number) || has_number(about->alias, number)) return about->name;
    }
    return NULL;
}

const char *resolve_problem(const char *typed) {
    const gw_puzzle *puzzle = gw_puzzle_find(typed);
    if (puzzle) return puzzle->name;
    gw_problem *handle = need(gw_problem_new(NULL));
    gw_status status = gw_problem_load(handle, typed, NULL, NULL);
    if (status == GW_NO_MEMORY) out_of_memory();
    const char *name =
        status == GW_OK ? gw_problem_about(handle)->name : find_numbered(handle, typed);
    gw_problem_free(handle);
    return name;
}

buffer nearest_problem(const char *typed) {
    gw_problem *handle = need(gw_problem_new(NULL));
    text_list names = {0};
    for (size_t i = 0; gw_problem_name_at(i); i++) {
        const gw_problem_info *about = problem_at(handle, i);
        add_text(&names, about->name);
        if (about->alias) add_text(&names, about->alias);
        add_text(&names, about->title.korean);
    }
    suggestion nearest = {.typed = typed};
    for (size_t i = 0; i < names.count; i++) suggest(&nearest, names.at[i]);
    buffer best = {0};
    buffer_put(&best, nearest.best);
    free_texts(&names);
    gw_problem_free(handle);
    return best;
}

#define DIGITS "0123456789"

typedef struct clues {
    const char *by_number, *by_title;
    bool has_foreign_number; /* beside that title, so it is another problem of the same title */
} clues;

/* A name such as "2206. 벽 부수고 이동하기", "BOJ_2206_bfs" or "blocks". */
static void look_at_name(const char *name, clues *found) {
    enum { FEWEST_DIGITS = 3 };
    const char *titled = strspn(name, DIGITS) == strlen(name) ? NULL : resolve_problem(name);
    bool has_number = false;
    buffer words = {0};
    buffer number = {0};
    for (const char *at = name; *at;) {
        size_t digits = strspn(at, DIGITS);
        if (digits < FEWEST_DIGITS) {
            if (*at != '.') buffer_add(&words, at, 1);
            at++;
            continue;
        }
        buffer_clear(&number);
        buffer_add(&number, at, digits);
        at += digits;
        has_number = true;
        if (!found->by_number)
            found->by_number = resolve_problem(number.bytes + strspn(number.bytes, "0"));
    }
    const char *titled_beside_number = resolve_problem(buffer_text(&words));
    if (!titled && has_number && titled_beside_number) found->has_foreign_number = true;
    if (!found->by_title) found->by_title = titled;
    buffer_free(&words);
    buffer_free(&number);
}

/* The file's own name counts first, and then those of the two folders above it. */
const char *guess_problem(const char *path) {
    enum { MOST_NAMES = 3 };
    buffer whole = absolute_path(path);
    clues found = {0};
    for (int names = 0; names < MOST_NAMES && !found.by_number; names++) {
        char *slash = whole.size > 0 ? strrchr(whole.bytes, '/') : NULL;
        if (!slash) break;
        char *dot = strrchr(slash, '.');
        if (names == 0 && dot && !is_folder(path)) *dot = '\0';
        look_at_name(slash + 1, &found);
        *slash = '\0';
    }
    buffer_free(&whole);
    if (found.by_number) return found.by_number;
    return found.has_foreign_number ? NULL : found.by_title;
}

/* Measures how often `gridwit hint` names the line of a planted mistake first. */
#include "planted.h"

#include <unistd.h>

enum { TOKEN_MISTAKES = 12, REMOVALS = 3, TRIES_EACH = 3 };

static const struct {
    const char *language, *problem, *file;
} solutions[] = {{"Python", "boj-7576", "tests/solutions/tomatoes.py"},
                 {"Java", "boj-16234", "tests/solutions/migration.java"},
                 {"JavaScript", "programmers-67259", "tests/solutions/race_track.js"},
                 {"C", "boj-2573", "problems/boj-2573/plain.c"},
                 {"C++", "boj-2667", "tests/solutions/estates.cpp"}};

typedef struct score {
    int planted, named, cured;
    double seconds;
} score;

/* `hint` compiles a copy elsewhere, so the programs' header is named in full. */
static void write_planted(const char *path, const char *source, const edit *change) {
    static const char include[] = "#include \"../io.h\"";
    size_t skipped = strncmp(source, include, strlen(include)) == 0 ? strlen(include) : 0;
    FILE *file = must(fopen(path, "w"));
    if (skipped > 0) fprintf(file, "#include \"%s/problems/io.h\"", SOURCE_DIR);
    fwrite(source + skipped, 1, change->offset - skipped, file);
    fputs(change->replacement, file);
    fputs(source + change->offset + change->length, file);
    fclose(file);
}

/* An edit that does not compile, or that does no harm, plants no mistake. */
static void try_hint(size_t solution, const char *source, const edit *change, score *sum) {
    char path[512];
    char command[1280];
    snprintf(path, sizeof path, "%s/planted%s", BINARY_DIR, strrchr(solutions[solution].file, '.'));
    snprintf(command, sizeof command, "'%s/gridwit' hint %s '%s' --json", BINARY_DIR,
             solutions[solution].problem, path);
    write_planted(path, source, change);
    double start = now();
    FILE *pipe = must(popen(command, "r")); /* NOLINT(cert-env33-c): our own words */
    char *report = NULL;
    if (getline(&report, &(size_t){0}, pipe) < 0) abort();
    pclose(pipe);
    unlink(path);
    if (!strstr(report, "\"verdict\":\"accepted\"") &&
        !strstr(report, "\"verdict\":\"compile-error\"")) {
        int line = line_of_edit(source, change);
        const char *lines = must(strstr(report, "\"lines\":["));
        bool is_named = strtol(lines + strlen("\"lines\":["), NULL, 10) == line;
        if (!is_named)
            fprintf(stderr, "not named: %s:%d, '%.*s' changed to '%s'\n", solutions[solution].file,
                    line, (int)change->length, source + change->offset, change->replacement);
        sum->planted++;
        sum->named += is_named;
        sum->cured += strstr(report, "\"edit\":{") != NULL;
        sum->seconds += now() - start;
    }
    free(report);
}

/* Evenly spaced ones of a kind. If one plants no mistake, the next is tried. */
static score measure(size_t solution, bool is_removal, int wanted) {
    char source[MOST_SOURCE];
    read_source(solutions[solution].file, source);
    size_t all;
    edit *edits = list_edits(source, &all);
    size_t count = 0;
    for (size_t i = 0; i < all; i++)
        if (edits[i].is_removal == is_removal) edits[count++] = edits[i];
    score sum = {0};
    for (size_t nth = 0; nth < (size_t)wanted; nth++) {
        size_t first = (2 * nth + 1) * count / (2 * (size_t)wanted);
        int before = sum.planted;
        for (size_t i = first; i < count && i < first + TRIES_EACH && sum.planted == before; i++)
            try_hint(solution, source, &edits[i], &sum);
    }
    free(edits);
    return sum;
}

static void print_score(const char *name, score sum) {
    printf("| %s | %d | %d | %d | %.0f |\n", name, sum.planted, sum.named, sum.cured,
           sum.planted > 0 ? sum.seconds / sum.planted : 0);
}

static void add_score(score *total, score part) {
    total->planted += part.planted;
    total->named += part.named;
    total->cured += part.cured;
    total->seconds += part.seconds;
}

void bench_lines(void) {
    heading("The line that hint names",
            "mistakes | planted | named first | with an edit | mean seconds");
    score tokens = {0};
    score removals = {0};
    for (size_t i = 0; i < COUNT(solutions); i++) {
        score own = measure(i, false, TOKEN_MISTAKES);
        print_score(solutions[i].language, own);
        add_score(&tokens, own);
    }
    print_score("a token, in all", tokens);
    for (size_t i = 0; i < COUNT(solutions); i++) add_score(&removals, measure(i, true, REMOVALS));
    print_score("a statement removed", removals);
}

/* Goes through the edits in order. Threads screen batches ahead, which changes only the time. */
#include "judge/hint/hint.h"

#include "judge/languages/build.h"
#include "judge/languages/language.h"

#include <stdlib.h>

enum { MOST_EDITS = 1500, MOST_LONE_EDITS = 100, MOST_JUDGED = 8 };

typedef struct search {
    const stress *failed;
    screen screen;
    edit *edits;
    size_t count, most;
    size_t judged;
} search;

void free_edit(edit *edit) {
    buffer_free(&edit->from);
    buffer_free(&edit->to);
}

static bool take_edit(void *context, const gw_edit *found) {
    search *search = context;
    edit *added = &search->edits[search->count++];
    *added = (edit){.line = (long)found->line, .offset = found->offset};
    buffer_put(&added->from, found->from);
    buffer_put(&added->to, found->to);
    return search->count < search->most;
}

typedef struct share {
    const screen *screen;
    edit *edits;
    size_t count;
    pthread_t thread;
    bool has_thread;
} share;

static void *screen_share(void *context) {
    const share *own = context;
    screen_edits(own->screen, own->edits, own->count);
    return NULL;
}

/* A batch for each thread. Returns the end of those that it has screened. */
static size_t screen_round(search *search, size_t first) {
    size_t threads = search->failed->harness->threads;
    share *shares = need(calloc(threads, sizeof *shares));
    size_t used = 0;
    for (; used < threads && first < search->count; used++) {
        size_t left = search->count - first;
        share *own = &shares[used];
        size_t own_count = left < search->screen.batch_size ? left : search->screen.batch_size;
        *own = (share){&search->screen, search->edits + first, .count = own_count};
        own->has_thread = pthread_create(&own->thread, NULL, screen_share, own) == 0;
        first += own->count;
    }
    for (size_t i = 0; i < used; i++) {
        if (shares[i].has_thread)
            pthread_join(shares[i].thread, NULL);
        else
            screen_share(&shares[i]);
    }
    free(shares);
    return first;
}

static bool is_cure(search *search, const edit *edit) {
    if (!edit->survives || search->judged == MOST_JUDGED) return false;
    search->judged++;
    buffer source = apply_edit(&search->failed->solution, edit);
    stress edited = {.harness = search->failed->harness};
    copy_program(&edited.solution, &search->failed->solution, source.bytes);
    bool passes = passes_suite(&edited);
    close_stress(&edited);
    buffer_free(&source);
    return passes;
}

static void add_line(finding *found, long line) {
    for (size_t i = 0; i < found->line_count; i++)
        if (found->lines[i] == line) return;
    if (found->line_count < MOST_HINTED_LINES) found->lines[found->line_count++] = line;
}

static void take_cure(search *search, size_t index, finding *found) {
    size_t size = search->screen.batch_size;
    size_t end_of_batch = (index / size + 1) * size;
    for (size_t i = index; i < end_of_batch && i < search->count; i++)
        if (search->edits[i].survives) add_line(found, search->edits[i].line);
    found->edits_tried = index + 1;
    found->cure = search->edits[index];
    search->edits[index] = (edit){0};
}

static void look_for_cure(search *search, finding *found) {
    size_t screened = 0;
    for (size_t i = 0; i < search->count && search->judged < MOST_JUDGED; i++) {
        show_progress("trying small edits: %zu of %zu", i, search->count);
        if (i == screened) screened = screen_round(search, i);
        found->edits_tried = i + 1;
        if (!is_cure(search, &search->edits[i])) continue;
        take_cure(search, i, found);
        return;
    }
}

finding search_edits(const stress *failed) {
    const program *solution = &failed->solution;
    search search = {.failed = failed, .edits = need(calloc(MOST_EDITS, sizeof *search.edits))};
    finding found = {.has_searched = open_screen(&search.screen, failed)};
    search.most =
        search.screen.batch_size < solution->language->most_variants ? MOST_LONE_EDITS : MOST_EDITS;
    if (found.has_searched) {
        gw_status status = gw_list_edits(NULL, solution->language->syntax, solution->source.bytes,
                                         solution->source.size, (gw_edit_sink){take_edit, &search});
        if (status == GW_NO_MEMORY) out_of_memory();
        found.has_searched = status == GW_OK;
    }
    look_for_cure(&search, &found);
    for (size_t i = 0; i < search.count; i++) free_edit(&search.edits[i]);
    free(search.edits);
    close_screen(&search.screen);
    return found;
}

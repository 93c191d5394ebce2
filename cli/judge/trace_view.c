#include "judge/trace_view.h"

#include "common/pairing.h"
#include "text/files.h"
#include "text/frame.h"
#include "text/pager.h"
#include "text/sections.h"
#include "text/words.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_CODE = 36, LEAST_WIDTH = 34 };

typedef struct book {
    pairing pairing;
    buffer pages[2 * MOST_PAIRED];
    int own_width;
    buffer heading;
} book;

static void put_grid(buffer *text, const step *s, size_t grid) {
    const snapshot *after = s->after[grid];
    int width = 1;
    for (int i = 0; i < after->rows * after->cols; i++)
        if (display_width(after->cells[i]) > width) width = display_width(after->cells[i]);
    buffer_put_printable(text, after->name, false);
    buffer_put(text, ":\n");
    for (int i = 0; i < after->rows * after->cols; i++) {
        bool is_marked = has_changed(s, grid, i);
        buffer_printf(text, "%c%*s", is_marked ? '[' : ' ', width - display_width(after->cells[i]),
                      "");
        buffer_put_printable(text, after->cells[i], false);
        bool ends_row = (i + 1) % after->cols == 0;
        if (is_marked || !ends_row) buffer_put(text, is_marked ? "]" : " ");
        if (ends_row) buffer_put(text, "\n");
    }
}

static void put_source_line(buffer *text, const program *solution, long number) {
    const char *line = find_line(solution->source.bytes, number);
    line += strspn(line, " \t");
    size_t length = strcspn(line, "\r\n");
    size_t shown = length < LONGEST_CODE ? length : LONGEST_CODE;
    while (shown < length && shown > 0 && (line[shown] & 0xC0) == 0x80) shown--;
    put_words(text, "line %ld", number);
    buffer_put(text, ": ");
    write_printable(buffer_sink(text), line, shown, false);
    buffer_put(text, shown < length ? "...\n" : "\n");
}

static void put_step(buffer *text, const step *s, const program *solution) {
    for (size_t line = 0; line < s->line_count; line++)
        put_source_line(text, solution, s->lines[line]);
    buffer grids = {0};
    buffer one = {0};
    for (size_t grid = 0; grid < s->grid_count; grid++) {
        buffer_clear(&one);
        put_grid(&one, s, grid);
        add_column(&grids, 0, one.bytes);
    }
    buffer_put(text, buffer_text(&grids));
    buffer_free(&grids);
    buffer_free(&one);
}

static void draw_steps(book *b, const trace *t, const program *solution) {
    b->own_width = LEAST_WIDTH;
    for (size_t i = 0; i < b->pairing.page_count; i++) {
        int index = b->pairing.pages[i].step;
        if (index == UNPAIRED) continue;
        put_step(&b->pages[i], &t->steps[index], solution);
        int width = width_of_block(b->pages[i].bytes);
        if (width > b->own_width) b->own_width = width;
    }
}

static void draw_frames(book *b, gw_story *story, const court *court) {
    look look = {.rules = &court->command->rules, .colour = wants_colour(stdout)};
    buffer text = {0};
    for (size_t i = 0; i < b->pairing.page_count; i++) {
        const gw_frame *frame;
        if (b->pairing.pages[i].frame == UNPAIRED || gw_story_next(story, &frame) != GW_OK)
            continue;
        buffer_clear(&text);
        put_frame(&text, frame, &look);
        add_column(&b->pages[i], b->own_width, text.bytes);
    }
    bool has_frames = text.size > 0;
    buffer_clear(&text);
    put_sentence(&b->heading, "Your grids; [ ] has just changed");
    put_sentence(&text, "The right steps");
    if (has_frames) add_column(&b->heading, b->own_width, text.bytes);
    buffer_free(&text);
}

static void put_page(void *context, size_t index, buffer *text) {
    const book *b = context;
    buffer_printf(text, "%s\n%s", b->heading.bytes, buffer_text(&b->pages[index]));
}

static void present(book *b) {
    buffer text = {0};
    pages all = {.count = b->pairing.page_count, .put_page = put_page, .context = b};
    for (size_t i = 0; i < all.count; i++) {
        buffer_clear(&text);
        put_page(b, i, &text);
        if (width_of_block(text.bytes) > all.width) all.width = width_of_block(text.bytes);
        if (height_of_block(text.bytes) > all.height) all.height = height_of_block(text.bytes);
    }
    buffer_clear(&text);
    if (!page_through(all)) {
        buffer_put(&text, b->heading.bytes);
        for (size_t i = 0; i < all.count; i++)
            buffer_printf(&text, "\n%s", buffer_text(&b->pages[i]));
    }
    print_buffer(&text);
    buffer_free(&text);
}

void show_trace(const trace *t, const court *court, const program *solution) {
    book *b = need(calloc(1, sizeof *b));
    gw_story *story = new_story(NULL);
    gw_problem_start_story(court->problem.handle, story, NULL); /* a user's own problem has none */
    pair_with_frames(&b->pairing, t, story);
    draw_steps(b, t, solution);
    draw_frames(b, story, court);
    gw_story_free(story);
    if (t->step_count > 0) present(b);

    buffer text = {0};
    if (t->step_count == 0)
        put_sentence(&text, "No variable with the shape of the grid was changed.");
    if (t->is_cut || t->step_count > MOST_PAIRED)
        put_heading(&text, "The trace ends here, since it is too long to follow.");
    buffer_put(&text, "\n");
    print_buffer(&text);
    buffer_free(&text);
    for (size_t i = 0; i < b->pairing.page_count; i++) buffer_free(&b->pages[i]);
    buffer_free(&b->heading);
    free(b);
}

/* Each column is made as a block of lines. They are put side by side until the screen is full, and
 * the rest go on below, beside the members' names again. */
#include "judge/many/table.h"

#include "judge/many/members.h"
#include "system/messages.h"
#include "text/sections.h"

#include <stdlib.h>
#include <string.h>

typedef struct table {
    const submissions *submissions;
    text_list owners;            /* the member of each submission */
    text_list members, problems; /* its rows and its columns */
    bool has_shared_cell;        /* one that stands for several files */
} table;

typedef struct cell {
    size_t files, accepted;
    const char *verdict; /* accepted if any file is, or else that of the last */
} cell;

static cell cell_at(const table *table, const char *member, const char *problem) {
    cell cell = {0};
    for (size_t i = 0; i < table->submissions->count; i++) {
        const submission *submission = &table->submissions->at[i];
        if (strcmp(table->owners.at[i], member) != 0) continue;
        if (strcmp(submission->problem, problem) != 0) continue;
        if (cell.accepted == 0) cell.verdict = submission->verdict;
        cell.files++;
        cell.accepted += submission->is_accepted;
    }
    return cell;
}

static buffer column_of_names(const table *table) {
    buffer column = {0};
    put_sentence(&column, "folder");
    for (size_t i = 0; i < table->members.count; i++) {
        buffer_put_printable(&column, table->members.at[i], false);
        buffer_put(&column, "\n");
    }
    return column;
}

static buffer column_of_totals(const table *table) {
    buffer column = {0};
    put_sentence(&column, "solved");
    for (size_t i = 0; i < table->members.count; i++) {
        size_t solved = 0;
        for (size_t j = 0; j < table->problems.count; j++)
            solved += cell_at(table, table->members.at[i], table->problems.at[j]).accepted > 0;
        buffer_printf(&column, "%zu/%zu\n", solved, table->problems.count);
    }
    return column;
}

static buffer column_of_problem(table *table, const char *problem) {
    buffer column = {0};
    buffer_printf(&column, "%s\n", problem);
    for (size_t i = 0; i < table->members.count; i++) {
        cell cell = cell_at(table, table->members.at[i], problem);
        buffer_put(&column, cell.files > 0 ? translate(cell.verdict) : "-");
        if (cell.files > 1) {
            buffer_printf(&column, " %zu/%zu", cell.accepted, cell.files);
            table->has_shared_cell = true;
        }
        buffer_put(&column, "\n");
    }
    return column;
}

static int screen_width(void) {
    enum { USUAL_WIDTH = 100 };
    int width;
    int height;
    return is_terminal(stdout) && get_terminal_size(&width, &height) ? width : USUAL_WIDTH;
}

/* False, with the block as it was, if the column would make it too wide. */
static bool try_column(buffer *block, const buffer *column, int most_width) {
    buffer wider = {0};
    buffer_put(&wider, block->bytes);
    add_column(&wider, 0, column->bytes);
    bool fits = width_of_block(wider.bytes) <= most_width;
    buffer_free(fits ? block : &wider);
    if (fits) *block = wider;
    return fits;
}

static void put_block(buffer *text, buffer *block) {
    buffer_printf(text, "\n%s", block->bytes);
    buffer_free(block);
}

static void put_columns(buffer *text, table *table) {
    int most_width = screen_width();
    buffer block = column_of_names(table);
    buffer totals = column_of_totals(table);
    add_column(&block, 0, totals.bytes);
    buffer_free(&totals);
    for (size_t i = 0; i < table->problems.count; i++) {
        buffer column = column_of_problem(table, table->problems.at[i]);
        if (!try_column(&block, &column, most_width)) {
            put_block(text, &block);
            block = column_of_names(table);
            add_column(&block, 0, column.bytes);
        }
        buffer_free(&column);
    }
    put_block(text, &block);
}

/* By their judges, and then by their numbers, where the shorter is the smaller. */
static int compare_problems(const void *a, const void *b) {
    const char *first = *(char *const *)a;
    const char *second = *(char *const *)b;
    int order = strncmp(first, second, strcspn(first, "-") + 1);
    if (order == 0) order = (int)strlen(first) - (int)strlen(second);
    return order != 0 ? order : strcmp(first, second);
}

static void add_once(text_list *list, const char *text) {
    if (!has_text(list, text)) add_text(list, text);
}

static void put_table(buffer *text, table *table) {
    qsort(table->problems.at, table->problems.count, sizeof *table->problems.at, compare_problems);
    put_columns(text, table);
    if (!table->has_shared_cell) return;
    buffer_put(text, "\n");
    put_sentence(text, "After a verdict, 1/2 means that one of two files was accepted.");
}

void put_group_table(buffer *text, const submissions *submissions) {
    table table = {.submissions = submissions, .owners = find_members(submissions)};
    for (size_t i = 0; i < table.owners.count; i++) {
        if (!*table.owners.at[i]) continue;
        add_once(&table.members, table.owners.at[i]);
        add_once(&table.problems, submissions->at[i].problem);
    }
    if (table.problems.count > 0) put_table(text, &table);
    free_texts(&table.owners);
    free_texts(&table.members);
    free_texts(&table.problems);
}

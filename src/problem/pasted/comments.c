/* People keep inputs in the comments of their solutions. They also comment out a row or an old
 * test, so comments are read only where nothing else can be meant: in a program, and in a text that
 * holds no input outside them. */
#include "problem/pasted/pasted.h"

/* Walks through the text, and cuts each line in two. One of the two may be empty. */
typedef struct cutter {
    const gw_paste *paste;
    gw_text_window window;
    const char *closer; /* of the comment of several lines that is open, or NULL */
    size_t margin;      /* the offset in a line of the stars that may run down its side */
    gw_slice line, code, comment;
} cutter;

/* NULL if the text lacks it. */
static const char *find_mark(gw_slice text, const char *mark) {
    for (; text.at < text.end; text.at++)
        if (*text.at == *mark && gw_starts_with(text, mark)) return text.at;
    return NULL;
}

/* Where '#' is a wall, a row of it is packed or evenly spaced, and `# ###` is neither. */
static bool is_row_of_symbols(const gw_paste *paste, gw_slice line) {
    uint32_t first = gw_first_char(line);
    if (first >= GW_ASCII_SIZE || !paste->is_symbol[first]) return false;
    gw_row_layout layout = {.separator = gw_find_separator(line, false)};
    gw_cells cells = gw_cells_of(gw_strip_comment(line), &layout);
    for (gw_cell_text cell; gw_next_cell(&cells, &cell);) {
        bool is_foreign = gw_is_one_of(gw_first_char(cell.label), "0123456789()[]{}");
        if (is_foreign || gw_count_chars(cell.label) > 1) return false;
    }
    return true;
}

/* The line after the mark that it starts with, or else all of it. */
static gw_slice skip_mark(const gw_paste *paste, gw_slice line, const char *mark) {
    gw_slice rest = gw_skip_blanks(line);
    if (!gw_starts_with(rest, mark) || is_row_of_symbols(paste, rest)) return line;
    return gw_skip(rest, mark);
}

/* Whether the line is a spreadsheet's row that starts with an error, such as #DIV/0! or #N/A. */
static bool is_row_with_error(const gw_paste *paste, gw_slice line) {
    if (!gw_starts_with(line, "#")) return false;
    gw_row_layout layout = {.separator = gw_find_separator(line, false)};
    gw_cells cells = gw_cells_of(line, &layout);
    gw_cell_text first;
    gw_next_cell(&cells, &first);
    gw_slice error = gw_skip(first.label, "#");
    bool is_error = gw_is_upper(gw_first_char(error)) && gw_count_values(paste, error) == 0;
    return is_error && layout.separator > GW_SPACE && gw_count_values(paste, cells.rest) > 0;
}

static gw_slice skip_line_mark(const gw_paste *paste, gw_slice line) {
    if (is_row_with_error(paste, line)) return line;
    gw_slice rest = skip_mark(paste, line, "//");
    return rest.at > line.at ? rest : skip_mark(paste, line, "#");
}

bool gw_is_comment_line(const gw_paste *paste, gw_slice line) {
    return skip_line_mark(paste, line).at > line.at;
}

static void close_comment(cutter *cut) {
    const char *end = find_mark(cut->comment, cut->closer);
    if (!end) return;
    cut->comment.end = end;
    cut->closer = NULL;
}

static void open_comment(cutter *cut) {
    static const struct {
        const char *opener, *closer;
    } kinds[] = {{"/*", "*/"}, {"\"\"\"", "\"\"\""}, {"'''", "'''"}};
    for (size_t i = 0; i < GW_COUNT(kinds); i++) {
        const char *start = find_mark(cut->line, kinds[i].opener);
        if (!start) continue;
        cut->code.end = start;
        cut->comment.at = start + strlen(kinds[i].opener);
        cut->closer = kinds[i].closer;
        cut->margin = gw_length(cut->code) + 1;
        close_comment(cut);
        return;
    }
}

static bool cut_next_line(cutter *cut) {
    gw_line line = gw_peek_line(&cut->window, 0, gw_length(cut->window.text) + 1);
    gw_consume(&cut->window, line.next);
    bool follows_values = cut->comment.at && gw_count_values(cut->paste, cut->comment) > 0;
    cut->line = line.text;
    cut->code = (gw_slice){line.text.at, line.text.at};
    cut->comment = line.text;
    if (cut->closer) {
        close_comment(cut);
        gw_slice content = gw_skip_blanks(cut->comment);
        bool is_in_margin = (size_t)(content.at - line.text.at) == cut->margin;
        if (is_in_margin && gw_starts_with(content, "* "))
            cut->comment.at = content.at + 1;
        else
            cut->comment = skip_line_mark(cut->paste, skip_mark(cut->paste, cut->comment, "*"));
    } else if (follows_values && gw_starts_with(line.text, "# ")) {
        cut->comment.at++; /* even where it looks like a row that starts with a wall */
    } else if (gw_is_comment_line(cut->paste, line.text)) {
        cut->comment = skip_line_mark(cut->paste, line.text);
    } else {
        cut->code = line.text;
        cut->comment.at = line.text.end;
        open_comment(cut);
    }
    return line.exists;
}

static bool is_statement(gw_slice code) {
    static const char *const keywords[] = {"if ",    "if(",  "for ",    "for(",   "while ",
                                           "while(", "def ", "return ", "import "};
    for (size_t i = 0; i < GW_COUNT(keywords); i++)
        if (gw_starts_with(gw_skip_blanks(code), keywords[i])) return true;
    return false;
}

/* What the code or the comments have shown so far. */
typedef struct evidence {
    bool has_input;
    bool follows_values; /* but for blank lines */
} evidence;

static void examine(cutter *cut, gw_slice part, evidence *seen) {
    if (seen->has_input || gw_length(gw_trim(part)) == 0) return;
    gw_text_window window = cut->window;
    window.text = part;
    gw_list list = gw_find_list(&window, 0, false, &(gw_sizes){0});
    bool has_values = list.kind != GW_NO_LIST || gw_count_values(cut->paste, part) > 0;
    seen->has_input = gw_holds_board(list.kind) || (has_values && seen->follows_values);
    seen->follows_values = has_values;
}

/* Each character becomes a blank of as many bytes, so that offsets and columns both stay. */
static void blank_out(gw_paste *paste, gw_slice part) {
    static const char *const blanks[] = {"", " ", "\xC2\xA0", "\xE3\x80\x80", "\xE3\x80\x80 "};
    while (part.at < part.end) {
        size_t offset = (size_t)(part.at - paste->text.at);
        gw_take_char(&part);
        size_t length = (size_t)(part.at - paste->text.at) - offset;
        memcpy(paste->text.at + offset, blanks[length], length);
    }
}

void gw_uncover_comments(gw_paste *paste) {
    const cutter start = {.paste = paste, .window = paste->reader.window};
    evidence in_code = {0};
    evidence in_comments = {0};
    bool is_program = false;
    for (cutter cut = start; cut_next_line(&cut);) {
        is_program |= is_statement(cut.code);
        examine(&cut, cut.code, &in_code);
        examine(&cut, cut.comment, &in_comments);
    }
    if (!in_comments.has_input || (in_code.has_input && !is_program)) return;

    paste->is_program = is_program;
    if (in_code.has_input)
        gw_tell(&paste->reader.doubts, GW_DOUBT_COMMENTS, "only the program's comments were read");
    for (cutter cut = start; cut_next_line(&cut);) {
        blank_out(paste, (gw_slice){cut.line.at, cut.comment.at});
        blank_out(paste, (gw_slice){cut.comment.end, cut.line.end});
    }
}

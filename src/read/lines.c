#include "read/reader.h"

static bool starts_with_any(gw_slice line, const char *const *prefixes) {
    for (; *prefixes; prefixes++)
        if (gw_starts_with(line, *prefixes)) return true;
    return false;
}

static bool is_all(gw_slice line, const char *ascii) {
    while (line.at < line.end && gw_is_one_of((uint8_t)*line.at, ascii)) line.at++;
    return line.at == line.end;
}

static bool is_name_char(char c) {
    return gw_is_letter((uint8_t)c) || gw_is_digit((uint8_t)c) || c == '_';
}

static bool is_code_fence(gw_slice line) {
    if (!gw_starts_with(line, "```") && !gw_starts_with(line, "~~~")) return false;
    for (char mark = *line.at; line.at < line.end && *line.at == mark;) line.at++;
    line = gw_skip_blanks(line);
    while (line.at < line.end && (is_name_char(*line.at) || *line.at == '+')) line.at++;
    return line.at == line.end;
}

gw_line_kind gw_classify(gw_slice line) {
    static const char *const outputs[] = {
        "예제 출력", "기댓값", "입출력 예 설명", "Output", "Sample Output", "Explanation", NULL};
    static const char *const titles[] = {"예제 입력", "입력값",       "입출력 예", "테스트 ",
                                         "Input",     "Sample Input", "Example",   NULL};
    if (line.at == line.end) return GW_BLANK;
    if (is_code_fence(line)) return GW_CODE_FENCE;

    /* The start of the line, less Markdown's marks, and with its blanks made plain. */
    char start[32];
    size_t length = 0;
    if (gw_starts_with(line, "**") || gw_starts_with(line, "#"))
        while (line.at < line.end && gw_is_one_of((uint8_t)*line.at, "#* ")) line.at++;
    while (line.at < line.end && length + 4 <= sizeof start) {
        uint32_t c = gw_take_char(&line);
        length += gw_encode_char(gw_is_blank(c) ? ' ' : c, start + length);
    }
    gw_slice words = {start, start + length};
    return starts_with_any(words, outputs)  ? GW_OUTPUT
           : starts_with_any(words, titles) ? GW_TITLE
                                            : GW_CONTENT;
}

bool gw_parse_header(const gw_reader *reader, gw_slice line, gw_sizes *header) {
    size_t wanted = reader->notation->header == GW_COLS_ROWS_PRICES ? 3 : 2;
    for (header->count = 0; header->count < wanted; header->count++) {
        bool negative = gw_starts_with(line, "-");
        line.at += negative;
        if (!gw_take_number(&line, &header->at[header->count])) return false;
        if (negative) header->at[header->count] = 0; /* as wrong, and refused the same way */
        if (line.at < line.end && !gw_is_blank(gw_first_char(line))) return false;
        line = gw_skip_blanks(line);
    }
    return line.at == line.end;
}

/* Whether what follows a bracket could begin an array, and is not a cell of a row. */
static bool opens_array(gw_slice after) {
    uint32_t next = gw_first_char(gw_skip_blanks(after));
    return !next || next >= 0x80 || is_name_char((char)next) || gw_is_one_of(next, "\"'[{.*#-/");
}

/* Whether the text before a bracket could lead to an array. */
static bool leads_in(gw_slice before, char bracket) {
    gw_slice trimmed = gw_trim(before);
    if (trimmed.at == trimmed.end || before.end[-1] == '\t') return true;
    if (gw_classify(trimmed) == GW_TITLE) return true;
    char last = trimmed.end[-1];
    if (gw_is_one_of((uint8_t)last, "=(,:|`]>")) return true;
    if (gw_is_digit((uint8_t)last)) return trimmed.end != before.end;
    return bracket == '{' && gw_contains(trimmed, '<') && gw_contains(trimmed, '>');
}

static bool is_json_key(gw_slice text) {
    text = gw_skip_blanks(text);
    if (!gw_starts_with(text, "\"")) return false;
    for (text.at++; text.at < text.end && is_name_char(*text.at);) text.at++;
    return gw_starts_with(text, "\":");
}

/* Consumes the brackets of a type or a subscript, as in int[][] and List[List[int]]. */
static void skip_subscripts(gw_slice *rest) {
    for (size_t depth = 0; rest->at < rest->end && (depth || *rest->at == '['); rest->at++)
        depth += (size_t)((*rest->at == '[') - (*rest->at == ']'));
}

const char *gw_find_array(gw_slice line, gw_sizes *sizes) {
    for (gw_slice rest = line; rest.at < rest.end;) {
        const char *at = rest.at;
        bool in_name = at > line.at && is_name_char(at[-1]);
        uint64_t number;
        if (!in_name && gw_take_number(&rest, &number)) {
            if (rest.at < rest.end && (is_name_char(*rest.at) || *rest.at == '>')) continue;
            if (sizes->count == 2) sizes->at[0] = sizes->at[--sizes->count];
            sizes->at[sizes->count++] = number;
        } else if (*at == '[' && at > line.at && (in_name || gw_starts_with(rest, "[]"))) {
            skip_subscripts(&rest);
        } else if (rest.at++, *at == '[' || (*at == '{' && !is_json_key(rest))) {
            bool empty = at == line.at && gw_length(rest) == 1 && *rest.at == *at + 2;
            if (empty || (opens_array(rest) && leads_in((gw_slice){line.at, at}, *at))) return at;
            return NULL;
        }
    }
    return NULL;
}

bool gw_is_comment(gw_slice line) {
    if (gw_starts_with(line, "//") || gw_starts_with(line, "/*")) return true;
    if (!gw_starts_with(line, "# ")) return false;
    /* A row of separated cells may start with a wall too, but a comment has a longer word. */
    for (size_t word = 0; line.at < line.end;) {
        word = gw_is_blank(gw_first_char(line)) ? 0 : word + 1;
        gw_take_glyph(&line);
        if (word > 1) return true;
    }
    return false;
}

bool gw_is_code(gw_slice line) {
    if (is_all(line, ")]};, ")) return true;
    if (!gw_is_letter((uint8_t)*line.at)) return false;
    for (const char *at = line.at + 1; at < line.end; at++) {
        bool assigns =
            *at == '=' && (at[-1] == ' ' || (at + 1 < line.end && gw_is_digit((uint8_t)at[1])));
        bool calls = *at == '(' && at - line.at >= 3 && is_name_char(at[-1]);
        if (assigns || calls) return true;
    }
    return false;
}

bool gw_is_table_rule(gw_slice line) {
    return gw_contains(line, '|') && gw_contains(line, '-') && is_all(line, "|-: ") &&
           gw_length(line) >= 5;
}

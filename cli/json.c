/* An answer can list millions of cells, so it is streamed; Jansson encodes the strings. */
#include "json.h"

#include <string.h>

static int dump_to_sink(const char *bytes, size_t size, void *context) {
    const gw_sink *sink = context;
    return sink->write(sink->context, bytes, size) ? 0 : -1;
}

void put_json_line(buffer *to, json_t *value) {
    gw_sink sink = buffer_sink(to);
    if (json_dump_callback(need(value), dump_to_sink, &sink, JSON_COMPACT) != 0) out_of_memory();
    buffer_put(to, "\n");
    json_decref(value);
}

typedef struct stream {
    gw_sink sink;
    gw_status status;
    buffer text; /* the string being gathered */
} stream;

static void put_bytes(stream *out, const char *bytes, size_t size) {
    if (out->status == GW_OK && !out->sink.write(out->sink.context, bytes, size))
        out->status = GW_IO_ERROR;
}

static void put(stream *out, const char *text) {
    put_bytes(out, text, strlen(text));
}

static void put_number(stream *out, const char *before, int64_t number) {
    char digits[24], *end = digits + sizeof digits, *start = end;
    for (uint64_t rest = (uint64_t)(number < 0 ? -number : number); rest || start == end;
         rest /= 10)
        *--start = (char)('0' + rest % 10);
    if (number < 0) *--start = '-';
    put(out, before);
    put_bytes(out, start, (size_t)(end - start));
}

static bool gather(void *context, const char *bytes, size_t size) {
    stream *out = context;
    if (!buffer_try_add(&out->text, bytes, size)) out->status = GW_NO_MEMORY;
    return out->status == GW_OK;
}

static void gather_label(stream *out, const gw_board *board, gw_cell cell) {
    gw_scratch scratch;
    const char *label = gw_board_label(board, cell, scratch);
    gather(out, label, strlen(label));
}

static void put_gathered(stream *out, const char *before) {
    put(out, before);
    json_t *string = json_stringn_nocheck(buffer_text(&out->text), out->text.size);
    if (!string) out->status = GW_NO_MEMORY;
    if (out->status == GW_OK &&
        json_dump_callback(string, dump_to_sink, &out->sink, JSON_ENCODE_ANY) != 0)
        out->status = GW_IO_ERROR;
    json_decref(string);
    buffer_clear(&out->text);
}

static void put_pos(stream *out, const char *before, gw_pos pos) {
    put(out, before);
    put_number(out, "[", pos.row);
    put_number(out, ",", pos.col);
    put(out, "]");
}

static void put_cells(stream *out, const char *before, const gw_pos *cells, size_t count) {
    put(out, before);
    put(out, "[");
    for (size_t i = 0; i < count; i++) put_pos(out, i ? "," : "", cells[i]);
    put(out, "]");
}

static void put_board(stream *out, const gw_board *board, bool numeric, bool packed) {
    for (int32_t row = 0; row < gw_board_rows(board); row++) {
        put(out, row ? "," : "[");
        for (int32_t col = 0; col < gw_board_cols(board); col++) {
            gw_cell cell = gw_board_get(board, row, col);
            if (numeric && gw_number_of(cell) >= 0) {
                put_number(out, col ? "," : "[", gw_number_of(cell));
                continue;
            }
            gather_label(out, board, cell);
            if (!packed) put_gathered(out, col ? "," : "[");
        }
        if (packed)
            put_gathered(out, "");
        else
            put(out, "]");
    }
    put(out, "]");
}

json_t *json_board(const gw_board *board, bool numeric) {
    buffer text = {0};
    stream out = {.sink = buffer_sink(&text)};
    put_board(&out, board, numeric, !numeric && gw_board_is_packed(board));
    json_t *value = need(json_loads(text.bytes, 0, NULL));
    buffer_free(&out.text);
    buffer_free(&text);
    return value;
}

static void put_moves(stream *out, const gw_board *board, const gw_answer *answer) {
    static const char *const statuses[] = {"solvable", "impossible", "unknown"};
    put(out, ",\"status\":\"");
    put(out, statuses[answer->outcome]);
    put(out, "\",\"moves\":[");
    for (size_t i = 0; i < answer->move_count; i++) {
        gather_label(out, board, answer->labels[i]);
        put_gathered(out, i ? ",{\"label\":" : "{\"label\":");
        put_pos(out, ",\"from\":", answer->moves[i].from);
        put_pos(out, ",\"to\":", answer->moves[i].to);
        put_cells(out, ",\"path\":", answer->paths[i].cells, answer->paths[i].length);
        put(out, "}");
    }
    put(out, "]");
}

static void put_cascade(stream *out, bool numeric, const gw_board *start, const gw_answer *answer) {
    put_number(out, ",\"cleared\":", (int64_t)answer->cleared);
    put(out, ",\"rounds\":[");
    for (size_t i = 0; i < answer->round_count; i++)
        put_number(out, i ? "," : "", answer->rounds[i]);
    put(out, "]");
    put(out, ",\"board\":");
    put_board(out, answer->board, numeric, !numeric && gw_board_is_packed(start));
}

static void put_fence(stream *out, const gw_rules *rules, const gw_answer *answer) {
    put(out, answer->outcome == GW_SOLVED ? ",\"safe\":true" : ",\"safe\":false");
    if (answer->outcome != GW_SOLVED) return;
    put_cells(out, ",\"fences\":", answer->fences, answer->fence_count);
    put_number(out, ",\"cost\":", (int64_t)answer->cost);
    if (!rules->certificate) return;
    put(out, ",\"paths\":[");
    for (size_t i = 0; i < answer->path_count; i++) {
        put_cells(out, i ? ",{\"cells\":" : "{\"cells\":", answer->paths[i].cells,
                  answer->paths[i].length);
        put_number(out, ",\"amount\":", (int64_t)answer->paths[i].amount);
        put(out, "}");
    }
    put(out, "]");
}

gw_status write_json_answer(gw_sink sink, gw_solver *solver, const gw_rules *rules,
                            const gw_board *board, const gw_answer *answer) {
    stream out = {.sink = sink};
    put_number(&out, "{\"rows\":", gw_board_rows(board));
    put_number(&out, ",\"cols\":", gw_board_cols(board));
    if (gw_write_answer(solver, (gw_sink){gather, &out}) == GW_OK)
        out.text.size--; /* the last newline */
    put_gathered(&out, ",\"answer\":");
    switch (rules->puzzle->kind) {
    case GW_LINK:
    case GW_SHISEN: put_moves(&out, board, answer); break;
    case GW_CASCADE: put_cascade(&out, rules->puzzle->numeric, board, answer); break;
    case GW_FENCE: put_fence(&out, rules, answer); break;
    case GW_REGIONS:
        put_number(&out, ",\"count\":", (int64_t)answer->region_count);
        put_number(&out, ",\"largest\":", (int64_t)answer->largest);
    }
    put(&out, "}\n");
    buffer_free(&out.text);
    return out.status;
}

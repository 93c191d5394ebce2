#include "text/json.h"

#include <stdlib.h>
#include <string.h>

static void put_packed_row(json *out, const gw_board *board, int32_t row) {
    gw_sink string = json_open_string(out, NULL);
    for (int32_t col = 0; col < gw_board_cols(board); col++) {
        gw_scratch scratch;
        const char *label = gw_board_label(board, gw_board_get(board, row, col), scratch);
        string.write(string.context, label, strlen(label));
    }
    json_close_string(out);
}

/* A number that is negative or large is a label, and so is a wall. */
static void put_cell(json *out, const gw_board *board, gw_cell cell, bool numeric) {
    if (numeric && gw_number_of(cell) >= 0) {
        json_number(out, NULL, gw_number_of(cell));
        return;
    }
    gw_scratch scratch;
    const char *label = gw_board_label(board, cell, scratch);
    char *end = NULL;
    long long number = numeric ? strtoll(label, &end, 10) : 0;
    if (numeric && end > label && *end == '\0')
        json_number(out, NULL, number);
    else
        json_string(out, NULL, label);
}

void json_board_rows(json *out, const char *key, const gw_board *board, bool numeric,
                     const gw_board *original) {
    bool packed = !numeric && gw_board_is_packed(original);
    json_open_array(out, key);
    for (int32_t row = 0; row < gw_board_rows(board); row++) {
        if (packed) {
            put_packed_row(out, board, row);
            continue;
        }
        json_open_array(out, NULL);
        for (int32_t col = 0; col < gw_board_cols(board); col++)
            put_cell(out, board, gw_board_get(board, row, col), numeric);
        json_close_array(out);
    }
    json_close_array(out);
}

static void put_moves(json *out, const gw_board *board, const gw_answer *answer) {
    json_outcome(out, "status", answer->outcome);
    json_open_array(out, "moves");
    for (size_t i = 0; i < answer->move_count; i++) {
        gw_scratch scratch;
        json_open_object(out, NULL);
        json_string(out, "label", gw_board_label(board, answer->labels[i], scratch));
        json_move_ends(out, answer->moves[i]);
        json_cells(out, "path", answer->paths[i].cells, answer->paths[i].length);
        json_close_object(out);
    }
    json_close_array(out);
}

static void put_cascade(json *out, bool numeric, const gw_board *start, const gw_answer *answer) {
    json_number(out, "cleared", (int64_t)answer->cleared);
    json_numbers(out, "rounds", answer->rounds, answer->round_count);
    json_board_rows(out, "board", answer->board, numeric, start);
}

static void put_fence(json *out, const gw_rules *rules, const gw_answer *answer) {
    json_bool(out, "safe", answer->outcome == GW_SOLVED);
    if (answer->outcome != GW_SOLVED) return;
    json_cells(out, "fences", answer->fences, answer->fence_count);
    json_number(out, "cost", (int64_t)answer->cost);
    if (rules->certificate) json_paths(out, "paths", answer->paths, answer->path_count);
}

gw_status write_json_answer(gw_sink sink, gw_solver *solver, const gw_rules *rules,
                            const gw_board *board, const gw_answer *answer) {
    json out;
    json_start(&out, sink);
    json_open_object(&out, NULL);
    json_number(&out, "rows", gw_board_rows(board));
    json_number(&out, "cols", gw_board_cols(board));
    gw_write_answer(solver, json_open_lines(&out, "answer"));
    json_close_string(&out);
    switch (rules->puzzle->kind) {
    case GW_LINK:
    case GW_SHISEN: put_moves(&out, board, answer); break;
    case GW_CASCADE: put_cascade(&out, rules->puzzle->numeric, board, answer); break;
    case GW_FENCE: put_fence(&out, rules, answer); break;
    case GW_REGIONS:
        json_number(&out, "count", (int64_t)answer->region_count);
        json_number(&out, "largest", (int64_t)answer->largest);
        break;
    }
    json_close_object(&out);
    return json_finish_line(&out) ? GW_OK : GW_IO_ERROR;
}

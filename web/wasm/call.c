#include "call.h"

#include <stdlib.h>
#include <string.h>

const char *take_text(call *call) {
    if (call->next >= call->end) return "";
    const char *text = call->next;
    call->next += strlen(text) + 1;
    return text;
}

const char *take_optional_text(call *call) {
    const char *text = take_text(call);
    return *text ? text : NULL;
}

int64_t take_number(call *call) {
    return (int64_t)strtoull(take_text(call), NULL, 10);
}

void *take_handle(call *call) {
    return (void *)(uintptr_t)take_number(call); /* NOLINT(performance-no-int-to-ptr) */
}

void put_handle(json *out, const void *handle) {
    json_number(out, "result", (int64_t)(uintptr_t)handle);
}

gw_status take_board(call *call) {
    const char *text = take_text(call);
    GW_TRY(gw_parse_board(call->rules.puzzle, text, strlen(text), call->board, &call->error));
    size_t cells = (size_t)gw_board_rows(call->board) * (size_t)gw_board_cols(call->board);
    if (call->prices && call->price_count != cells)
        return refuse(call, GW_BAD_REQUEST, "there must be one price for each cell");
    return GW_OK;
}

static gw_status take_prices(call *call) {
    call->price_count = (size_t)take_number(call);
    free(call->prices);
    call->prices = calloc(call->price_count + 1, sizeof *call->prices);
    GW_NEED(call->prices);
    for (size_t i = 0; i < call->price_count; i++) call->prices[i] = (uint32_t)take_number(call);
    call->rules.prices = call->prices;
    return GW_OK;
}

/* The prices and the edge have no text form in the library. */
static gw_status take_rule(call *call, const char *name) {
    bool is_fence = call->rules.puzzle->kind == GW_FENCE;
    if (is_fence && strcmp(name, "prices") == 0) return take_prices(call);
    const char *value = take_text(call);
    if (!is_fence || strcmp(name, "edge") != 0)
        return gw_rules_set(&call->rules, name, value, &call->error);
    call->rules.edge = strcmp(value, "yes") == 0;
    if (call->rules.edge || strcmp(value, "no") == 0) return GW_OK;
    return refuse(call, GW_BAD_REQUEST, "edge must be one of no|yes");
}

gw_status take_rules(call *call, const gw_puzzle *puzzle) {
    call->rules = gw_default_rules(puzzle);
    for (const char *name = take_text(call); *name; name = take_text(call))
        GW_TRY(take_rule(call, name));
    return gw_rules_check(&call->rules, &call->error);
}

gw_status take_no_rules(call *call) {
    if (!take_optional_text(call)) return GW_OK;
    return refuse(call, GW_BAD_REQUEST, "only a puzzle has rules to change");
}

void put_note(json *out, gw_words note) {
    put_known(out, "note", note.english);
    put_known(out, "koreanNote", note.korean);
}

void put_known(json *out, const char *key, const char *text) {
    if (text) json_string(out, key, text);
}

void put_board(json *out, const char *key, const gw_board *board) {
    int32_t rows = gw_board_rows(board);
    int32_t cols = gw_board_cols(board);
    json_open_object(out, key);
    json_number(out, "rows", rows);
    json_number(out, "cols", cols);
    json_open_array(out, "cells");
    for (int32_t i = 0; i < rows * cols; i++) {
        gw_scratch scratch;
        gw_cell cell = gw_board_get(board, i / cols, i % cols);
        json_string(out, NULL, cell == GW_EMPTY ? "." : gw_board_label(board, cell, scratch));
    }
    json_close_array(out);
    size_t count;
    const uint32_t *extras = gw_board_extras(board, &count);
    json_numbers(out, "extras", extras, count);
    json_close_object(out);
}

void put_move(json *out, const char *key, gw_move move) {
    json_open_object(out, key);
    json_move_ends(out, move);
    json_close_object(out);
}

void put_moves(json *out, const gw_move *moves, size_t count) {
    json_open_array(out, "moves");
    for (size_t i = 0; i < count; i++) put_move(out, NULL, moves[i]);
    json_close_array(out);
}

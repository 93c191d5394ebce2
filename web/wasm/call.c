#include "call.h"

#include <stdlib.h>
#include <string.h>

const char *take_text(call *c) {
    if (c->next >= c->end) return "";
    const char *text = c->next;
    c->next += strlen(text) + 1;
    return text;
}

const char *take_optional_text(call *c) {
    const char *text = take_text(c);
    return *text ? text : NULL;
}

int64_t take_number(call *c) {
    return (int64_t)strtoull(take_text(c), NULL, 10);
}

void *take_handle(call *c) {
    return (void *)(uintptr_t)take_number(c); /* NOLINT(performance-no-int-to-ptr) */
}

void put_handle(json *out, const void *handle) {
    json_number(out, "result", (int64_t)(uintptr_t)handle);
}

gw_status take_board(call *c) {
    const char *text = take_text(c);
    TRY(gw_parse_board(c->rules.puzzle, text, strlen(text), c->board, &c->error));
    size_t cells = (size_t)gw_board_rows(c->board) * (size_t)gw_board_cols(c->board);
    if (c->prices && c->price_count != cells)
        return refuse(c, GW_BAD_REQUEST, "there must be one price for each cell");
    return GW_OK;
}

static gw_status take_prices(call *c) {
    c->price_count = (size_t)take_number(c);
    free(c->prices);
    c->prices = calloc(c->price_count + 1, sizeof *c->prices);
    if (!c->prices) return GW_NO_MEMORY;
    for (size_t i = 0; i < c->price_count; i++) c->prices[i] = (uint32_t)take_number(c);
    c->rules.prices = c->prices;
    return GW_OK;
}

/* The prices and the edge have no text form in the library. */
static gw_status take_rule(call *c, const char *name) {
    bool is_fence = c->rules.puzzle->kind == GW_FENCE;
    if (is_fence && strcmp(name, "prices") == 0) return take_prices(c);
    const char *value = take_text(c);
    if (!is_fence || strcmp(name, "edge") != 0)
        return gw_rules_set(&c->rules, name, value, &c->error);
    c->rules.edge = strcmp(value, "yes") == 0;
    if (c->rules.edge || strcmp(value, "no") == 0) return GW_OK;
    return refuse(c, GW_BAD_REQUEST, "edge must be one of no|yes");
}

gw_status take_rules(call *c, const gw_puzzle *puzzle) {
    c->rules = gw_default_rules(puzzle);
    for (const char *name = take_text(c); *name; name = take_text(c)) TRY(take_rule(c, name));
    return gw_rules_check(&c->rules, &c->error);
}

gw_status take_no_rules(call *c) {
    if (!take_optional_text(c)) return GW_OK;
    return refuse(c, GW_BAD_REQUEST, "only a puzzle has rules to change");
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

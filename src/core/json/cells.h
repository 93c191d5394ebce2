/* The library's small values as JSON. A cell is [row, col]. */
#ifndef GW_CORE_JSON_CELLS_H
#define GW_CORE_JSON_CELLS_H

#include "core/json/writer.h"

#include <gridwit/trial.h>

void json_cell(json *out, const char *key, gw_pos cell);
void json_cells(json *out, const char *key, const gw_pos *cells, size_t count);

/* Adds "from" and "to" to the open object. */
void json_move_ends(json *out, gw_move move);

/* [{cells, amount}] */
void json_paths(json *out, const char *key, const gw_path *paths, size_t count);

void json_numbers(json *out, const char *key, const uint32_t *numbers, size_t count);

/* "solvable", "impossible" or "unknown". */
void json_outcome(json *out, const char *key, gw_outcome outcome);

/* "accepted", "wrong-answer" and so on. */
const char *json_verdict_name(gw_verdict verdict);
/* That of its verdict, or "doubtful" or "not-judged". */
const char *json_result_name(const gw_result *result);

#endif

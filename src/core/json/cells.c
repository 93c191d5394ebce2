#include "core/json/cells.h"

#include "core/message.h"

void json_cell(json *out, const char *key, gw_pos cell) {
    json_open_array(out, key);
    json_number(out, NULL, cell.row);
    json_number(out, NULL, cell.col);
    json_close_array(out);
}

void json_cells(json *out, const char *key, const gw_pos *cells, size_t count) {
    json_open_array(out, key);
    for (size_t i = 0; i < count; i++) json_cell(out, NULL, cells[i]);
    json_close_array(out);
}

void json_move_ends(json *out, gw_move move) {
    json_cell(out, "from", move.from);
    json_cell(out, "to", move.to);
}

void json_paths(json *out, const char *key, const gw_path *paths, size_t count) {
    json_open_array(out, key);
    for (size_t i = 0; i < count; i++) {
        json_open_object(out, NULL);
        json_cells(out, "cells", paths[i].cells, paths[i].length);
        json_number(out, "amount", (int64_t)paths[i].amount);
        json_close_object(out);
    }
    json_close_array(out);
}

void json_numbers(json *out, const char *key, const uint32_t *numbers, size_t count) {
    json_open_array(out, key);
    for (size_t i = 0; i < count; i++) json_number(out, NULL, numbers[i]);
    json_close_array(out);
}

void json_outcome(json *out, const char *key, gw_outcome outcome) {
    static const char *const names[] = {
        [GW_SOLVED] = "solvable", [GW_IMPOSSIBLE] = "impossible", [GW_UNKNOWN] = "unknown"};
    json_string(out, key, names[outcome]);
}

const char *json_verdict_name(gw_verdict verdict) {
    static const char *const names[] = {[GW_ACCEPTED] = N_("accepted"),
                                        [GW_WRONG_ANSWER] = N_("wrong-answer"),
                                        [GW_RUNTIME_ERROR] = N_("runtime-error"),
                                        [GW_TIME_LIMIT] = N_("time-limit"),
                                        [GW_MEMORY_LIMIT] = N_("memory-limit"),
                                        [GW_OUTPUT_LIMIT] = N_("output-limit"),
                                        [GW_NO_VERDICT] = "no-verdict"};
    return names[verdict];
}

const char *json_result_name(const gw_result *result) {
    if (result->doubt) return N_("doubtful");
    return result->is_unjudged ? N_("not-judged") : json_verdict_name(result->verdict);
}

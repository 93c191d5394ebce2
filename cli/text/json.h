/* The command's own JSON keys for boards and answers. */
#ifndef CLI_TEXT_JSON_H
#define CLI_TEXT_JSON_H

#include "core/json/cells.h"
#include "system/printable.h"

/* An array of rows. A row is a string if every label of `original` is one character, and otherwise
 * an array of labels, or with `numeric` of numbers. */
void json_board_rows(json *out, const char *key, const gw_board *board, bool numeric,
                     const gw_board *original);

/* The solver's latest answer as one line. */
gw_status write_json_answer(gw_sink sink, gw_solver *solver, const gw_rules *rules,
                            const gw_board *board, const gw_answer *answer);

#endif

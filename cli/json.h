#ifndef CLI_JSON_H
#define CLI_JSON_H

#include "buffer.h"

#include <jansson.h>

/* Takes over the value. */
void put_json_line(buffer *to, json_t *value);

json_t *json_board(const gw_board *board, bool numeric);

/* The solver's latest answer as one line. */
gw_status write_json_answer(gw_sink sink, gw_solver *solver, const gw_rules *rules,
                            const gw_board *board, const gw_answer *answer);

#endif

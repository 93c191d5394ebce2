/* The reply being written. JavaScript's own parser reads it, so a result crosses in one piece. */
#ifndef WASM_JSON_H
#define WASM_JSON_H

#include <gridwit/gridwit.h>

void json_begin(void);
/* NULL if memory ran out. */
const char *json_end(void);

/* Commas are put in as needed. A key may be NULL, inside an array. */
void json_open(const char *key, char bracket);
void json_close(char bracket);
void json_number(const char *key, int64_t number);
void json_flag(const char *key, bool flag);
void json_string(const char *key, const char *text);

/* A string that the library writes. */
gw_sink json_open_string(const char *key);
void json_close_string(void);

void json_pos(const char *key, gw_pos pos);
void json_cells(const char *key, const gw_pos *cells, size_t count);
void json_move(const char *key, gw_move move);
void json_paths(const char *key, const gw_path *paths, size_t count);
void json_board(const char *key, const gw_board *board);

#endif

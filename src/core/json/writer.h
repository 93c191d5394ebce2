/* Writes JSON as it goes, since an answer can list millions of cells. The command and the
 * WebAssembly glue both use it. */
#ifndef GW_CORE_JSON_WRITER_H
#define GW_CORE_JSON_WRITER_H

#include "core/out.h"

typedef struct json {
    gw_out text;
    bool needs_comma;   /* a value has been written in the open array or object */
    bool holds_newline; /* which is written only if more lines follow */
} json;

void json_start(json *out, gw_sink sink);

/* Whether the sink has refused something. */
bool json_has_failed(const json *out);

/* Hands the rest to the sink. False if any write failed. */
bool json_finish(json *out);

/* The same, after a newline. */
bool json_finish_line(json *out);

/* Inside an object every value has a key. Elsewhere the key is NULL. */
void json_open_object(json *out, const char *key);
void json_close_object(json *out);
void json_open_array(json *out, const char *key);
void json_close_array(json *out);

void json_number(json *out, const char *key, int64_t number);
void json_bool(json *out, const char *key, bool value);

/* The text must be UTF-8. NULL is written as null. */
void json_string(json *out, const char *key, const char *text);

/* A string that arrives in pieces, through the sink. */
gw_sink json_open_string(json *out, const char *key);
/* The same for lines of text. The last newline is left out. */
gw_sink json_open_lines(json *out, const char *key);
void json_close_string(json *out);

#endif

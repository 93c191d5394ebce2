/* Wording a failure, and passing one on. */
#ifndef GW_CORE_ERROR_H
#define GW_CORE_ERROR_H

#include "core/message.h"

/* To MinGW's GCC, plain `printf` means Microsoft's. */
#if defined __MINGW32__ && !defined __clang__
#define GW_PRINTF(format_at) __attribute__((format(gnu_printf, format_at, (format_at) + 1)))
#elif defined __GNUC__
#define GW_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define GW_PRINTF(format_at)
#endif

#define GW_TRY(call)                                                                               \
    do {                                                                                           \
        gw_status tried = (call);                                                                  \
        if (tried != GW_OK) return tried;                                                          \
    } while (0)

/* For the array macros of env.h. */
#define GW_NEED(memory) GW_TRY((memory) ? GW_OK : GW_NO_MEMORY)

/* A place in a text, from 1. */
typedef struct gw_place {
    uint64_t line, column;
} gw_place;

/* Of a pointer into the text. Columns count code points. */
gw_place gw_place_of(gw_slice text, const char *at);

/* Of the end of a text that starts at that place. */
gw_place gw_place_after(gw_place place, gw_slice text);

#define GW_NO_PLACE ((gw_place){0, 0})
#define GW_NO_CELL ((gw_pos){-1, -1})

/* In both languages. The format is a message, as message.h has it. */
void gw_describe(gw_error *error, gw_place place, gw_pos cell, const char *format, ...)
    GW_PRINTF(4);

/* For a cause that is worded already. */
gw_error gw_error_of(gw_place place, gw_pos cell, gw_words cause);

#define gw_fail(error, status, ...)                                                                \
    (gw_describe(error, GW_NO_PLACE, GW_NO_CELL, __VA_ARGS__), status)
#define gw_refuse(error, place, ...)                                                               \
    (gw_describe(error, place, GW_NO_CELL, __VA_ARGS__), GW_BAD_INPUT)

void gw_describe_system(gw_error *error, gw_status status);

/* Inner code returns the failures that need no explanation bare; public functions word them. */
static inline gw_status gw_finish(gw_error *error, gw_status status) {
    if (status != GW_OK) gw_describe_system(error, status);
    return status;
}

#endif

/* What every part of gridwit shares: statuses, errors, set-up and output.
 *
 * The library has no global state. A handle serves one thread at a time; separate handles are
 * independent. Structs that you allocate end in `reserved`, which must stay zero. Structs that the
 * library lends through a pointer may gain fields at their end. */
#ifndef GRIDWIT_CORE_H
#define GRIDWIT_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define GW_VERSION "1.1.0"

#ifdef __cplusplus
#define GW_LINKAGE extern "C"
#else
#define GW_LINKAGE extern
#endif
#if defined _WIN32 && defined GW_BUILDING_DLL
#define GW_API GW_LINKAGE __declspec(dllexport)
#elif defined __GNUC__ && !defined _WIN32
#define GW_API GW_LINKAGE __attribute__((visibility("default")))
#else
#define GW_API GW_LINKAGE
#endif

typedef enum gw_status {
    GW_OK,
    GW_END,         /* no more boards, rounds or moves; not a failure */
    GW_BAD_INPUT,   /* the text or the board is not one of this puzzle */
    GW_BAD_REQUEST, /* an option or argument that cannot be honoured */
    GW_NO_MEMORY,
    GW_IO_ERROR,  /* one of your read or write functions failed */
    GW_CANCELLED, /* your progress function said to stop */
    GW_WRONG,     /* a move or an answer is wrong */
    GW_MALFORMED, /* an output does not have the shape of an answer */
    GW_UNDECIDED, /* a search ran out of effort */
    GW_CRASHES    /* a program with a known mistake would crash; no public function gives it */
} gw_status;

/* From 0, with row 0 on top. */
typedef struct gw_pos {
    int32_t row, col;
} gw_pos;

/* The same text in both languages. */
typedef struct gw_words {
    const char *english, *korean;
} gw_words;

/* Filled when a call fails. Every `gw_error *` argument may be NULL. */
typedef struct gw_error {
    uint64_t line, column; /* in the text, from 1; 0 if there is no such place */
    gw_pos cell;           /* on the board; -1, -1 if no cell is at fault */
    char message[512];     /* the cause, in UTF-8 and in English; see gw_error_in_korean() */
    uint64_t reserved[4];
} gw_error;

typedef enum gw_stage {
    GW_READING,  /* `done` is bytes of text */
    GW_CUTTING,  /* `done` is the cost that a minimum fence is known to need */
    GW_SEARCHING /* `done` is steps of effort */
} gw_stage;

/* Given to the constructor of every handle, which copies it. NULL or all zero is the default. */
typedef struct gw_setup {
    /* As realloc; a size of 0 frees. */
    void *(*resize)(void *context, void *block, size_t size);
    /* Called now and then during long work. Return false to cancel it. */
    bool (*progress)(void *context, gw_stage stage, uint64_t done);
    void *context;
    bool portable; /* use no vector instructions; the answers are the same */
    uint64_t reserved[8];
} gw_setup;

/* Where text goes. `write` returns false on failure. */
typedef struct gw_sink {
    bool (*write)(void *context, const char *bytes, size_t size);
    void *context;
} gw_sink;

/* The version of the library in use, which may be later than GW_VERSION. */
GW_API const char *gw_version(void);

/* The instruction set that this set-up selects on this machine, such as "avx2" or "portable". */
GW_API const char *gw_instruction_set(const gw_setup *setup);

#endif

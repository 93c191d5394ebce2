/* What a handle works with: its memory, its kernels and the caller's progress function. */
#ifndef GW_CORE_ENV_H
#define GW_CORE_ENV_H

#include "core/slice.h"

#include <gridwit/core.h>

/* An env owns every block taken from it, so inner code can return at any failure and leak nothing.
 * It is the first member of its handle, which is itself one of the blocks. A handle that holds
 * other handles still has to free those. */
typedef struct gw_env {
    gw_setup setup;
    const struct gw_kernels *kernels;
    struct gw_block *blocks;
} gw_env;

/* The fastest that this processor can run, or their portable twins. */
const struct gw_kernels *gw_pick_kernels(bool portable);

/* A zeroed handle of `size` bytes that begins with its env. */
void *gw_env_new(const gw_setup *setup, size_t size);
void gw_env_free(void *handle);

/* Frees the blocks of an env that is not a handle's own, and leaves it ready for more. */
void gw_env_empty(gw_env *env);

/* Zeroed, and owned by the env. */
void *gw_alloc(gw_env *env, size_t size);

/* False if the caller cancels. */
static inline bool gw_report(const gw_env *env, gw_stage stage, uint64_t done) {
    return !env->setup.progress || env->setup.progress(env->setup.context, stage, done);
}

/* A growing array; all zero is empty. The macros return false when memory runs out. */
#define GW_ARRAY(type)                                                                             \
    struct {                                                                                       \
        type *at;                                                                                  \
        size_t count, capacity;                                                                    \
    }

#define gw_reserve(env, array, wanted)                                                             \
    ((size_t)(wanted) <= (array).capacity ||                                                       \
     gw_grow(env, &(array).at, &(array).capacity, (size_t)(wanted), sizeof *(array).at))

#define gw_push(env, array, ...)                                                                   \
    (gw_reserve(env, array, (array).count + 1) && ((array).at[(array).count++] = __VA_ARGS__, true))

/* Makes the array `wanted` zeroes. */
#define gw_zeroes(env, array, wanted)                                                              \
    (gw_reserve(env, array, (size_t)(wanted) + 1) && (array).at &&                                 \
     gw_clear((array).at, ((array).count = (size_t)(wanted)) * sizeof *(array).at))

/* Makes the array hold the same items as another. */
#define gw_copy_array(env, to, from)                                                               \
    (gw_reserve(env, to, (from).count + 1) &&                                                      \
     gw_copy_bytes((to).at, (from).at, ((to).count = (from).count) * sizeof *(to).at))

#define GW_COUNT(array) (sizeof(array) / sizeof *(array))
#define GW_MIN(a, b) ((a) < (b) ? (a) : (b))
#define GW_MAX(a, b) ((a) > (b) ? (a) : (b))

bool gw_grow(gw_env *env, void *pointer_to_items, size_t *capacity, size_t wanted,
             size_t item_size);
bool gw_clear(void *bytes, size_t size);
bool gw_copy_bytes(void *to, const void *from, size_t size);

typedef GW_ARRAY(char) gw_chars;
typedef GW_ARRAY(uint8_t) gw_bytes;
typedef GW_ARRAY(uint32_t) gw_u32s;
typedef GW_ARRAY(uint64_t) gw_u64s;
typedef GW_ARRAY(gw_pos) gw_positions;

bool gw_append(gw_env *env, gw_chars *text, const char *bytes, size_t size);

/* It is good until the text grows. */
static inline gw_slice gw_text_of(const gw_chars *text) {
    return gw_sized(text->at, text->count);
}

/* Empties the text, and leaves it a valid string. */
static inline bool gw_empty_text(gw_env *env, gw_chars *text) {
    text->count = 0;
    return gw_append(env, text, "", 0);
}

#endif

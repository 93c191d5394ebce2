/* Each block starts with a header that links it into its env's list. */
#include "core/env.h"

#include <assert.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

typedef struct gw_block {
    alignas(max_align_t) struct gw_block *next;
    struct gw_block *previous;
} gw_block;

static void *system_resize(void *context, void *block, size_t size) {
    (void)context;
    if (size > 0) return realloc(block, size);
    free(block);
    return NULL;
}

/* With NULL items, it adds a block. */
static void *resize(gw_env *env, void *items, size_t size) {
    if (size > PTRDIFF_MAX - sizeof(gw_block)) return NULL;
    gw_block *old = NULL;
    if (items) old = (gw_block *)items - 1;
    gw_block *block = env->setup.resize(env->setup.context, old, sizeof *block + size);
    if (!block) return NULL;
    if (!old) *block = (gw_block){.next = env->blocks};

    /* It may have moved, so its neighbours are told where it is. */
    if (block->previous)
        block->previous->next = block;
    else
        env->blocks = block;
    if (block->next) block->next->previous = block;
    return block + 1;
}

void *gw_alloc(gw_env *env, size_t size) {
    void *items = resize(env, NULL, size);
    if (items) memset(items, 0, size);
    return items;
}

void *gw_env_new(const gw_setup *setup, size_t size) {
    gw_env env = {0};
    if (setup) env.setup = *setup;
    if (!env.setup.resize) env.setup.resize = system_resize;
    env.kernels = gw_pick_kernels(env.setup.portable);
    gw_env *handle = gw_alloc(&env, size);
    if (handle) *handle = env;
    return handle;
}

void gw_env_empty(gw_env *env) {
    while (env->blocks) {
        gw_block *block = env->blocks;
        env->blocks = block->next;
        env->setup.resize(env->setup.context, block, 0);
    }
}

void gw_env_free(void *handle) {
    if (!handle) return;
    gw_env env = *(gw_env *)handle; /* a copy, since the handle is one of the blocks */
    gw_env_empty(&env);
}

bool gw_grow(gw_env *env, void *pointer_to_items, size_t *capacity, size_t wanted,
             size_t item_size) {
    assert(wanted > *capacity && item_size > 0);
    size_t count = GW_MAX(wanted, *capacity + *capacity / 2 + 8);
    if (count > SIZE_MAX / item_size) return false;
    void *items;
    memcpy(&items, pointer_to_items, sizeof items);
    items = resize(env, items, count * item_size);
    if (!items) return false;
    memcpy(pointer_to_items, &items, sizeof items);
    *capacity = count;
    return true;
}

bool gw_clear(void *bytes, size_t size) {
    memset(bytes, 0, size);
    return true;
}

bool gw_copy_bytes(void *to, const void *from, size_t size) {
    if (size > 0) memcpy(to, from, size);
    return true;
}

bool gw_append(gw_env *env, gw_chars *text, const char *bytes, size_t size) {
    if (!gw_reserve(env, *text, text->count + size + 1)) return false;
    if (size > 0) memcpy(text->at + text->count, bytes, size);
    text->count += size;
    text->at[text->count] = '\0';
    return true;
}

const char *gw_version(void) {
    return GW_VERSION;
}

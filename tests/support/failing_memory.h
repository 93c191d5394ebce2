/* Memory of which one allocation fails. Since only that one does, a failure that is not passed on
 * shows as a false success. */
#ifndef TESTS_FAILING_MEMORY_H
#define TESTS_FAILING_MEMORY_H

#include "support.h"

typedef struct budget {
    long until_failure; /* below 0 once it has happened */
    long blocks;        /* that have not been freed */
} budget;

/* A gw_setup's `resize`, with a budget as its context. */
static inline void *fail_once(void *context, void *block, size_t size) {
    budget *budget = context;
    if (size > 0 && budget->until_failure-- == 0) return NULL;
    if (!block) budget->blocks++;
    if (size > 0) return must(realloc(block, size));
    budget->blocks--;
    free(block);
    return NULL;
}

#endif

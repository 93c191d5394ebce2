#include "shell.h"

#define CAPPED "ulimit -v 262144; "

/* GCC names a sanitizer by a macro, and Clang as a feature. */
#if defined __SANITIZE_ADDRESS__ || defined __SANITIZE_THREAD__
#define IS_SANITIZED 1
#elif defined __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define IS_SANITIZED 1
#endif
#endif

TEST(under_a_cap_of_256_mib) {
#ifdef IS_SANITIZED
    skip(); /* a sanitizer needs more than that just to start */
#endif
    expect(CAPPED "echo 16384 16385 | gridwit solve fence", 2, "", "more cells than the limit");
    expect(CAPPED "printf '16384 16384\\nS\\n' | gridwit solve fence", 2, "", "row 1 has 1 cell");
    expect(CAPPED "yes '[' | tr -d '\\n' | gridwit solve regions", 2, "", "levels of brackets");
    expect(CAPPED "gridwit solve fence /dev/zero", 2, "", "not a text");
    expect(CAPPED "(printf '1 1\\nS\\n8000 8000\\n'; yes $(printf '%8000s' | tr ' ' .) | head -n "
                  "8000) | gridwit solve fence --minimum",
           4, "1\nS\n", "out of memory");
}

RUN(T(under_a_cap_of_256_mib))

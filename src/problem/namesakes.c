#include "problem/namesakes.h"

#include "core/board/unicode.h"

/* The next character that counts in a title, or 0 at its end. macOS decomposes Hangul in paths. */
static uint32_t take_letter(gw_slice *title) {
    while (title->at < title->end) {
        uint32_t c = gw_narrow(gw_take_composed(title));
        if (!gw_is_blank(c) && !gw_is_one_of(c, "_-!()")) return gw_to_lower(c);
    }
    return 0;
}

bool gw_is_typed_title(const char *typed, gw_slice title) {
    const char *prefix_end = *typed == '[' ? strchr(typed, ']') : NULL;
    gw_slice rest = gw_slice_of(prefix_end ? prefix_end + 1 : typed);
    for (;;) {
        uint32_t letter = take_letter(&rest);
        if (letter != take_letter(&title)) return false;
        if (letter == 0) return true;
    }
}

/* These were released when no two problems shared a title or a number, so users' scripts name them
 * by either. The list never grows. */
bool gw_has_precedence(const char *name) {
    static const char *const earliest[] = {"blocks",
                                           "boj-10026",
                                           "boj-1012",
                                           "boj-12100",
                                           "boj-13460",
                                           "boj-1420",
                                           "boj-14502",
                                           "boj-15686",
                                           "boj-16234",
                                           "boj-16235",
                                           "boj-16236",
                                           "boj-17144",
                                           "boj-21609",
                                           "boj-2178",
                                           "boj-2206",
                                           "boj-2573",
                                           "boj-2667",
                                           "boj-2933",
                                           "boj-6087",
                                           "boj-7576",
                                           "candy",
                                           "cf-948a",
                                           "cops-and-robbers",
                                           "fence",
                                           "link",
                                           "mooyo",
                                           "programmers-1844",
                                           "programmers-60059",
                                           "programmers-64061",
                                           "programmers-67259",
                                           "programmers-72415",
                                           "programmers-81302",
                                           "puyo",
                                           "regions",
                                           "shisen",
                                           NULL};
    return gw_is_among(gw_slice_of(name), earliest);
}

/* Any text as a problem.txt. */
#include "fuzz.h"

static void require_plain_words(gw_words words) {
    REQUIRE(!words.english == !words.korean);
    if (words.english) REQUIRE(*words.english && !strpbrk(words.english, "\r\n\033"));
    if (words.korean) REQUIRE(*words.korean && !strpbrk(words.korean, "\r\n\033"));
}

/* A sample that breaks a promise is refused in the file's own words. */
static void try_samples(gw_problem *problem, const gw_answered_sample *sample) {
    for (; sample && sample->input; sample++) {
        gw_error error;
        REQUIRE(*sample->input && *sample->answer);
        if (gw_problem_read(problem, sample->input, strlen(sample->input), NULL, &error))
            require_printable(&error);
    }
}

static void try_loaded(gw_problem *problem) {
    const gw_problem_info *about = gw_problem_about(problem);
    REQUIRE(!about->name);
    REQUIRE(about->seconds >= 0 && about->python_seconds >= 0);
    require_plain_words(about->title);
    require_plain_words(about->summary);
    require_plain_words(about->rules);
    require_plain_words(about->output);
    for (const gw_meaning *key = about->key; key && key->labels; key++)
        require_plain_words(key->words);
    try_samples(problem, about->answered_samples);
}

static uint64_t count_lines(const uint8_t *data, size_t size) {
    uint64_t lines = 1;
    for (size_t i = 0; i < size; i++) lines += data[i] == '\n';
    return lines;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    gw_problem *problem = gw_problem_new(NULL);
    gw_error error;
    gw_status status = gw_problem_describe(problem, (const char *)data, size, &error);
    if (status == GW_OK) {
        try_loaded(problem);
    } else {
        REQUIRE(status == GW_BAD_INPUT && error.column > 0);
        REQUIRE(error.line > 0 && error.line <= count_lines(data, size));
        require_printable(&error);
    }
    gw_problem_free(problem);
    return 0;
}

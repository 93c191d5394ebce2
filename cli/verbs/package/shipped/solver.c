/* Answers the input on stdin with gridwit's own solver. */
#include "support.h"

static bool print(void *context, const char *bytes, size_t size) {
    (void)context;
    return fwrite(bytes, 1, size, stdout) == size;
}

int main(void) {
    gw_error error = {.message = "writing failed"};
    require(write_answer(read_stream(stdin), (gw_sink){print, NULL}, &error), &error);
    return 0;
}

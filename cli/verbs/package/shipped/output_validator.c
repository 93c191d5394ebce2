/* validator INPUT ANSWER FEEDBACK_DIR < OUTPUT. Any further arguments are ignored. */
#include "support.h"

#include <stdlib.h>

static void leave_message(const char *folder, const char *message) {
    char path[FILENAME_MAX];
    (void)snprintf(path, sizeof path, "%s/judgemessage.txt", folder);
    FILE *file = fopen(path, "w");
    if (!file) return;
    (void)fprintf(file, "%s\n", message);
    (void)fclose(file);
}

int main(int argc, char **argv) {
    if (argc < 4) {
        (void)fputs("the arguments are INPUT ANSWER FEEDBACK_DIR\n", stderr);
        return EXIT_FAILURE;
    }
    gw_error error;
    gw_status status =
        judge_output(read_path(argv[1]), read_path(argv[2]), read_stream(stdin), &error);
    if (status == GW_WRONG || status == GW_MALFORMED) {
        leave_message(argv[3], error.message);
        return INVALID;
    }
    require(status, &error);
    return VALID;
}

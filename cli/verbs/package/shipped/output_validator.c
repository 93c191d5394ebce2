/* validator INPUT ANSWER FEEDBACK_DIR < OUTPUT. Any further arguments are ignored. */
#include "setup.h"

#include <stdlib.h>

static gw_status judge(const setup *setup, text answer, text output, gw_error *error) {
    if (!problem_name)
        return gw_problem_compare(setup->problem, answer.bytes, answer.size, output.bytes,
                                  output.size, error);
    if (setup->has_description)
        return gw_problem_check_output(setup->problem, output.bytes, output.size, NULL, error);
    return gw_check_output(setup->solver, &setup->rules, setup->board, output.bytes, output.size,
                           NULL, error);
}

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
    setup setup = set_up();
    gw_error error;
    require(take_input(&setup, read_path(argv[1]), &error), &error);
    gw_status status = judge(&setup, read_path(argv[2]), read_stream(stdin), &error);
    if (status == GW_WRONG || status == GW_MALFORMED) {
        leave_message(argv[3], error.message);
        return INVALID;
    }
    require(status, &error);
    return VALID;
}

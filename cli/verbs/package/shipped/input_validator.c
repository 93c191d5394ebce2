/* validator < INPUT. Any arguments are ignored. */
#include "support.h"

#include <inttypes.h>

int main(void) {
    gw_error error;
    gw_status status = take_input(read_stream(stdin), &error);
    if (status == GW_BAD_INPUT) {
        printf("line %" PRIu64 ", column %" PRIu64 ": %s\n", error.line, error.column,
               error.message);
        return INVALID;
    }
    require(status, &error);
    return VALID;
}

#include "engines/puzzles/output.h"

gw_slice gw_take_line(gw_output *output) {
    gw_slice *rest = &output->rest;
    gw_slice line = {rest->at, rest->at};
    while (line.end < rest->end && *line.end != '\n') line.end++;
    rest->at = line.end;
    if (rest->at < rest->end) rest->at++;
    return gw_skip_back(line, GW_WHITESPACE);
}

void gw_skip_blank_lines(gw_output *output) {
    while (output->rest.at < output->rest.end) {
        gw_slice before = output->rest;
        if (gw_length(gw_take_line(output)) == 0) continue;
        output->rest = before;
        return;
    }
}

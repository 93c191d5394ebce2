#include "support.h"

#include "problem/compare.h"

gw_status judge_output(text input, text answer, text output, gw_error *error) {
    (void)input;
    return gw_compare_outputs(has_json_answers, gw_sized(answer.bytes, answer.size),
                              gw_sized(output.bytes, output.size), NULL, error);
}

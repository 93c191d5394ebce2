/* Judging someone's output, in each of the judges' forms. */
#ifndef GW_ENGINES_PUZZLES_CHECK_H
#define GW_ENGINES_PUZZLES_CHECK_H

#include "engines/puzzles/output.h"

/* The job has been solved. Each consumes one answer. */
gw_status gw_check_line(const gw_job *job, gw_output *output);
gw_status gw_check_numbers(const gw_job *job, gw_output *output);
gw_status gw_check_digits(const gw_job *job, gw_output *output);
gw_status gw_check_move_list(const gw_job *job, gw_output *output);
gw_status gw_check_field(const gw_job *job, gw_output *output);

#endif

/* The line of a source that a log blames. */
#ifndef GW_JUDGE_SOURCE_BLAME_H
#define GW_JUDGE_SOURCE_BLAME_H

/* For each of its last ticks, a host writes this and the loop's line to stderr. */
#define GW_LOOP_MARK "gridwit-loop "

/* The line of the loop with no end, by the marks in a log; or 0. */
long gw_line_of_endless_loop(const char *log);

/* The line of an error or a crash, in the log of a compiler or a runtime that had the source under
 * the name `file`; or 0. */
long gw_line_of_error(const char *log, const char *file, const char *source);

#endif

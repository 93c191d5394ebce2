/* One cell can be spelled in many ways. This finds the spelling that a board keeps. */
#ifndef GW_INPUT_READ_SPELLING_H
#define GW_INPUT_READ_SPELLING_H

#include "core/board/board.h"

/* The label with its full-width characters narrowed, 1.0 as 1, and None as nothing. The result is
 * a part of the label, or is in `storage`. False if there is no memory. */
bool gw_respell(gw_slice *label, gw_env *env, gw_chars *storage);

/* A whole number as data tools write it: 12.0, 12. or 1.20e+01. */
bool gw_parse_whole_float(gw_slice text, uint64_t *value);

bool gw_is_decomposed(gw_slice label);

/* Where a board has a Hangul label both composed and decomposed, makes them one. */
bool gw_merge_decomposed(gw_board *board, gw_env *env, gw_chars *storage, gw_u64s *replacements);

#endif

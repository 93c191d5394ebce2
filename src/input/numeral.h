/* Numbers as statements write them: 100,000, 1e9, 2.5 * 10^5. A power such as 2^31 is a number and
 * an exponent, since a name can have one too. */
#ifndef GW_INPUT_NUMERAL_H
#define GW_INPUT_NUMERAL_H

#include "core/slice.h"

typedef struct gw_numeral {
    int64_t value;    /* up to the cap of gw_capped_product() */
    bool may_be_list; /* as 1,200 may, and 1,000 may not */
    bool is_fraction; /* or a whole number with a bare decimal point, as 100.000 is */
} gw_numeral;

/* The text must start with a digit. Unless it `may_have_commas`, the number ends at one. */
gw_numeral gw_take_numeral(gw_slice *text, bool may_have_commas);

/* Consumes ^9, ^{9}, **9 or raised digits, if that is how the text starts. */
bool gw_take_exponent(gw_slice *text, uint64_t *exponent);

/* The ASCII for a sign that is set in type, such as "<=" for ≤; or NULL. */
const char *gw_plain_sign(uint32_t c);

#define GW_TIMES_SIGN "×" /* it has no ASCII, since it may mean * or x */

#endif

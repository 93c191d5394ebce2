/* Korean for what gridwit says in English. Notes, captions and results bring their own. */
#ifndef GRIDWIT_KOREAN_H
#define GRIDWIT_KOREAN_H

#include "core.h"

/* The message of an error as the library filled it, or of a copy. The text lies within the error.
 * It is the English if the two do not fit in `message` together. */
GW_API const char *gw_error_in_korean(const gw_error *error);

/* Writes the Korean of a fixed text, such as an option's help or a diagnosis. Any other text is
 * written as it is. It allocates nothing. */
GW_API gw_status gw_write_korean(const char *message, gw_sink sink);

#endif

/* Files as Windows saves them: with a byte-order mark, as UTF-16, or as CP949 from Korean Excel. */
#ifndef CLI_TEXT_ENCODING_H
#define CLI_TEXT_ENCODING_H

#include "system/printable.h"

/* Whether the start of a text is neither UTF-8 nor UTF-16. It may end inside a character. */
bool is_legacy_text(const char *bytes, size_t size);

/* Makes the text UTF-8 without a mark, and says so if that took a guess. A text that is not valid
 * in any of these encodings stays as it is, for its reader to refuse at the right place. */
void decode_text(buffer *text, const char *name);

void drop_byte_order_mark(buffer *text);

#endif

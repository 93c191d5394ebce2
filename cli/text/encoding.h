/* Files as Windows saves them: with a byte-order mark, as UTF-16, or as CP949 from Korean Excel. */
#ifndef CLI_TEXT_ENCODING_H
#define CLI_TEXT_ENCODING_H

#include "system/printable.h"

/* Whether a piece of a text is neither UTF-8 nor UTF-16. It may end inside a character. */
bool is_legacy_text(const char *bytes, size_t size);

/* Makes the text UTF-8 without a mark, and says so if that took a guess. A text that is not valid
 * in any of these encodings stays as it is, for its reader to refuse at the right place. */
void decode_text(buffer *text, const char *name);

void drop_byte_order_mark(buffer *text);

/* A file that is read piece by piece. All but `fd` and `name` starts as zero. */
typedef struct text_stream {
    int fd;
    const char *name;
    int read_errno;
    bool is_encoding_known;
    buffer decoded; /* the rest of the file, once that has turned out to be CP949 */
    size_t decoded_offset;
} text_stream;

/* The `read` of a gw_source. It leaves UTF-16 to the library, which streams it. */
ptrdiff_t read_text_stream(void *context, char *bytes, size_t size);

#endif

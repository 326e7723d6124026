/* The one place where bytes become text. */
#ifndef TEENSHARK_BASE_DECODE_H
#define TEENSHARK_BASE_DECODE_H

#include "base/buffer.h"

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE } encoding;

/* Text is UTF-8 unless it starts with another byte-order mark. Sets `*mark` to the mark's length.
 */
encoding read_byte_order_mark(const char *bytes, size_t length, size_t *mark);

/* Appends UTF-16 as UTF-8, ignoring an odd last byte. No character outside the basic plane means
 * anything in a board, so surrogates become U+FFFD and the input may be cut at any even length. */
void append_decoded(buffer *out, char *bytes, size_t length, encoding from);

#endif

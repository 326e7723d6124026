/* The encodings that boards arrive in. */
#ifndef TEENSHARK_BASE_UNICODE_H
#define TEENSHARK_BASE_UNICODE_H

#include "base/buffer.h"

#define UTF8_REPLACEMENT "\xEF\xBF\xBD"

/* A byte that isn't part of a UTF-8 character is read as this plus the byte. */
enum { UTF8_INVALID = 0x110000 };

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE } encoding;

uint32_t utf8_next_multibyte(const char **text, const char *end);

/* Reads one character and moves past it. `*text` must be before `end`. */
static inline uint32_t utf8_next(const char **text, const char *end) {
    return (unsigned char)**text < 0x80 ? (uint32_t) * (*text)++ : utf8_next_multibyte(text, end);
}

/* False for what isn't UTF-8, for what a terminal might obey, and for what hides or reorders text.
 */
bool is_safe_to_show(uint32_t character);

/* Appends text that a user chose, with U+FFFD for each character that isn't safe to show. */
void append_harmless(buffer *out, const char *text, size_t length);

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/* Tells the encoding from the first bytes, and sets `*mark` to the byte-order mark's length. */
encoding detect_encoding(const char *bytes, size_t length, size_t *mark);

/* Appends UTF-16 as UTF-8, ignoring an odd last byte. No character outside the basic plane means
 * anything in a board, so surrogates become U+FFFD and the input may be cut at any even length. */
void utf16_to_utf8(buffer *out, const char *bytes, size_t length, encoding from);

#endif

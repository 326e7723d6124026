/* The characters of UTF-8 text. */
#ifndef TEENSHARK_BASE_UNICODE_H
#define TEENSHARK_BASE_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UTF8_REPLACEMENT "\xEF\xBF\xBD"

/* A byte that isn't part of a UTF-8 character is read as this plus the byte. */
enum { UTF8_INVALID = 0x110000 };

uint32_t utf8_next_multibyte(const char **text, const char *end);

/* Reads one character and moves past it. `*text` must be before `end`. */
static inline uint32_t utf8_next(const char **text, const char *end) {
    return (unsigned char)**text < 0x80 ? (uint32_t) * (*text)++ : utf8_next_multibyte(text, end);
}

/* False for what isn't UTF-8, for what a terminal might obey, and for what hides or reorders text.
 */
bool is_safe_to_show(uint32_t character);

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/* Both count from 1, and columns are characters. Line 0 means nowhere. */
typedef struct {
    size_t line;
    size_t column;
} text_place;

text_place text_place_of(const char *text, const char *at);

#endif

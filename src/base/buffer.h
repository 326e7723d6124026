/* Bytes that grow. A failed allocation sets `failed` and later writes do nothing, so a writer
 * checks once, at the end. A zeroed buffer is empty. */
#ifndef TEENSHARK_BASE_BUFFER_H
#define TEENSHARK_BASE_BUFFER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef struct {
    char *data; /* terminated, once anything is written */
    size_t length;
    size_t capacity;
    bool failed;
} buffer;

/* A buffer that outgrows a page gets at least this capacity, for which malloc maps fresh pages.
 * Those cost nothing until they are written, and leave no hole in the heap when freed. */
enum { BUFFER_MAPPED = 128 << 10 };

/* Makes room for `extra` more bytes and a terminator. */
bool buffer_reserve(buffer *out, size_t extra);

void buffer_free(buffer *out);

/* Marks it as having lost a write. */
void buffer_fail(buffer *out);

/* Inline, so that the length and the copy of a literal cost nothing. */
static inline void buffer_add(buffer *out, const char *bytes, size_t length) {
    if (length < out->capacity - out->length || buffer_reserve(out, length)) {
        memcpy(out->data + out->length, bytes, length);
        out->length += length;
        out->data[out->length] = '\0';
    }
}

static inline void buffer_text(buffer *out, const char *text) {
    buffer_add(out, text, strlen(text));
}

void buffer_int(buffer *out, int64_t value);

PRINTF_LIKE(2) void buffer_format(buffer *out, const char *format, ...);

/* Appends text that a user chose, with U+FFFD for each character that isn't safe to show. */
void append_harmless(buffer *out, const char *text, size_t length);

/* Writes any bytes as a quoted JSON string. What isn't UTF-8 becomes U+FFFD. */
void buffer_json_string(buffer *out, const char *text, size_t length);

/* The same for the bytes of another buffer, which it frees. If that one has failed, so does this.
 */
void buffer_json_buffer(buffer *out, buffer *text);

/* Appends to a string in an array of fixed size, as much as fits. */
PRINTF_LIKE(3) void append_text(char *text, size_t size, const char *format, ...);

#endif

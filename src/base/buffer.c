#include "base/buffer.h"

#include "base/unicode.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 256, PAGE = 4 << 10 };

void buffer_fail(buffer *out) {
    out->capacity = out->length; /* so that no shorter write fits after the lost one */
    out->failed = true;
}

static size_t next_capacity(size_t current, size_t needed) {
    size_t capacity = current * 2;
    if (capacity < needed) {
        capacity = needed;
    }
    if (capacity < FIRST_CAPACITY) {
        capacity = FIRST_CAPACITY;
    }
    bool would_leave_hole_in_heap = capacity > PAGE && capacity < BUFFER_MAPPED;
    return would_leave_hole_in_heap ? BUFFER_MAPPED : capacity;
}

bool buffer_reserve(buffer *out, size_t extra) {
    if (extra < out->capacity - out->length) {
        return true;
    }
    if (out->failed) {
        buffer_fail(out);
        return false;
    }
    size_t capacity = next_capacity(out->capacity, out->length + extra + 1);
    char *data = realloc(out->data, capacity);
    if (data == NULL) {
        buffer_fail(out);
        return false;
    }
    out->data = data;
    out->capacity = capacity;
    return true;
}

void buffer_free(buffer *out) {
    free(out->data);
    *out = (buffer){0};
}

void buffer_int(buffer *out, int64_t value) {
    char digits[20];
    char *first = digits + sizeof digits;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest != 0);
    if (value < 0) {
        *--first = '-';
    }
    buffer_add(out, first, (size_t)(digits + sizeof digits - first));
}

void buffer_format(buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (buffer_reserve(out, length)) {
        va_start(arguments, format);
        vsnprintf(out->data + out->length, length + 1, format, arguments);
        va_end(arguments);
        out->length += length;
    }
}

void append_harmless(buffer *out, const char *text, size_t length) {
    for (const char *end = text + length; text < end;) {
        const char *start = text;
        if (is_safe_to_show(utf8_next(&text, end))) {
            buffer_add(out, start, (size_t)(text - start));
        } else {
            buffer_text(out, UTF8_REPLACEMENT);
        }
    }
}

void buffer_json_string(buffer *out, const char *text, size_t length) {
    buffer_text(out, "\"");
    for (const char *end = text + length; text < end;) {
        const char *start = text;
        uint32_t character = utf8_next(&text, end);
        if (character == '"' || character == '\\') {
            buffer_add(out, (char[]){'\\', (char)character}, 2);
        } else if (character == '\n') {
            buffer_text(out, "\\n");
        } else if (character >= UTF8_INVALID) {
            buffer_text(out, UTF8_REPLACEMENT);
        } else if (!is_safe_to_show(character)) {
            buffer_format(out, "\\u%04x", (unsigned)character);
        } else {
            buffer_add(out, start, (size_t)(text - start));
        }
    }
    buffer_text(out, "\"");
}

void buffer_json_buffer(buffer *out, buffer *text) {
    if (text->failed) {
        buffer_fail(out);
    } else {
        buffer_json_string(out, text->length > 0 ? text->data : "", text->length);
    }
    buffer_free(text);
}

void append_text(char *text, size_t size, const char *format, ...) {
    size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, size - used, format, arguments);
    va_end(arguments);
}

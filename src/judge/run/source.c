#include "judge/run/source.h"

#include "base/decode.h"
#include "base/unicode.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

int read_whole_file(buffer *out, const char *path, size_t limit) {
    buffer_text(out, ""); /* even an empty file is terminated */
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return errno;
    }
    char chunk[BUFSIZ];
    size_t total = 0;
    for (size_t count; total <= limit && (count = fread(chunk, 1, sizeof chunk, file)) > 0;) {
        buffer_add(out, chunk, count);
        total += count;
    }
    int error = ferror(file) ? errno : 0;
    fclose(file);
    if (total > limit) {
        return EFBIG;
    }
    return out->failed ? ENOMEM : error;
}

static void decode(buffer *out, buffer *bytes) {
    size_t mark = 0;
    encoding from = read_byte_order_mark(bytes->data, bytes->length, &mark);
    if (from == ENCODING_UTF8) {
        buffer_add(out, bytes->data, bytes->length);
    } else {
        append_decoded(out, bytes->data + mark, bytes->length - mark, from);
    }
}

int read_source(buffer *out, const char *path) {
    buffer bytes = {0};
    int error = read_whole_file(&bytes, path, SOURCE_MAX_BYTES);
    if (error == 0) {
        decode(out, &bytes);
        error = out->failed ? ENOMEM : 0;
    }
    buffer_free(&bytes);
    return error;
}

const char *find_line(const buffer *text, size_t number) {
    const char *line = number > 0 ? text->data : NULL;
    for (; line != NULL && number > 1; number--) {
        const char *end = strchr(line, '\n');
        line = end != NULL ? end + 1 : NULL;
    }
    return line;
}

bool is_line_utf8(const buffer *text, size_t number) {
    const char *next = find_line(text, number);
    if (next == NULL) {
        return true;
    }
    for (const char *end = next + strcspn(next, "\n"); next < end;) {
        if (utf8_next(&next, end) >= UTF8_INVALID) {
            return false;
        }
    }
    return true;
}

size_t first_line_named(const char *message, const char *name) {
    for (const char *found = message; (found = strstr(found, name)) != NULL; found++) {
        const char *after = found + strlen(name);
        if (after[0] == ':' && is_digit(after[1])) {
            return strtoul(after + 1, NULL, 10);
        }
    }
    return 0;
}

#include "judge/run/source.h"

#include "base/decode.h"
#include "base/unicode.h"

#include <errno.h>
#include <stdio.h>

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

static bool is_utf8(const buffer *text) {
    const char *end = text->data + text->length;
    for (const char *next = text->data; next < end;) {
        if (utf8_next(&next, end) >= UTF8_INVALID) {
            return false;
        }
    }
    return true;
}

/* Letters, digits and underscores, so that a name stays a name and a comment a comment. */
static void append_as_ascii(buffer *out, const buffer *bytes) {
    for (size_t i = 0; i < bytes->length; i++) {
        unsigned char byte = (unsigned char)bytes->data[i];
        if (byte < 0x80) {
            buffer_add(out, bytes->data + i, 1);
        } else {
            buffer_format(out, "_%02x", byte);
        }
    }
}

static void decode(buffer *out, buffer *bytes) {
    size_t mark = 0;
    encoding from = read_byte_order_mark(bytes->data, bytes->length, &mark);
    if (from != ENCODING_UTF8) {
        append_decoded(out, bytes->data + mark, bytes->length - mark, from);
    } else if (mark > 0 || is_utf8(bytes)) {
        buffer_add(out, bytes->data + mark, bytes->length - mark);
    } else {
        append_as_ascii(out, bytes);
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

#include "base/decode.h"

#include "base/unicode.h"

#include <iconv.h>

/* UCS-2, because glibc has it built in. For UTF-16 it loads a module, which the image lacks. */
static const struct {
    const char *mark;
    const char *name;
} ENCODINGS[] = {[ENCODING_UTF8] = {"\xEF\xBB\xBF", "UTF-8"},
                 [ENCODING_UTF16_LE] = {"\xFF\xFE", "UCS-2LE"},
                 [ENCODING_UTF16_BE] = {"\xFE\xFF", "UCS-2BE"}};

encoding read_byte_order_mark(const char *bytes, size_t length, size_t *mark) {
    for (size_t i = 0; i < COUNT_OF(ENCODINGS); i++) {
        *mark = strlen(ENCODINGS[i].mark);
        if (length >= *mark && memcmp(bytes, ENCODINGS[i].mark, *mark) == 0) {
            return (encoding)i;
        }
    }
    *mark = 0;
    return ENCODING_UTF8;
}

void append_decoded(buffer *out, char *bytes, size_t length, encoding from) {
    iconv_t converter = iconv_open("UTF-8", ENCODINGS[from].name);
    if ((intptr_t)converter == -1) {
        buffer_fail(out);
        return;
    }
    buffer_text(out, ""); /* even no text is terminated */
    while (length >= 2) {
        char piece[4096];
        char *end = piece;
        size_t room = sizeof piece;
        bool stopped = iconv(converter, &bytes, &length, &end, &room) == SIZE_MAX;
        bool stuck = stopped && end == piece;
        buffer_add(out, piece, (size_t)(end - piece));
        if (stuck) { /* at half of a surrogate pair */
            buffer_text(out, UTF8_REPLACEMENT);
            bytes += 2;
            length -= 2;
        }
    }
    iconv_close(converter);
}

#include "base/unicode.h"

static bool is_surrogate(uint32_t character) {
    return character >= 0xD800 && character <= 0xDFFF;
}

uint32_t utf8_next_multibyte(const char **text, const char *end) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = (unsigned char)*(*text)++;
    int more = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    if (more == 0 || lead > 0xF4 || end - *text < more) {
        return UTF8_INVALID + lead;
    }
    uint32_t character = lead & (0x3FU >> more);
    for (int i = 0; i < more; i++) {
        uint32_t byte = (unsigned char)(*text)[i];
        if ((byte & 0xC0) != 0x80) {
            return UTF8_INVALID + lead;
        }
        character = character << 6 | (byte & 0x3F);
    }
    if (character < smallest[more] || character >= UTF8_INVALID || is_surrogate(character)) {
        return UTF8_INVALID + lead;
    }
    *text += more;
    return character;
}

bool is_safe_to_show(uint32_t character) {
    static const uint32_t unsafe[][2] = {
        {0x0000, 0x001F}, /* controls */
        {0x007F, 0x009F}, /* more controls */
        {0x061C, 0x061C}, /* a mark of direction */
        {0x200B, 0x200F}, /* spaces and marks of no width */
        {0x2028, 0x202E}, /* separators, and overrides of direction */
        {0x2060, 0x2069}, /* joiners, and isolates of direction */
        {0xFEFF, 0xFEFF}, /* a byte-order mark */
    };
    for (size_t i = 0; i < COUNT_OF(unsafe) && character >= unsafe[i][0]; i++) {
        if (character <= unsafe[i][1]) {
            return false;
        }
    }
    return character < UTF8_INVALID;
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

encoding detect_encoding(const char *bytes, size_t length, size_t *mark) {
    *mark = length >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    if (length >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0)) {
        *mark = 2;
        return bytes[0] == '\xFF' ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
    }
    /* Without a mark, two ASCII characters in UTF-16 give themselves away by their zero bytes. */
    if (length >= 4 && bytes[0] != 0 && bytes[1] == 0 && bytes[3] == 0) {
        return ENCODING_UTF16_LE;
    }
    if (length >= 4 && bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0) {
        return ENCODING_UTF16_BE;
    }
    return ENCODING_UTF8;
}

void utf16_to_utf8(buffer *out, const char *bytes, size_t length, encoding from) {
    size_t high = from == ENCODING_UTF16_LE ? 1 : 0;
    buffer_text(out, ""); /* even no text is terminated */
    for (size_t i = 0; i + 1 < length; i += 2) {
        uint32_t unit =
            (uint32_t)(unsigned char)bytes[i + high] << 8 | (unsigned char)bytes[i + 1 - high];
        char middle = (char)(0x80 | (unit >> 6 & 0x3F));
        char last = (char)(0x80 | (unit & 0x3F));
        if (unit < 0x80) {
            buffer_add(out, (char[]){(char)unit}, 1);
        } else if (unit < 0x800) {
            buffer_add(out, (char[]){(char)(0xC0 | unit >> 6), last}, 2);
        } else if (is_surrogate(unit)) {
            buffer_text(out, UTF8_REPLACEMENT);
        } else {
            buffer_add(out, (char[]){(char)(0xE0 | unit >> 12), middle, last}, 3);
        }
    }
}

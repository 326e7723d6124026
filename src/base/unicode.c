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
    for (size_t i = 0; i < sizeof unsafe / sizeof unsafe[0] && character >= unsafe[i][0]; i++) {
        if (character <= unsafe[i][1]) {
            return false;
        }
    }
    return character < UTF8_INVALID;
}

text_place text_place_of(const char *text, const char *at) {
    text_place place = {1, 1};
    while (text < at) {
        uint32_t character = utf8_next(&text, at);
        place.column++;
        bool is_lone_return = character == '\r' && *text != '\n';
        if (character == '\n' || is_lone_return) {
            place = (text_place){place.line + 1, 1};
        }
    }
    return place;
}

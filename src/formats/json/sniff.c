#include "formats/json/sniff.h"

#include "base/unicode.h"

#include <teenshark/teenshark.h>

#include <ctype.h>
#include <string.h>

#define SPACE " \t\r\n"

static const char *skip(const char *text, const char *characters) {
    return text + strspn(text, characters);
}

/* Skips what a copied request may start with: a code fence, comment lines, an invisible character,
 * or the single quote that cmd.exe passes on. */
static const char *skip_preamble(const char *text) {
    for (;;) {
        text = skip(text, SPACE "'");
        if (*text == '`') {
            text = skip(text, "`JSONjsonc"); /* the fence, and "json" or "jsonc" after it */
        } else if (*text == '#' || strncmp(text, "//", 2) == 0) {
            text += strcspn(text, "\r\n");
        } else if (strncmp(text, "\u200B", 3) == 0 || strncmp(text, "\uFEFF", 3) == 0) {
            text += 3;
        } else {
            return text;
        }
    }
}

/* In C, {7, 6, ...} starts with a brace too, and so does the fence ```{r}. */
bool starts_as_object(const char *text) {
    const char *start = skip_preamble(text);
    bool has_preamble = start != skip(text, SPACE);
    if (!has_preamble) {
        bool starts_with_number = is_digit(*skip(start, SPACE "{"));
        return *start == '{' && !starts_with_number;
    }
    start = skip(start, SPACE "[");
    if (*start != '{') {
        return false;
    }
    const char *name = skip(start + 1, SPACE "\"");
    const char *after_name = skip(name, "abcdefghijklmnopqrstuvwxyz_\" ");
    return *after_name == ':';
}

/* The first character after an array's opening bracket. */
static char first_item_of(const char *array) {
    return *skip(skip(array, SPACE) + 1, SPACE);
}

bool starts_as_array(const char *text) {
    if (*skip(text, SPACE) != '[') {
        return false;
    }
    return strchr("[]{\"-0123456789tfn", first_item_of(text)) != NULL;
}

bool starts_as_label_or_row(const char *array) {
    char first_item = first_item_of(array);
    return first_item != '[' && first_item != '{' && first_item != '"';
}

size_t count_numerals(const char *text) {
    size_t count = 0;
    for (; *text != '\0'; text++) {
        bool ends_numeral = is_digit(text[0]) && !is_digit(text[1]);
        if (ends_numeral) {
            count++;
        }
    }
    return count;
}

bool is_bracketed_text(const char *text, const char *fault) {
    if (first_item_of(text) != '[') {
        return starts_as_label_or_row(text);
    }
    /* Nested lists as other languages print them differ from JSON only in their punctuation. One
     * that is cut short stays an error, since boards may be missing from it. */
    bool is_punctuation = *fault != '\0' && !isalpha((unsigned char)*fault);
    bool has_strings = strchr(text, '"') != NULL;
    return is_punctuation && !has_strings && count_numerals(text) >= TEENSHARK_CELLS;
}

static void blank(char *from, const char *to) {
    for (char *c = from; c < to; c++) {
        if (*c != '\n' && *c != '\r') {
            *c = ' ';
        }
    }
}

void blank_surroundings(char *text, size_t length) {
    const char *start = skip_preamble(text);
    if (start == skip(text, SPACE)) {
        return;
    }
    char *end = text + length;
    while (end > start && end[-1] != '\0' && strchr(SPACE "'`", end[-1]) != NULL) {
        end--;
    }
    blank(text, start);
    blank(end, text + length);
}

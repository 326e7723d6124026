#include "json/scan.h"

#include "base/unicode.h"
#include "text/board.h"

#include <ctype.h>

#define JSON_SPACE " \t\r\n"

typedef struct {
    const char *reason; /* null while all is well */
    const char *advice;
} fault;

static const fault NONE = {NULL, NULL};
static const fault BAD_NUMBER = {"number", "a number has no leading zero and no bare point"};
static const fault BAD_ESCAPE = {"syntax", "\\u needs four hexadecimal digits"};
static const fault CONTROL = {"control",
                              "a control character; write a line break in a string as \\n"};
static const fault NOT_UTF8 = {"encoding", "the text is not UTF-8"};
static const fault TOO_DEEP = {"depth", "arrays and objects may be nested at most 16 deep"};
static const fault CUT_SHORT = {"end", "it ends too soon; look for a missing bracket or quote"};

static bool fail(const char *text, const char *at, fault why, problem *error) {
    text_place place = {1, 1};
    while (text < at) {
        uint32_t c = utf8_next(&text, at);
        bool ends_line = c == '\n' || (c == '\r' && *text != '\n');
        place = ends_line ? (text_place){place.line + 1, 1}
                          : (text_place){place.line, place.column + 1};
    }
    problem_format(error, PROBLEM_INVALID_JSON, "invalid JSON at line %zu, column %zu: %s",
                   place.line, place.column, why.advice);
    problem_text(error, "reason", why.reason);
    error->place = place;
    return false;
}

bool json_syntax_error(const char *text, size_t length, const char *at, problem *error) {
    if (at >= text + length) {
        return fail(text, text + length, CUT_SHORT, error);
    }
    const char *advice =
        strpbrk(text, "\":") != NULL
            ? "look there for a stray or missing comma, bracket or double quote"
            : "look there for a stray or missing comma or bracket, or put a label such as "
              "'board =' in front to have it read as text";
    return fail(text, at, (fault){"syntax", advice}, error);
}

/* A comment line that may hold a row is not skipped, since the row would be lost. */
static size_t length_of_comment(const char *text) {
    size_t length = *text == '#' || strncmp(text, "//", 2) == 0 ? strcspn(text, "\r\n") : 0;
    size_t digits = 0;
    for (size_t i = 0; i < length; i++) {
        digits += is_digit(text[i]);
    }
    return digits < ROW_NUMBERS ? length : 0;
}

/* Skips what a copied request may start with: a code fence, comment lines, an invisible character,
 * or the single quote that cmd.exe passes on. */
static const char *skip_wrapping(const char *text) {
    for (const char *before = NULL; text != before;) {
        before = text;
        text += strspn(text, JSON_SPACE "'");
        if (*text == '`') {
            text += strspn(text, "`JSONjsonc");
        } else if (strncmp(text, "\u200B", 3) == 0 || strncmp(text, "\uFEFF", 3) == 0) {
            text += 3;
        } else {
            text += length_of_comment(text);
        }
    }
    return text;
}

/* Unlike {7, 6, ...} in C, an object starts with a name and a colon. */
static bool leads_to_field(const char *text) {
    text += strspn(text, JSON_SPACE "[");
    const char *name = *text == '{' ? text + 1 + strspn(text + 1, JSON_SPACE "\"") : "";
    const char *end = name + strspn(name, "abcdefghijklmnopqrstuvwxyz_");
    return end > name && end[strspn(end, "\" ")] == ':';
}

json_likelihood json_sniff(const char *text) {
    const char *start = text + strspn(text, JSON_SPACE);
    if (*start != '[') {
        return *start == '{' || leads_to_field(skip_wrapping(start)) ? JSON_ALWAYS : JSON_NEVER;
    }
    char next = start[1 + strspn(start + 1, JSON_SPACE)];
    if (next == '[' || next == '{' || next == '"') {
        return JSON_ALWAYS;
    }
    return strchr("-0123456789]tfn", next) != NULL ? JSON_IF_VALID : JSON_NEVER;
}

void json_unwrap(char *text, size_t length) {
    size_t start = (size_t)(skip_wrapping(text) - text);
    if (start == strspn(text, JSON_SPACE)) {
        return;
    }
    size_t end = length;
    while (end > start && text[end - 1] != '\0' && strchr(JSON_SPACE "'`", text[end - 1]) != NULL) {
        end--;
    }
    for (size_t i = 0; i < length; i++) {
        if ((i < start || i >= end) && text[i] != '\n' && text[i] != '\r') {
            text[i] = ' ';
        }
    }
}

static bool skip_digits(char **at) {
    const char *start = *at;
    while (is_digit(**at)) {
        ++*at;
    }
    return *at > start;
}

static fault scan_number(char **at) {
    *at += **at == '-';
    bool valid = !(**at == '0' && is_digit((*at)[1])) && skip_digits(at);
    if (valid && **at == '.') {
        ++*at;
        valid = skip_digits(at);
    }
    if (valid && (**at == 'e' || **at == 'E')) {
        *at += (*at)[1] == '+' || (*at)[1] == '-' ? 2 : 1;
        valid = skip_digits(at);
    }
    return valid ? NONE : BAD_NUMBER;
}

static fault scan_string(char **at, const char *end) {
    for (++*at; **at != '"';) {
        const char *next = *at;
        if (next == end) {
            return CUT_SHORT;
        }
        uint32_t c = utf8_next(&next, end);
        if (c < ' ' || c >= UTF8_INVALID) {
            return c < ' ' ? CONTROL : NOT_UTF8;
        }
        if (c == '\\' && *next == 'u') {
            for (int i = 1; i <= 4; i++) {
                if (!isxdigit((unsigned char)next[i])) {
                    return BAD_ESCAPE;
                }
            }
            if (memcmp(next, "u0000", 5) == 0) {
                memcpy(*at + 2, (char[]){'f', 'f', 'f', 'd'}, 4);
            }
        } else if (c == '\\' && (*next == '"' || *next == '\\')) {
            next++;
        }
        *at += next - *at;
    }
    ++*at;
    return NONE;
}

bool json_scan(char *text, size_t length, size_t max_values, json_size *size, problem *error) {
    json_size found = {1, 0};
    ptrdiff_t depth = 0;
    fault why = NONE;
    char *at = text;
    for (const char *end = text + length; at < end && why.reason == NULL;) {
        char c = *at;
        if (is_digit(c) || c == '-') {
            why = scan_number(&at);
        } else if (c == '"') {
            found.strings++;
            why = scan_string(&at, end);
        } else if ((unsigned char)c < ' ' && c != '\n' && c != '\r' && c != '\t') {
            why = CONTROL;
        } else {
            /* Every value but the first follows an opening bracket or a comma. */
            bool opens = c == '[' || c == '{';
            found.values += opens || c == ',';
            depth += opens - (c == ']' || c == '}');
            why = depth > JSON_MAX_DEPTH ? TOO_DEEP : NONE;
            at += why.reason == NULL;
        }
    }
    if (why.reason != NULL) {
        return fail(text, at, why, error);
    }
    if (found.values > max_values) {
        problem_format(error, PROBLEM_BODY_TOO_LARGE,
                       "the JSON has more than %zu values; send it in smaller parts", max_values);
        problem_number(error, "max_values", (double)max_values);
        return false;
    }
    *size = found;
    return true;
}

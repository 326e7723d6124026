#include "formats/json/scan.h"

#include "base/unicode.h"

#include <stdlib.h>

enum { LONGEST_NUMBER = 63 }; /* that every version of cJSON reads whole */

typedef struct {
    const char *start;
    const char *end;
    char *at;
    json_outline *outline;
    problem *error;
} scanner;

static bool fail_syntax(const scanner *in, const char *reason, sentence advice) {
    text_place place = text_place_of(in->start, in->at);
    in->outline->fault = in->at;
    problem_set(in->error, PROBLEM_INVALID_JSON, SAY_INVALID_JSON,
                FACTS(TEXT("reason", reason), PHRASE("advice", advice), NUMBER("line", place.line),
                      NUMBER("column", place.column), NUMBER("depth", JSON_MAX_DEPTH)));
    in->error->place = place;
    return false;
}

static bool fail_unexpected(const scanner *in) {
    if (in->at == in->end) {
        return fail_syntax(in, "end", SAY_JSON_CUT_SHORT);
    }
    if ((unsigned char)*in->at < ' ') {
        return fail_syntax(in, "control", SAY_JSON_CONTROL);
    }
    return fail_syntax(in, "syntax", SAY_JSON_SYNTAX);
}

static void skip_space(scanner *in) {
    while (*in->at == ' ' || *in->at == '\n' || *in->at == '\r' || *in->at == '\t') {
        in->at++;
    }
}

static bool take_if(scanner *in, char wanted) {
    if (*in->at != wanted) {
        return false;
    }
    in->at++;
    return true;
}

static bool take_digits(scanner *in) {
    const char *first = in->at;
    while (is_digit(*in->at)) {
        in->at++;
    }
    return in->at > first;
}

static bool scan_number(scanner *in) {
    const char *first = in->at;
    take_if(in, '-');
    bool has_leading_zero = in->at[0] == '0' && is_digit(in->at[1]);
    bool valid = !has_leading_zero && take_digits(in);
    if (valid && take_if(in, '.')) {
        valid = take_digits(in);
    }
    if (valid && (take_if(in, 'e') || take_if(in, 'E'))) {
        if (*in->at == '+' || *in->at == '-') {
            in->at++;
        }
        valid = take_digits(in);
    }
    if (!valid || in->at - first > LONGEST_NUMBER) {
        return fail_syntax(in, "number", SAY_JSON_NUMBER);
    }
    return true;
}

/* The UTF-16 unit that a \uXXXX stands for, or -1 if the text doesn't start with one. */
static long escaped_unit(const char *text) {
    if (strncmp(text, "\\u", 2) != 0) {
        return -1;
    }
    char digits[5] = "";
    strncat(digits, text + 2, 4);
    if (strspn(digits, "0123456789abcdefABCDEF") != 4) {
        return -1;
    }
    return strtol(digits, NULL, 16);
}

static bool scan_escape(scanner *in) {
    enum { LENGTH = sizeof "\\u0000" - 1, HIGH = 0xD800, LOW = 0xDC00, HALF_MASK = 0xFC00 };
    if (in->at[1] != '\0' && strchr("\"\\/bfnrt", in->at[1]) != NULL) {
        in->at += 2;
        return true;
    }
    long unit = escaped_unit(in->at);
    if (unit < 0) {
        return fail_syntax(in, "syntax", SAY_JSON_ESCAPE);
    }
    long half = unit & HALF_MASK;
    bool is_pair = half == HIGH && (escaped_unit(in->at + LENGTH) & HALF_MASK) == LOW;
    if (is_pair) {
        in->at += LENGTH;
    } else if (unit == 0 || half == HIGH || half == LOW) {
        memcpy(in->at, "\\ufffd", LENGTH);
    }
    in->at += LENGTH;
    return true;
}

static bool scan_string(scanner *in) {
    if (!take_if(in, '"')) {
        return fail_unexpected(in);
    }
    while (!take_if(in, '"')) {
        const char *next = in->at;
        if ((unsigned char)*next < ' ') {
            return fail_unexpected(in);
        }
        if (utf8_next(&next, in->end) >= UTF8_INVALID) {
            return fail_syntax(in, "encoding", SAY_JSON_NOT_UTF8);
        }
        if (*in->at != '\\') {
            in->at += next - in->at;
        } else if (!scan_escape(in)) {
            return false;
        }
    }
    return true;
}

static bool scan_name(scanner *in) {
    if (!scan_string(in)) {
        return false;
    }
    skip_space(in);
    if (!take_if(in, ':')) {
        return fail_unexpected(in);
    }
    return true;
}

static bool scan_word(scanner *in) {
    static const char *const words[] = {"true", "false", "null"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strncmp(in->at, words[i], strlen(words[i])) == 0) {
            in->at += strlen(words[i]);
            return true;
        }
    }
    return fail_unexpected(in);
}

static bool scan_value(scanner *in, int depth, size_t index);

/* Scans an array or an object, which is item number `index` of the one around it. */
static bool scan_container(scanner *in, int depth, size_t index) {
    if (depth == JSON_MAX_DEPTH) {
        return fail_syntax(in, "depth", SAY_JSON_TOO_DEEP);
    }
    const char *opening = in->at++;
    bool is_object = *opening == '{';
    char closing = is_object ? '}' : ']';
    size_t count = 0;
    size_t values = 0;
    size_t largest_item = 0;
    for (skip_space(in); !take_if(in, closing); count++) {
        char *comma = in->at;
        if (count > 0 && !take_if(in, ',')) {
            return fail_unexpected(in);
        }
        skip_space(in);
        if (*in->at == closing) {
            in->at = comma;
            return fail_syntax(in, "syntax", SAY_JSON_LAST_COMMA);
        }
        if (is_object && !scan_name(in)) {
            return false;
        }
        size_t values_before = in->outline->values;
        if (!scan_value(in, depth + 1, count)) {
            return false;
        }
        size_t item = in->outline->values - values_before;
        values += item;
        if (item > largest_item) {
            largest_item = item;
        }
    }
    if (!is_object && depth <= 1 && count >= JSON_LONG_LIST) {
        in->outline->long_list =
            (json_list){opening, in->at - 1, count, values - largest_item, index};
    }
    return true;
}

/* Also skips the space on both sides. */
static bool scan_value(scanner *in, int depth, size_t index) {
    in->outline->values++;
    skip_space(in);
    bool valid;
    if (is_digit(*in->at) || *in->at == '-') {
        valid = scan_number(in);
    } else if (*in->at == '[' || *in->at == '{') {
        valid = scan_container(in, depth, index);
    } else if (*in->at == '"') {
        valid = scan_string(in);
    } else {
        valid = scan_word(in);
    }
    skip_space(in);
    return valid;
}

bool json_scan(char *text, size_t length, json_outline *outline, problem *error) {
    *outline = (json_outline){0};
    scanner in = {text, text + length, text, outline, error};
    if (!scan_value(&in, 0, 0)) {
        return false;
    }
    if (in.at != in.end) {
        return fail_unexpected(&in);
    }
    return true;
}

/* A wrapping is known by its shape. A word such as "crashed" or "board" says nothing alone, since
 * programs use the same words: it counts only as a field of the form or object that has the board.
 */
#include "formats/text/wrapping.h"

#include "formats/text/board.h"

#include <strings.h>

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
#define BLANKS " \t\r\n"

/* Not "input" and "output", which any table of tests has, and which text can say as well. */
static const char *const REQUEST_FIELDS[] = {
    "board",         "boards",        "cases",         "state",
    "move",          "moves",         "crashed",       "exceeded",
    "include_moves", "include_trace", "include_board", "include_legal_moves"};

/* The name in `"name": value`, `name: value` or `name=value`. */
typedef struct {
    const char *name;
    size_t length; /* 0 if there is no field */
    const char *value;
} written_field;

static bool begins_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* Skips spaces and quotes, and those that are escaped in a string inside a string. */
static const char *skip_padding(const char *text) {
    for (;;) {
        text += strspn(text, " \t\"'");
        if (text[0] != '\\') {
            return text;
        }
        bool escapes_blank = text[1] == 'n' || text[1] == 'r' || text[1] == 't';
        text += escapes_blank ? 2 : 1;
    }
}

static written_field field_at(const char *text, char mark) {
    const char *name = skip_padding(text);
    size_t length = strspn(name, NAME_LETTERS);
    const char *after = skip_padding(name + length);
    bool is_doubled = after[0] == mark && after[1] == mark; /* as in a::b and a==b */
    if (length == 0 || after[0] != mark || is_doubled) {
        return (written_field){.name = "", .value = ""};
    }
    return (written_field){name, length, after + 1};
}

static bool is_named(written_field field, const char *name) {
    return field.length == strlen(name) && strncmp(field.name, name, field.length) == 0;
}

static bool is_request_field(written_field field) {
    for (size_t i = 0; field.length > 0 && i < COUNT_OF(REQUEST_FIELDS); i++) {
        if (is_named(field, REQUEST_FIELDS[i])) {
            return true;
        }
    }
    return false;
}

/* A boundary, and then a part's header. */
static bool is_multipart(const char *text) {
    text += strspn(text, BLANKS);
    const char *second_line = strchr(text, '\n');
    if (!begins_with(text, "--") || second_line == NULL) {
        return false;
    }
    return strncasecmp(second_line + 1, "Content-", strlen("Content-")) == 0;
}

/* "name=", and then a value that is JSON, is URL-encoded, or has another field after it. */
static bool is_form(const char *text) {
    size_t length = strspn(text, NAME_LETTERS);
    if (length == 0 || text[length] != '=') {
        return false;
    }
    const char *value = text + length + 1;
    const char *rest = value + strcspn(value, BLANKS);
    bool is_unbroken = rest[strspn(rest, BLANKS)] == '\0';
    if (is_unbroken && strpbrk(value, "+%") != NULL) {
        return true;
    }
    if (value[0] == '{' && is_request_field(field_at(value + 1, ':'))) {
        return true;
    }
    for (const char *at = strchr(value, '&'); at != NULL; at = strchr(at + 1, '&')) {
        written_field next = field_at(at + 1, '=');
        if (is_request_field(next) || is_named(next, "output")) {
            return true;
        }
    }
    return false;
}

/* Whether the brace at `*text` opens an object with a board, a request's field, and some other
 * field to lose. If it opens any object at all, `*text` moves to that object's last character. */
static bool is_request_object(const char **text, char mark) {
    const char *first = *text + 1 + strspn(*text + 1, BLANKS);
    bool starts_with_quote = skip_padding(first) != first;
    if (!starts_with_quote && field_at(first, mark).length == 0) {
        return false; /* a block of code, or a list of numbers */
    }
    size_t fields = 0;
    size_t numerals = 0;
    bool has_request_field = false;
    size_t depth = 0;
    for (const char *at = *text; *at != '\0'; at++) {
        *text = at;
        if (*at == '{') {
            depth++;
        } else if (*at == '}' && --depth == 0) {
            break;
        }
        if (is_digit(at[0]) && !is_digit(at[1])) {
            numerals++;
        } else if (strchr("{,;\n", *at) != NULL) {
            written_field field = field_at(at + 1, mark);
            fields += field.length > 0;
            has_request_field |= is_request_field(field);
        }
    }
    bool holds_board = numerals > BOARD_NUMBERS / 2; /* a state has empty cells */
    return holds_board && has_request_field && fields > 1;
}

/* YAML has no braces. Its line `crashed: true` is no program's, and no label of a number. */
static bool is_request_flag(const char *line) {
    written_field field = field_at(line, ':');
    return is_request_field(field) && begins_with(field.value, " true");
}

/* Null if there is none. */
static const char *find_request(const char *text) {
    for (const char *at = text; *at != '\0'; at++) {
        const char *start = at;
        bool starts_line = at == text || at[-1] == '\n';
        if (starts_line && is_request_flag(at)) {
            return start;
        }
        if (*at == '{') {
            bool is_powershell = at > text && at[-1] == '@';
            if (is_request_object(&at, is_powershell ? '=' : ':')) {
                return start;
            }
        }
    }
    return NULL;
}

static bool refuse_wrapped(const char *text, const char *at, sentence words, problem *error) {
    problem_set(error, PROBLEM_INVALID_JSON, words, FACTS(TEXT("reason", "wrapped")));
    error->place = text_place_of(text, at);
    return false;
}

bool text_is_unwrapped(const char *text, problem *error) {
    if (strpbrk(text, ":=") == NULL) {
        return true; /* the usual case, of numbers alone */
    }
    if (is_multipart(text)) {
        return refuse_wrapped(text, text, SAY_WRAPPED_IN_MULTIPART, error);
    }
    if (is_form(text)) {
        return refuse_wrapped(text, text, SAY_WRAPPED_IN_FORM, error);
    }
    if (begins_with(text, "\"{\\")) {
        return refuse_wrapped(text, text, SAY_WRAPPED_IN_STRING, error);
    }
    const char *request = find_request(text);
    if (request == NULL) {
        return true;
    }
    /* Only the content of a JSON string can start with a brace and still be read as text. */
    bool is_in_string = strchr("\"{[", text[0]) != NULL;
    if (is_in_string) {
        return refuse_wrapped(text, text, SAY_WRAPPED_IN_STRING, error);
    }
    return refuse_wrapped(text, request, SAY_WRAPPED_IN_TEXT, error);
}

#include "text/wrapping.h"

#include "base/unicode.h"

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz_"
#define QUOTES "\"'\\" /* with the backslashes of a string inside a string */

static bool refuse(const char *text, const char *at, sentence words, problem *error) {
    problem_set(error, PROBLEM_INVALID_JSON, words, FACTS(TEXT("reason", "wrapped")));
    error->place = text_place_of(text, at);
    return false;
}

/* Every request has one of these fields. */
static bool is_request_field(const char *name, size_t length) {
    static const char *const fields[] = {"board", "boards", "cases", "input", "state"};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (length == strlen(fields[i]) && memcmp(name, fields[i], length) == 0) {
            return true;
        }
    }
    return false;
}

/* Finds a name such as "board" before a colon: in quotes, or straight after a brace. */
static const char *find_request_field(const char *text) {
    for (const char *at = text; (at = strpbrk(at, "{\"'")) != NULL;) {
        bool follows_brace = *at == '{';
        const char *name = at + 1 + strspn(at + 1, " ");
        size_t length = strspn(name, NAME_LETTERS);
        size_t quotes = is_request_field(name, length) ? strspn(name + length, QUOTES) : 0;
        const char *after = name + length + quotes;
        bool is_name = quotes > 0 || (follows_brace && is_request_field(name, length));
        if (is_name && after[strspn(after, " ")] == ':') {
            return name;
        }
        at = name + length;
    }
    return NULL;
}

static bool starts_with_assignment(const char *text) {
    size_t length = strspn(text, NAME_LETTERS);
    return length > 0 && text[length] == '=';
}

/* Source code may start with "name=" too, but it has no "&name=" and isn't one encoded line. */
static bool is_form(const char *text) {
    if (!starts_with_assignment(text)) {
        return false;
    }
    const char *ampersand = strchr(text, '&');
    if (ampersand != NULL && starts_with_assignment(ampersand + 1)) {
        return true;
    }
    const char *space = text + strcspn(text, " \r\n");
    bool is_one_word = space[strspn(space, "\r\n")] == '\0';
    return is_one_word && strpbrk(text, "+%") != NULL;
}

bool text_is_unwrapped(const char *text, problem *error) {
    if (strncmp(text, "--", 2) == 0 && strstr(text, "form-data;") != NULL) {
        return refuse(text, text, SAY_WRAPPED_IN_MULTIPART, error);
    }
    const char *field = find_request_field(text);
    if (is_form(text) || (field != NULL && starts_with_assignment(text))) {
        return refuse(text, text, SAY_WRAPPED_IN_FORM, error);
    }
    if (field == NULL) {
        return true;
    }
    bool is_string = strchr("\"{[", *text) != NULL; /* a brace can only start a string's content */
    return refuse(text, field, is_string ? SAY_WRAPPED_IN_STRING : SAY_WRAPPED_IN_TEXT, error);
}

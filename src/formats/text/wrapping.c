#include "formats/text/wrapping.h"

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz_"
#define QUOTES "\"'\\" /* with the backslashes of a string inside a string */

/* Finds one of the names before a colon or an equals sign, perhaps in quotes. */
static const char *find_field(const char *text, const char *const *names, bool needs_quotes) {
    for (; *names != NULL; names++) {
        for (const char *at = text; (at = strstr(at, *names)) != NULL; at++) {
            const char *after = at + strlen(*names);
            char mark = after[strspn(after, QUOTES " ")];
            bool is_quoted_key = strspn(after, QUOTES) > 0 && mark == ':';
            if (needs_quotes ? is_quoted_key : mark == ':' || mark == '=') {
                return at;
            }
        }
    }
    return NULL;
}

static const char *find_request(const char *text) {
    static const char *const only_in_requests[] = {
        "crashed", "include_moves", "include_trace", "include_board", "&output", NULL};
    static const char *const in_programs_too[] = {"board", "boards", "cases", "state", NULL};
    const char *field = find_field(text, in_programs_too, true);
    return field != NULL ? field : find_field(text, only_in_requests, false);
}

static bool refuse_wrapped(const char *text, const char *at, sentence words, problem *error) {
    problem_set(error, PROBLEM_INVALID_JSON, words, FACTS(TEXT("reason", "wrapped")));
    error->place = text_place_of(text, at);
    return false;
}

bool text_is_unwrapped(const char *text, problem *error) {
    if (strpbrk(text, ":=") == NULL) {
        return true;
    }
    if (strstr(text, "form-data;") != NULL) {
        return refuse_wrapped(text, text, SAY_WRAPPED_IN_MULTIPART, error);
    }
    const char *field = find_request(text);
    bool is_url_encoded = strchr(text, ' ') == NULL && strpbrk(text, "+%") != NULL;
    if (text[strspn(text, NAME_LETTERS)] == '=' && (field != NULL || is_url_encoded)) {
        return refuse_wrapped(text, text, SAY_WRAPPED_IN_FORM, error);
    }
    /* Only the content of a JSON string can start with a brace and still be read as text. */
    if (strncmp(text, "\"{\\", 3) == 0 || (field != NULL && strchr("\"{[", *text) != NULL)) {
        return refuse_wrapped(text, text, SAY_WRAPPED_IN_STRING, error);
    }
    return field == NULL || refuse_wrapped(text, field, SAY_WRAPPED_IN_TEXT, error);
}

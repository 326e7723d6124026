/* Programs use the same words as requests do, so a word alone says nothing. A field counts only if
 * it has a value that would change the result, as `crashed: true` does and `crashed: 0` doesn't. */
#include "formats/text/wrapping.h"

#include <ctype.h>
#include <strings.h>

#define BLANKS " \t\r\n"

/* `"name": value`, `name: value`, `name => value` or `name = value`. */
typedef struct {
    const char *name;
    size_t length;     /* of the name; 0 if there is no field */
    const char *value; /* after any quotes and brackets that open it */
    bool has_equals_sign;
} written_field;

static bool begins_with(const char *text, const char *start) {
    return strncasecmp(text, start, strlen(start)) == 0;
}

static bool is_name_letter(char c) {
    return isalpha((unsigned char)c) || c == '_';
}

static const char *end_of_name(const char *text) {
    while (is_name_letter(*text)) {
        text++;
    }
    return text;
}

/* Skips blanks, quotes and `others`, even as a string inside a string escapes them. */
static const char *skip_padding(const char *text, const char *others) {
    for (; *text != '\0'; text++) {
        bool is_escaped_blank =
            text[0] == '\\' && text[1] != '\0' && strchr("nrt", text[1]) != NULL;
        if (is_escaped_blank) {
            text++;
        } else if (strchr(BLANKS "\"'\\", *text) == NULL && strchr(others, *text) == NULL) {
            break;
        }
    }
    return text;
}

/* Or the text's end. The letter of an escaped blank starts no name. */
static const char *next_name(const char *text) {
    text = skip_padding(text, "");
    while (*text != '\0' && !is_name_letter(*text)) {
        text = skip_padding(text + 1, "");
    }
    return text;
}

static written_field field_at(const char *name) {
    const char *end = end_of_name(name);
    const char *mark = skip_padding(end, "");
    if (end == name || (*mark != ':' && *mark != '=')) {
        return (written_field){.name = "", .value = ""};
    }
    /* YAML opens a value with "|" or "-", and PowerShell with "$". */
    const char *value = skip_padding(mark + 1, ">[{|-$");
    bool has_equals_sign = mark[0] == '=' && mark[1] != '>';
    return (written_field){name, (size_t)(end - name), value, has_equals_sign};
}

static bool is_named(written_field field, const char *name) {
    return field.length == strlen(name) && strncmp(field.name, name, field.length) == 0;
}

/* The fields that matter */

static bool holds_board(written_field field) {
    if (!is_named(field, "board") && !is_named(field, "boards") && !is_named(field, "input")) {
        return false;
    }
    bool starts_with_fish =
        (is_digit(*field.value) && *field.value != '0') || is_named(field_at(field.value), "fish");
    return starts_with_fish || begins_with(field.value, "null,");
}

static bool is_true(written_field field) {
    return begins_with(field.value, "true") || begins_with(field.value, "yes");
}

static bool is_limit(written_field field) {
    return begins_with(field.value, "time") || begins_with(field.value, "memory") ||
           begins_with(field.value, "output");
}

/* `move = {"row": 0}` is a program's own variable. */
static bool is_move(written_field field) {
    written_field first = field_at(field.value);
    bool names_a_meal = is_named(first, "row") || is_named(first, "col") || is_named(first, "fish");
    return names_a_meal && !field.has_equals_sign;
}

static bool is_game_under_way(written_field field) {
    written_field first = field_at(field.value);
    return !field.has_equals_sign && (holds_board(first) || is_named(first, "shark"));
}

/* Without quotes, `output: 33` is the text's own label. */
static bool is_quoted(written_field field) {
    return strchr("\"'\\", field.name[field.length]) != NULL;
}

static bool changes_result(written_field field, text_purpose purpose) {
    static const struct {
        const char *name;
        text_purpose purpose;
        bool (*matters)(written_field field);
    } fields[] = {
        {"include_moves", FOR_PLAYING, is_true}, {"include_trace", FOR_PLAYING, is_true},
        {"include_board", FOR_PLAYING, is_true}, {"include_legal_moves", FOR_PLAYING, is_true},
        {"move", FOR_PLAYING, is_move},          {"state", FOR_PLAYING, is_game_under_way},
        {"crashed", FOR_JUDGING, is_true},       {"exceeded", FOR_JUDGING, is_limit},
        {"moves", FOR_JUDGING, is_move},         {"output", FOR_JUDGING, is_quoted},
    };
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (fields[i].purpose == purpose && is_named(field, fields[i].name)) {
            return fields[i].matters(field);
        }
    }
    return false;
}

/* The first field whose loss would change the result, or null. */
static const char *find_lost_field(const char *text, text_purpose purpose) {
    for (const char *at = next_name(text); *at != '\0'; at = next_name(end_of_name(at))) {
        if (changes_result(field_at(at), purpose)) {
            return at;
        }
    }
    return NULL;
}

/* Wrappings that are known by how they start */

/* A boundary, and then a part's header. */
static bool is_multipart(const char *text) {
    text += strspn(text, BLANKS);
    const char *first_line_end = strchr(text, '\n');
    if (!begins_with(text, "--") || first_line_end == NULL) {
        return false;
    }
    return begins_with(first_line_end + 1, "Content-");
}

static bool starts_as_request(const char *text) {
    written_field first = field_at(skip_padding(text, "[{"));
    return holds_board(first) || is_named(first, "cases") || is_named(first, "state");
}

static bool starts_next_field(const char *text) {
    return *text == '&' && field_at(text + 1).has_equals_sign;
}

/* "name=", and then a value that is URL-encoded, is a request, or has another field after it. */
static bool is_form(const char *text) {
    const char *mark = end_of_name(text);
    if (mark == text || *mark != '=') {
        return false;
    }
    const char *value = mark + 1;
    const char *rest = value + strcspn(value, BLANKS);
    bool is_unbroken = rest[strspn(rest, BLANKS)] == '\0';
    if (is_unbroken && strpbrk(value, "+%") != NULL) {
        return true;
    }
    if (*value == '{' && starts_as_request(value)) {
        return true;
    }
    const char *end_of_numbers = value + strspn(value, "0123456789[]," BLANKS);
    return starts_next_field(end_of_name(value)) || starts_next_field(end_of_numbers);
}

/* A body that starts as an object is read as JSON. So this one has quotes around it, or was the
 * content of a JSON string. */
static bool is_json_in_string(const char *text) {
    const char *start = skip_padding(text, "[");
    if (*start != '{') {
        return false;
    }
    return start[1] == '\\' || field_at(skip_padding(start + 1, "")).length > 0;
}

/* `at` is the start of the text, or the name of the field that the sentence quotes. */
static bool refuse_wrapped(const char *text, const char *at, sentence words, problem *error) {
    excerpt name = excerpt_of(at, (size_t)(end_of_name(at) - at));
    problem_set(error, PROBLEM_INVALID_JSON, words,
                FACTS(TEXT("reason", "wrapped"), TEXT("field", name.text)));
    error->place = text_place_of(text, at);
    return false;
}

bool text_is_unwrapped(const char *text, text_purpose purpose, problem *error) {
    if (strpbrk(text, ":=") == NULL) {
        return true; /* the usual case, of numbers alone */
    }
    if (is_multipart(text)) {
        return refuse_wrapped(text, text, SAY_WRAPPED_IN_MULTIPART, error);
    }
    if (is_form(text)) {
        return refuse_wrapped(text, text, SAY_WRAPPED_IN_FORM, error);
    }
    if (is_json_in_string(text)) {
        return refuse_wrapped(text, text, SAY_WRAPPED_IN_STRING, error);
    }
    const char *lost = find_lost_field(text, purpose);
    if (lost != NULL) {
        return refuse_wrapped(text, lost, SAY_WRAPPED_IN_TEXT, error);
    }
    return true;
}

#include "base/problem.h"

#include "base/unicode.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#define BAD_REQUEST 400, "Bad Request"
#define TOO_LARGE 413, "Content Too Large"
#define UNPROCESSABLE 422, "Unprocessable Content"

static const struct {
    const char *name;
    int status;
    const char *title;
} PROBLEMS[] = {
    [PROBLEM_INVALID_JSON] = {"invalid_json", BAD_REQUEST},
    [PROBLEM_INVALID_TEXT] = {"invalid_text", BAD_REQUEST},
    [PROBLEM_INVALID_REQUEST] = {"invalid_request", BAD_REQUEST},
    [PROBLEM_NOT_FOUND] = {"not_found", 404, "Not Found"},
    [PROBLEM_METHOD_NOT_ALLOWED] = {"method_not_allowed", 405, "Method Not Allowed"},
    [PROBLEM_BODY_TOO_LARGE] = {"body_too_large", TOO_LARGE},
    [PROBLEM_TOO_MANY_BOARDS] = {"too_many_boards", TOO_LARGE},
    [PROBLEM_MISSING_FIELD] = {"missing_field", UNPROCESSABLE},
    [PROBLEM_UNKNOWN_FIELD] = {"unknown_field", UNPROCESSABLE},
    [PROBLEM_DUPLICATE_FIELD] = {"duplicate_field", UNPROCESSABLE},
    [PROBLEM_INVALID_TYPE] = {"invalid_type", UNPROCESSABLE},
    [PROBLEM_INVALID_VALUE] = {"invalid_value", UNPROCESSABLE},
    [PROBLEM_INVALID_SHAPE] = {"invalid_shape", UNPROCESSABLE},
    [PROBLEM_INVALID_FISH] = {"invalid_fish", UNPROCESSABLE},
    [PROBLEM_INVALID_DIRECTION] = {"invalid_direction", UNPROCESSABLE},
    [PROBLEM_DUPLICATE_FISH] = {"duplicate_fish", UNPROCESSABLE},
    [PROBLEM_INVALID_STATE] = {"invalid_state", UNPROCESSABLE},
    [PROBLEM_ILLEGAL_MOVE] = {"illegal_move", UNPROCESSABLE},
    [PROBLEM_GAME_OVER] = {"game_over", UNPROCESSABLE},
    [PROBLEM_OVERLOADED] = {"overloaded", 503, "Service Unavailable"},
};

int problem_status(problem_code code) {
    return PROBLEMS[code].status;
}

const char *problem_name(problem_code code) {
    return PROBLEMS[code].name;
}

excerpt excerpt_of(const char *text, size_t length) {
    excerpt shown = {{0}};
    size_t used = 0;
    const char *end = text + length;
    while (text < end && used < EXCERPT_BYTES) {
        const char *start = text;
        uint32_t character = utf8_next(&text, end);
        bool safe = is_safe_to_show(character);
        size_t size = safe ? (size_t)(text - start) : sizeof UTF8_REPLACEMENT - 1;
        memcpy(shown.text + used, safe ? start : UTF8_REPLACEMENT, size);
        used += size;
    }
    if (text < end) {
        memcpy(shown.text + used, "...", sizeof "...");
    }
    return shown;
}

bool problem_set(problem *error, problem_code code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    *error = (problem){.code = code};
    vsnprintf(error->detail, sizeof error->detail, format, arguments);
    va_end(arguments);
    return false;
}

void problem_json(problem *error, const char *name, const char *json) {
    const char *comma = error->params[0] == '\0' ? "" : ",";
    append_text(error->params, sizeof error->params, "%s\"%s\":%s", comma, name, json);
}

void problem_number(problem *error, const char *name, double value) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.15g", value);
    problem_json(error, name, isfinite(value) ? digits : "null");
}

void problem_text(problem *error, const char *name, const char *text) {
    excerpt shown = excerpt_of(text, strlen(text));
    char quoted[2 * sizeof shown.text + 2] = "\"";
    char *next = quoted + 1;
    for (const char *c = shown.text; *c != '\0'; c++) {
        if (*c == '"' || *c == '\\') {
            *next++ = '\\';
        }
        *next++ = *c;
    }
    *next = '"';
    problem_json(error, name, quoted);
}

bool problem_out_of_memory(problem *error) {
    return problem_set(error, PROBLEM_OVERLOADED, "out of memory; try again in a moment");
}

void write_problem(buffer *out, const problem *error) {
    buffer_format(out, "{\"title\":\"%s\",\"status\":%d,\"code\":\"%s\"",
                  PROBLEMS[error->code].title, PROBLEMS[error->code].status,
                  PROBLEMS[error->code].name);
    if (error->has_pointer) {
        buffer_text(out, ",\"pointer\":");
        buffer_json_string(out, error->pointer, strlen(error->pointer));
    }
    if (error->place.line != 0) {
        buffer_format(out, ",\"line\":%zu,\"column\":%zu", error->place.line, error->place.column);
    }
    buffer_format(out, ",\"params\":{%s},\"detail\":", error->params);
    buffer_json_string(out, error->detail, strlen(error->detail));
    buffer_text(out, "}");
}

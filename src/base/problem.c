#include "base/problem.h"

#include <math.h>
#include <stdio.h>

#define BAD_REQUEST 400, "Bad Request"
#define TOO_LARGE 413, "Content Too Large"
#define UNPROCESSABLE 422, "Unprocessable Content"

static const struct {
    const char *name;
    int status;
    const char *title;
    const char *params[PROBLEM_MAX_FACTS]; /* the facts that clients may rely on */
} PROBLEMS[] = {
    [PROBLEM_INVALID_JSON] = {"invalid_json", BAD_REQUEST, {"reason"}},
    [PROBLEM_INVALID_TEXT] = {"invalid_text", BAD_REQUEST, {"reason", "found", "expected", "text"}},
    [PROBLEM_INVALID_REQUEST] = {"invalid_request", BAD_REQUEST, {NULL}},
    [PROBLEM_NOT_FOUND] = {"not_found", 404, "Not Found", {"path"}},
    [PROBLEM_METHOD_NOT_ALLOWED] = {"method_not_allowed", 405, "Method Not Allowed", {"allowed"}},
    [PROBLEM_BODY_TOO_LARGE] = {"body_too_large", TOO_LARGE, {"max_bytes", "max_values"}},
    [PROBLEM_TOO_MANY_BOARDS] = {"too_many_boards", TOO_LARGE, {"max_boards"}},
    [PROBLEM_MISSING_FIELD] = {"missing_field", UNPROCESSABLE, {"field"}},
    [PROBLEM_UNKNOWN_FIELD] = {"unknown_field", UNPROCESSABLE, {"field"}},
    [PROBLEM_DUPLICATE_FIELD] = {"duplicate_field", UNPROCESSABLE, {"field"}},
    [PROBLEM_INVALID_TYPE] = {"invalid_type", UNPROCESSABLE, {"expected", "found"}},
    [PROBLEM_INVALID_VALUE] = {"invalid_value", UNPROCESSABLE, {"field", "value", "min", "max"}},
    [PROBLEM_INVALID_SHAPE] = {"invalid_shape", UNPROCESSABLE, {"reason", "found"}},
    [PROBLEM_INVALID_FISH] = {"invalid_fish", UNPROCESSABLE, {"value", "row", "col", "min", "max"}},
    [PROBLEM_INVALID_DIRECTION] = {"invalid_direction", UNPROCESSABLE, {"value", "row", "col"}},
    [PROBLEM_DUPLICATE_FISH] = {"duplicate_fish",
                                UNPROCESSABLE,
                                {"fish", "missing", "first_row", "first_col", "row", "col"}},
    [PROBLEM_INVALID_STATE] = {"invalid_state", UNPROCESSABLE, {"fish", "value", "min", "max"}},
    [PROBLEM_ILLEGAL_MOVE] = {"illegal_move", UNPROCESSABLE, {"row", "col", "legal_moves"}},
    [PROBLEM_GAME_OVER] = {"game_over", UNPROCESSABLE, {"score"}},
    [PROBLEM_OVERLOADED] = {"overloaded", 503, "Service Unavailable", {NULL}},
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
        size_t size = (size_t)(text - start);
        if (!is_safe_to_show(character)) {
            start = UTF8_REPLACEMENT;
            size = strlen(UTF8_REPLACEMENT);
        }
        memcpy(shown.text + used, start, size);
        used += size;
    }
    if (text < end) {
        memcpy(shown.text + used, "...", sizeof "...");
    }
    return shown;
}

bool problem_set(problem *error, problem_code code, sentence words, const fact *facts) {
    *error = (problem){.code = code, .words = words};
    for (size_t i = 0; facts != NULL && i < PROBLEM_MAX_FACTS && facts[i].name != NULL; i++) {
        error->facts[i] = facts[i];
        if (facts[i].text != NULL) {
            snprintf(error->texts[i], sizeof error->texts[i], "%s", facts[i].text);
            error->facts[i].text = error->texts[i];
        }
    }
    return false;
}

bool problem_out_of_memory(problem *error) {
    return problem_set(error, PROBLEM_OVERLOADED, SAY_OUT_OF_MEMORY, NULL);
}

static void write_param(buffer *out, const fact *param) {
    buffer_format(out, "\"%s\":", param->name);
    if (param->kind == FACT_JSON) {
        buffer_text(out, param->text);
    } else if (param->kind == FACT_TEXT) {
        buffer_json_string(out, param->text, strlen(param->text));
    } else if (param->kind == FACT_PHRASE) {
        say_json(out, LANGUAGE_EN, param->phrase, NULL); /* params don't vary by language */
    } else if (isfinite(param->number)) {
        buffer_format(out, "%.15g", param->number);
    } else {
        buffer_text(out, "null");
    }
}

static void write_params(buffer *out, const problem *error) {
    const char *separator = "";
    for (const char *const *name = PROBLEMS[error->code].params; *name != NULL; name++) {
        const fact *param = fact_named(error->facts, *name, strlen(*name));
        if (param != NULL) {
            buffer_text(out, separator);
            write_param(out, param);
            separator = ",";
        }
    }
}

void write_problem(buffer *out, const problem *error, language tongue) {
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
    buffer_text(out, ",\"params\":{");
    write_params(out, error);
    buffer_text(out, "},\"detail\":");
    say_json(out, tongue, error->words, error->facts);
    buffer_text(out, "}");
}

#include "service/api/query.h"

#include <stdlib.h>
#include <strings.h>

static const char LANG[] = "lang";

static const char *text_of(api_param param) {
    return param.value == NULL ? "" : param.value;
}

/* Null if the query doesn't have the name. */
static const api_param *first_named(const api_request *request, const char *name) {
    for (size_t i = 0; i < request->param_count; i++) {
        if (strcmp(request->params[i].name, name) == 0) {
            return &request->params[i];
        }
    }
    return NULL;
}

language query_language(const api_request *request) {
    const api_param *param = first_named(request, LANG);
    language tongue = LANGUAGE_EN;
    if (param != NULL) {
        language_named(text_of(*param), &tongue);
    }
    return tongue;
}

bool fail_given_twice(const char *name, problem *error) {
    return problem_set(error, PROBLEM_DUPLICATE_FIELD, SAY_PARAMETER_TWICE,
                       FACTS(TEXT("field", name)));
}

static bool fail_value(api_param param, sentence words, problem *error) {
    return problem_set(error, PROBLEM_INVALID_VALUE, words,
                       FACTS(TEXT("field", param.name), QUOTED("text", text_of(param))));
}

static bool fail_unknown_param(const api_route *route, const char *name, problem *error) {
    char known[PROBLEM_FACT_BYTES] = "";
    for (size_t i = 0; i < route->param_count; i++) {
        append_text(known, sizeof known, "%s, ", route->params[i]);
    }
    append_text(known, sizeof known, "%s", LANG);
    return problem_set(
        error, PROBLEM_UNKNOWN_FIELD, SAY_UNKNOWN_PARAMETER,
        FACTS(QUOTED("field", name), TEXT("path", route->path), TEXT("known", known)));
}

static bool read_param(const api_route *route, api_param param, query_values *query,
                       problem *error) {
    if (strcmp(param.name, LANG) == 0) {
        language tongue;
        if (!language_named(text_of(param), &tongue)) {
            return fail_value(param, SAY_PARAMETER_NOT_LANGUAGE, error);
        }
        return true;
    }
    for (size_t i = 0; i < route->param_count; i++) {
        if (strcmp(param.name, route->params[i]) == 0) {
            query->params[i] = param;
            return true;
        }
    }
    return fail_unknown_param(route, param.name, error);
}

bool read_query_values(const api_route *route, const api_request *request, query_values *query,
                       problem *error) {
    for (size_t i = 0; i < request->param_count; i++) {
        const api_param *param = &request->params[i];
        if (first_named(request, param->name) != param) {
            return fail_given_twice(param->name, error);
        }
        if (!read_param(route, *param, query, error)) {
            return false;
        }
    }
    return true;
}

bool query_boolean(api_param param, bool *value, problem *error) {
    const char *text = param.value == NULL ? "true" : param.value;
    bool is_false = strcasecmp(text, "false") == 0 || strcmp(text, "0") == 0;
    bool is_true = strcasecmp(text, "true") == 0 || strcmp(text, "1") == 0;
    if (!is_true && !is_false) {
        return fail_value(param, SAY_PARAMETER_NOT_BOOLEAN, error);
    }
    *value = is_true;
    return true;
}

bool query_integer(api_param param, int64_t min, int64_t max, int64_t *value, problem *error) {
    const char *text = text_of(param);
    bool is_digits = *text != '\0' && text[strspn(text, "0123456789")] == '\0';
    *value = strtoll(text, NULL, 10); /* one that overflows is still above `max` */
    if (is_digits && *value >= min && *value <= max) {
        return true;
    }
    return problem_set(error, PROBLEM_INVALID_VALUE, SAY_PARAMETER_NOT_INTEGER,
                       FACTS(TEXT("field", param.name), QUOTED("text", text), NUMBER("least", min),
                             NUMBER("most", max)));
}

#include "json/json.h"

#include <cJSON.h>
#include <inttypes.h>

static const char *const TYPE_NAMES[] = {
    [JSON_ABSENT] = "nothing",  [JSON_NULL] = "null",       [JSON_BOOLEAN] = "a boolean",
    [JSON_NUMBER] = "a number", [JSON_STRING] = "a string", [JSON_ARRAY] = "an array",
    [JSON_OBJECT] = "an object"};

json_type json_type_of(const json_node *node) {
    switch (node->value == NULL ? cJSON_Invalid : node->value->type) {
    case cJSON_NULL:
        return JSON_NULL;
    case cJSON_True:
    case cJSON_False:
        return JSON_BOOLEAN;
    case cJSON_Number:
        return JSON_NUMBER;
    case cJSON_String:
        return JSON_STRING;
    case cJSON_Array:
        return JSON_ARRAY;
    case cJSON_Object:
        return JSON_OBJECT;
    default:
        return JSON_ABSENT;
    }
}

bool json_boolean(const json_node *node) {
    return node->value->type == cJSON_True;
}

double json_number(const json_node *node) {
    return node->value->valuedouble;
}

const char *json_string(const json_node *node) {
    return node->value->valuestring;
}

static json_node child(const cJSON *value, const json_node *parent, size_t index) {
    return (json_node){value, parent, value == NULL ? NULL : value->string, index};
}

json_node json_first(const json_node *container) {
    return child(container->value->child, container, 0);
}

json_node json_next(const json_node *item) {
    return child(item->value->next, item->parent, item->index + 1);
}

size_t json_count(const json_node *container) {
    return (size_t)cJSON_GetArraySize(container->value);
}

bool json_has(const json_node *node, const char *key) {
    return json_type_of(node) == JSON_OBJECT &&
           cJSON_GetObjectItemCaseSensitive(node->value, key) != NULL;
}

bool json_blame(const json_node *node, problem *error) {
    if (node->parent == NULL) {
        error->has_pointer = true;
        error->pointer[0] = '\0';
        return false;
    }
    json_blame(node->parent, error);
    if (node->key == NULL) {
        append_text(error->pointer, sizeof error->pointer, "/%zu", node->index);
        return false;
    }
    /* A key that is too long or unsafe to show leaves the pointer at its object. */
    if (strcmp(excerpt_of(node->key, strlen(node->key)).text, node->key) == 0) {
        append_text(error->pointer, sizeof error->pointer, "/");
        for (const char *c = node->key; *c != '\0'; c++) {
            const char *escaped = *c == '~' ? "~0" : *c == '/' ? "~1" : (char[]){*c, '\0'};
            append_text(error->pointer, sizeof error->pointer, "%s", escaped);
        }
    }
    return false;
}

bool problem_unknown_name(problem *error, const char *kind, const char *name,
                          const char *const known[], size_t count) {
    problem_format(error, PROBLEM_UNKNOWN_FIELD, "unknown %s \"%s\"; %s", kind,
                   excerpt_of(name, strlen(name)).text,
                   count == 0 ? "this takes none" : "this takes");
    for (size_t i = 0; i < count; i++) {
        append_text(error->detail, sizeof error->detail, "%s \"%s\"", i == 0 ? "" : ",", known[i]);
    }
    problem_text(error, "field", name);
    return false;
}

bool problem_repeated_name(problem *error, const char *name) {
    problem_format(error, PROBLEM_DUPLICATE_FIELD, "\"%s\" is given twice; keep one", name);
    problem_text(error, "field", name);
    return false;
}

bool json_fields(const json_node *object, const char *const names[], size_t count,
                 json_node fields[], problem *error) {
    for (size_t i = 0; i < count; i++) {
        fields[i] = (json_node){NULL, object, names[i], 0};
    }
    if (!json_expect(object, JSON_OBJECT, error)) {
        return false;
    }
    for (json_node field = json_first(object); field.value != NULL; field = json_next(&field)) {
        size_t i = 0;
        while (i < count && strcmp(field.key, names[i]) != 0) {
            i++;
        }
        if (i == count) {
            problem_unknown_name(error, "field", field.key, names, count);
            return json_blame(&field, error);
        }
        if (fields[i].value != NULL) {
            problem_repeated_name(error, names[i]);
            return json_blame(&field, error);
        }
        fields[i] = field;
    }
    return true;
}

bool json_wrong_type(const json_node *node, const char *expected, problem *error) {
    if (node->value == NULL) {
        problem_format(error, PROBLEM_MISSING_FIELD, "add the field \"%s\", %s", node->key,
                       expected);
        problem_text(error, "field", node->key);
    } else {
        const char *found = TYPE_NAMES[json_type_of(node)];
        problem_format(error, PROBLEM_INVALID_TYPE, "expected %s, but found %s", expected, found);
        problem_text(error, "expected", expected);
        problem_text(error, "found", found);
    }
    return json_blame(node, error);
}

bool json_expect(const json_node *node, json_type type, problem *error) {
    return json_type_of(node) == type || json_wrong_type(node, TYPE_NAMES[type], error);
}

bool json_integer(const json_node *node, int64_t min, int64_t max, problem_code code,
                  int64_t *value, problem *error) {
    if (!json_expect(node, JSON_NUMBER, error)) {
        return false;
    }
    double number = json_number(node);
    if (number >= (double)min && number <= (double)max && number == (double)(int64_t)number) {
        *value = (int64_t)number;
        return true;
    }
    problem_format(error, code,
                   "expected a whole number from %" PRId64 " to %" PRId64 ", but found %.15g", min,
                   max, number);
    problem_number(error, "value", number);
    problem_number(error, "min", (double)min);
    problem_number(error, "max", (double)max);
    return json_blame(node, error);
}

#include "formats/json/json.h"

#include "formats/json/tree.h"

#include <cJSON.h>

static const sentence TYPE_NAMES[] = {
    [JSON_ABSENT] = SAY_TYPE_ABSENT,   [JSON_NULL] = SAY_TYPE_NULL,
    [JSON_BOOLEAN] = SAY_TYPE_BOOLEAN, [JSON_NUMBER] = SAY_TYPE_NUMBER,
    [JSON_STRING] = SAY_TYPE_STRING,   [JSON_ARRAY] = SAY_TYPE_ARRAY,
    [JSON_OBJECT] = SAY_TYPE_OBJECT};

json_type json_type_of(const json_node *node) {
    static const json_type types[] = {
        [cJSON_NULL] = JSON_NULL,     [cJSON_True] = JSON_BOOLEAN,  [cJSON_False] = JSON_BOOLEAN,
        [cJSON_Number] = JSON_NUMBER, [cJSON_String] = JSON_STRING, [cJSON_Array] = JSON_ARRAY,
        [cJSON_Object] = JSON_OBJECT};
    return node->value == NULL ? JSON_ABSENT : types[node->value->type];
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
    return child(tree_next(container->value, NULL), container, 0);
}

json_node json_next(const json_node *item) {
    return child(tree_next(item->parent->value, item->value), item->parent, item->index + 1);
}

size_t json_count(const json_node *container) {
    return tree_count(container->value);
}

bool json_has(const json_node *node, const char *key) {
    const cJSON *field = cJSON_GetObjectItemCaseSensitive(node->value, key);
    return field != NULL && !cJSON_IsNull(field);
}

/* As RFC 6901 escapes it. A key that is too long or unsafe to show is left out, so the pointer
 * stays at its object. */
static void append_key(char *pointer, size_t size, const char *key) {
    bool can_be_shown = strcmp(excerpt_of(key, strlen(key)).text, key) == 0;
    if (!can_be_shown) {
        return;
    }
    append_text(pointer, size, "/");
    for (const char *c = key; *c != '\0'; c++) {
        if (*c == '~') {
            append_text(pointer, size, "~0");
        } else if (*c == '/') {
            append_text(pointer, size, "~1");
        } else {
            append_text(pointer, size, "%c", *c);
        }
    }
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
    } else {
        append_key(error->pointer, sizeof error->pointer, node->key);
    }
    return false;
}

static bool fail_unknown(const json_node *field, const char *const known[], size_t count,
                         problem *error) {
    char list[PROBLEM_FACT_BYTES] = "";
    for (size_t i = 0; i < count; i++) {
        append_text(list, sizeof list, "%s\"%s\"", i == 0 ? "" : ", ", known[i]);
    }
    excerpt name = excerpt_of(field->key, strlen(field->key));
    problem_set(error, PROBLEM_UNKNOWN_FIELD, SAY_UNKNOWN_FIELD,
                FACTS(TEXT("field", name.text), TEXT("known", list)));
    return json_blame(field, error);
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
        if (json_type_of(&field) == JSON_NULL) {
            continue;
        }
        size_t i = 0;
        while (i < count && strcmp(field.key, names[i]) != 0) {
            i++;
        }
        if (i == count) {
            return fail_unknown(&field, names, count, error);
        }
        if (fields[i].value != NULL) {
            problem_set(error, PROBLEM_DUPLICATE_FIELD, SAY_REPEATED_FIELD,
                        FACTS(TEXT("field", names[i])));
            return json_blame(&field, error);
        }
        fields[i] = field;
    }
    return true;
}

bool json_wrong_type(const json_node *node, sentence expected, problem *error) {
    if (node->value == NULL) {
        problem_set(error, PROBLEM_MISSING_FIELD, SAY_MISSING_FIELD,
                    FACTS(TEXT("field", node->key), PHRASE("expected", expected)));
    } else {
        sentence found = TYPE_NAMES[json_type_of(node)];
        problem_set(error, PROBLEM_INVALID_TYPE, SAY_WRONG_TYPE,
                    FACTS(PHRASE("expected", expected), PHRASE("found", found)));
    }
    return json_blame(node, error);
}

bool json_expect(const json_node *node, json_type type, problem *error) {
    if (json_type_of(node) != type) {
        return json_wrong_type(node, TYPE_NAMES[type], error);
    }
    return true;
}

bool json_integer(const json_node *node, int64_t min, int64_t max, problem_code code,
                  int64_t *value, problem *error) {
    if (!json_expect(node, JSON_NUMBER, error)) {
        return false;
    }
    double number = json_number(node);
    bool in_range = number >= (double)min && number <= (double)max;
    if (in_range && number == (double)(int64_t)number) {
        *value = (int64_t)number;
        return true;
    }
    problem_set(error, code, SAY_NOT_IN_RANGE,
                FACTS(NUMBER("value", number), NUMBER("min", min), NUMBER("max", max)));
    return json_blame(node, error);
}

/* Strict access to a parsed tree. A node remembers how it was reached, so an error can name its
 * JSON Pointer without any path being built beforehand. */
#ifndef TEENSHARK_FORMATS_JSON_JSON_H
#define TEENSHARK_FORMATS_JSON_JSON_H

#include "base/problem.h"

typedef enum {
    JSON_ABSENT,
    JSON_NULL,
    JSON_BOOLEAN,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT
} json_type;

typedef struct json_node {
    const struct cJSON *value;      /* null for an absent field, or past an array's end */
    const struct json_node *parent; /* must outlive this node */
    const char *key;                /* null inside an array */
    size_t index;
} json_node;

json_type json_type_of(const json_node *node);

/* Each needs a node of its type. A string is valid UTF-8. */
bool json_boolean(const json_node *node);
double json_number(const json_node *node);
const char *json_string(const json_node *node);

/* for (json_node item = json_first(array); item.value != NULL; item = json_next(&item))
 * In an array too long to be a board, an item lasts only until the next is taken. */
json_node json_first(const json_node *container);
json_node json_next(const json_node *item);
size_t json_count(const json_node *container);

/* Whether the node is an object in which that field is there and not null. */
bool json_has(const json_node *node, const char *key);

/* Finds each of `count` names in an object, and fails on a field that is unknown or repeated.
 * A field that is null counts as absent. */
bool json_fields(const json_node *object, const char *const names[], size_t count,
                 json_node fields[], problem *error);

/* Fails with missing_field or invalid_type. */
bool json_expect(const json_node *node, json_type type, problem *error);

/* The same, for a node that may have one of several types. */
bool json_wrong_type(const json_node *node, sentence expected, problem *error);

/* Fails like json_expect, or with `code` if the number isn't whole and within the bounds. */
bool json_integer(const json_node *node, int64_t min, int64_t max, problem_code code,
                  int64_t *value, problem *error);

/* Points a problem at the node. Returns false. */
bool json_blame(const json_node *node, problem *error);

#endif

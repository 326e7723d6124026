/* What is checked before cJSON sees a text: what it would wrongly accept, and how much memory the
 * tree would take. All text here is terminated. */
#ifndef TEENSHARK_JSON_SCAN_H
#define TEENSHARK_JSON_SCAN_H

#include "base/problem.h"

enum { JSON_MAX_DEPTH = 16 };

typedef enum {
    JSON_NEVER,
    JSON_IF_VALID, /* "[7, 6, ...]" is JSON, but "[19236] Shark" is a title */
    JSON_ALWAYS
} json_likelihood;

/* Upper bounds. */
typedef struct {
    size_t values;
    size_t strings;
} json_size;

json_likelihood json_sniff(const char *text);

/* Turns a code fence or the like around the JSON into spaces, which keeps its lines' numbers. */
void json_unwrap(char *text, size_t length);

/* Also rewrites \u0000 as \ufffd, since a C string would silently end there. */
bool json_scan(char *text, size_t length, size_t max_values, json_size *size, problem *error);

/* Explains a failure of cJSON, which stopped at `at`. */
bool json_syntax_error(const char *text, size_t length, const char *at, problem *error);

#endif

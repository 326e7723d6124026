/* A strict check of JSON's grammar, made before cJSON sees a text. cJSON accepts some invalid JSON,
 * can't say what is wrong with the rest, and builds a tree of up to 40 times the text's size. */
#ifndef TEENSHARK_FORMATS_JSON_SCAN_H
#define TEENSHARK_FORMATS_JSON_SCAN_H

#include "base/problem.h"

/* A board has 32 items at most, so an array with more can only be a list. */
enum { JSON_MAX_DEPTH = 16, JSON_LONG_LIST = 33 };

typedef struct {
    const char *opening; /* bracket; null if there is no such list */
    const char *closing;
    size_t count;
    size_t values; /* that are never in memory together: all but those of its largest item */
    size_t index;  /* which of the root's items it is, unless it is the root */
} json_list;

typedef struct {
    size_t values;
    json_list long_list; /* the root, or the last item of the root, with that many items */
    const char *fault;   /* where the scan failed */
} json_outline;

/* The most values that the tree holds at once, since a long list is parsed an item at a time. */
static inline size_t json_values_held(const json_outline *outline) {
    return outline->values - outline->long_list.values;
}

/* The text must be terminated. Escapes of NUL and of half a surrogate pair are rewritten as \ufffd,
 * since a C string would silently end at the one and cJSON fails at the other. */
bool json_scan(char *text, size_t length, json_outline *outline, problem *error);

#endif

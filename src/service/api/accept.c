/* The Accept header (RFC 9110, section 12.5.1). */
#include "service/api/handlers.h"

#include <stdlib.h>
#include <strings.h>

/* The weight among the parameters of one media range. */
static double weight_of(const char *range, const char *end) {
    for (const char *at = range; (at = memchr(at, ';', (size_t)(end - at))) != NULL;) {
        at += 1 + strspn(at + 1, " \t");
        if (strncasecmp(at, "q=", 2) == 0) {
            return strtod(at + 2, NULL);
        }
    }
    return 1;
}

/* 3 if the range is the type itself, 2 if it is any subtype of it, 1 if any type at all, else 0. */
static int closeness(const char *range, size_t length, const char *type) {
    if (length == strlen(type) && strncasecmp(range, type, length) == 0) {
        return 3;
    }
    size_t stem = strcspn(type, "/") + 1;
    if (length == stem + 1 && range[stem] == '*' && strncasecmp(range, type, stem) == 0) {
        return 2;
    }
    return length == 3 && strncmp(range, "*/*", length) == 0;
}

/* The weight of the closest range that matches. */
static double preference(const char *accept, const char *type) {
    double weight = 0;
    int closest = 0;
    while (*(accept += strspn(accept, " \t,")) != '\0') {
        const char *end = accept + strcspn(accept, ",");
        int match = closeness(accept, strcspn(accept, " \t;,"), type);
        if (match > closest) {
            closest = match;
            weight = weight_of(accept, end);
        }
        accept = end;
    }
    return weight;
}

bool prefers(const char *accept, const char *type, const char *other) {
    return accept != NULL && preference(accept, type) > preference(accept, other);
}

/* The Accept header (RFC 9110, section 12.5.1). */
#include "service/api/handlers.h"

#include <stdlib.h>
#include <strings.h>

typedef enum { NO_MATCH, ANY_TYPE, ANY_SUBTYPE, SAME_TYPE } range_match;

/* The weight among the parameters of one media range. */
static double weight_of(const char *range, const char *end) {
    for (const char *at = range; at < end; at++) {
        if (*at != ';') {
            continue;
        }
        const char *parameter = at + 1 + strspn(at + 1, " \t");
        if (strncasecmp(parameter, "q=", strlen("q=")) == 0) {
            return strtod(parameter + strlen("q="), NULL);
        }
    }
    return 1;
}

static range_match closeness(const char *range, const char *type) {
    size_t length = strcspn(range, " \t;,");
    if (length == strlen(type) && strncasecmp(range, type, length) == 0) {
        return SAME_TYPE;
    }
    size_t stem = strcspn(type, "/") + 1;
    bool has_star_after_stem = length == stem + 1 && range[stem] == '*';
    if (has_star_after_stem && strncasecmp(range, type, stem) == 0) {
        return ANY_SUBTYPE;
    }
    if (length == strlen("*/*") && strncmp(range, "*/*", length) == 0) {
        return ANY_TYPE;
    }
    return NO_MATCH;
}

/* The weight of the closest range that matches. */
static double preference(const char *accept, const char *type) {
    double weight = 0;
    range_match closest = NO_MATCH;
    const char *range = accept + strspn(accept, " \t,");
    while (*range != '\0') {
        const char *end = range + strcspn(range, ",");
        range_match match = closeness(range, type);
        if (match > closest) {
            closest = match;
            weight = weight_of(range, end);
        }
        range = end + strspn(end, " \t,");
    }
    return weight;
}

bool prefers(const char *accept, const char *type, const char *other) {
    return accept != NULL && preference(accept, type) > preference(accept, other);
}

/* The Accept header (RFC 9110, section 12.5.1). */
#include "api/handlers.h"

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

/* The weight of the most specific range that matches. `matches` lists them in that order. */
static double preference(const char *accept, const char *const matches[3]) {
    double weight = 0;
    int best = 3;
    while (*(accept += strspn(accept, " \t,")) != '\0') {
        size_t length = strcspn(accept, " \t;,");
        const char *end = accept + strcspn(accept, ",");
        for (int i = 0; i < best; i++) {
            if (length == strlen(matches[i]) && strncasecmp(accept, matches[i], length) == 0) {
                best = i;
                weight = weight_of(accept, end);
            }
        }
        accept = end;
    }
    return weight;
}

bool prefers_text(const char *accept) {
    static const char *const text[] = {"text/plain", "text/*", "*/*"};
    static const char *const json[] = {"application/json", "application/*", "*/*"};
    return accept != NULL && preference(accept, text) > preference(accept, json);
}

#include "http/origins.h"

#include <string.h>
#include <strings.h>

/* Moves to the next item of a list, and returns its length, or 0 at the end. */
static size_t next_item(const char **list, size_t last_length) {
    *list += last_length;
    *list += strspn(*list, ", ");
    return strcspn(*list, ", ");
}

bool is_listed_origin(const char *origins, const char *origin) {
    for (size_t length = 0; (length = next_item(&origins, length)) > 0;) {
        if (length == strlen(origin) && strncasecmp(origins, origin, length) == 0) {
            return true;
        }
    }
    return false;
}

bool is_origin_list(const char *origins) {
    if (strcmp(origins, "*") == 0 || strcmp(origins, "none") == 0) {
        return true;
    }
    for (size_t length = 0; (length = next_item(&origins, length)) > 0;) {
        size_t host = strcspn(origins, ":/") + strlen("://");
        if (host >= length || strncmp(origins + host - strlen("://"), "://", strlen("://")) != 0 ||
            host + strcspn(origins + host, "/*") < length) {
            return false;
        }
    }
    return true;
}

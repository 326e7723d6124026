/* What a client probably meant. This only ever chooses the advice in a refusal. */
#include "formats/json/sniff.h"
#include "formats/text/board.h"
#include "service/api/handlers.h"

#include <ctype.h>

/* How many characters two paths start with in common, in any case. A last slash doesn't count, or
 * /solve/ would be nearer to /solve/batch than to /solve. */
static size_t common_start(const char *path, const char *other) {
    size_t length = 0;
    while (path[length] != '\0' &&
           tolower((unsigned char)path[length]) == tolower((unsigned char)other[length])) {
        length++;
    }
    bool ends_in_slash = length > 0 && path[length - 1] == '/';
    return ends_in_slash ? length - 1 : length;
}

/* The most that the two have in common from any slash on: 7 for /api/health and /healthz. */
static size_t likeness(const char *path, const char *route) {
    size_t most = 0;
    for (const char *a = strchr(path, '/'); a != NULL; a = strchr(a + 1, '/')) {
        for (const char *b = strchr(route, '/'); b != NULL; b = strchr(b + 1, '/')) {
            size_t common = common_start(a, b);
            if (common > most) {
                most = common;
            }
        }
    }
    return most;
}

const api_route *route_to_suggest(const api_router *router, const char *path) {
    const api_route *best = &router->routes[0]; /* /solve, if nothing is like the path */
    size_t best_likeness = strlen("/st");       /* what /status has of /step by chance */
    for (size_t i = 0; i < router->count; i++) {
        const api_route *route = &router->routes[i];
        size_t how_like = likeness(path, route->path);
        if (how_like > best_likeness && !route->is_folder) {
            best = route;
            best_likeness = how_like;
        }
    }
    return best;
}

static bool has_extension(const char *name, size_t length) {
    const char *dot = strrchr(name, '.');
    if (dot == NULL) {
        return false;
    }
    size_t letters = strspn(dot + 1, "abcdefghijklmnopqrstuvwxyz");
    return letters > 0 && dot + 1 + letters == name + length;
}

bool may_be_file_name(const char *body, size_t length) {
    bool is_like_data = strcspn(body, "\t\r\n,;|=\"{@") < length ||
                        strspn(body, "0123456789") == length ||
                        count_numerals(body) >= ROW_NUMBERS - 1;
    if (is_like_data) {
        return false;
    }
    bool is_one_word = strpbrk(body, " [") == NULL;
    return is_one_word || has_extension(body, length);
}

/* The service without sockets: a route's bytes in, a status and bytes out. */
#ifndef TEENSHARK_SERVICE_API_API_H
#define TEENSHARK_SERVICE_API_API_H

#include "base/embedded.h"
#include "base/problem.h"

typedef struct {
    size_t body;       /* bytes, for most routes */
    size_t batch_body; /* bytes, for the routes that take many boards */
    size_t boards;
    size_t json_values;
} api_limits;

extern const api_limits API_DEFAULT_LIMITS;

/* What the routes need from whatever serves them. */
typedef struct {
    const struct api_router *router;
    api_limits limits;
    bool (*is_stopping)(const void *context);
    void (*write_metrics)(const void *context, buffer *out);
    const void *context;
} api_host;

/* No route takes this many parameters, so the first few of a longer query already show a fault.
 * The last place is kept for "lang", wherever that comes. */
enum { API_MAX_PARAMS = 8 };

/* Both are percent-decoded already. */
typedef struct {
    const char *name;
    const char *value; /* null if there was no "=" */
} api_param;

typedef struct {
    const api_host *host;
    const char *accept; /* the header's lines, joined with commas, or null */
    api_param params[API_MAX_PARAMS];
    size_t param_count;
    buffer body; /* the route may change its bytes */
} api_request;

typedef struct {
    int status;
    const char *content_type;
    bool varies;               /* with the Accept header, in a way that a cache must know of */
    buffer body;               /* the caller frees it */
    const embedded_file *file; /* if not null, this is the body */
} api_reply;

/* The bytes to send, wherever the reply keeps them. */
static inline embedded_file api_body(const api_reply *reply) {
    if (reply->file != NULL) {
        return *reply->file;
    }
    return (embedded_file){.bytes = (const unsigned char *)reply->body.data,
                           .length = reply->body.length};
}

struct api_call;

typedef struct {
    const char *method; /* "GET", which also answers HEAD, or "POST" */
    const char *path;
    bool (*handle)(const struct api_call *call, api_reply *reply, problem *error);
    bool is_heavy;             /* whether a few bytes may ask for much work, so a worker does it */
    bool ignores_query;        /* but for "lang": probes and shared links add parameters */
    bool many_boards;          /* whether the larger body limit applies */
    bool is_folder;            /* whether it stands for every path that starts with its own */
    sentence too_large;        /* its own advice for a body over the limit, if it has any */
    const char *const *params; /* the names that its query may have, besides "lang" */
    size_t param_count;
    const char *example; /* for a POST, a body that works */
    const char *file;    /* the embedded file that it sends, if any */
} api_route;

/* Routes and files that are served beside the service's own. */
typedef struct {
    const api_route *routes;
    size_t count;
    const embedded_file *files;
} api_addition;

enum { API_MAX_ROUTES = 16 };

typedef struct api_router {
    api_route routes[API_MAX_ROUTES];
    size_t count;
    const embedded_file *added_files; /* or null */
} api_router;

/* The service's routes, and those of `addition` unless it is null. */
api_router api_router_with(const api_addition *addition);

static inline size_t api_route_index(const api_router *router, const api_route *route) {
    return (size_t)(route - router->routes);
}

/* Null if nothing is at the path. */
const api_route *api_find(const api_router *router, const char *path);

/* Fails with not_found or method_not_allowed. `route` may be null. */
bool api_admit(const api_router *router, const api_route *route, const char *method,
               const char *path, problem *error);

/* Fails with body_too_large. */
bool api_fits(const api_route *route, const api_limits *limits, uint64_t length, problem *error);

/* These always produce a reply, even with no memory left. */
api_reply api_handle(const api_route *route, const char *path, api_request *request);
api_reply api_refusal(const api_request *request, const problem *error);

#endif

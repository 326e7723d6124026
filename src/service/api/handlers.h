/* What the table of routes calls. A handler writes `reply->body`, which is one JSON value with
 * status 200 unless it says otherwise, or fails with a problem, which discards what it wrote. */
#ifndef TEENSHARK_SERVICE_API_HANDLERS_H
#define TEENSHARK_SERVICE_API_HANDLERS_H

#include "service/api/api.h"
#include "service/api/request.h"

#define PLAIN_TEXT "text/plain; charset=utf-8"

#define SAMPLE_BOARD "7 6 2 3 15 6 9 8 3 1 1 8 14 7 10 1 6 1 13 6 4 3 11 4 16 1 8 7 5 2 12 2"

typedef struct api_call {
    const api_host *host;
    const char *path;
    const char *accept;
    language tongue;
    const api_route *route;
    query_values query;
    const document *body; /* of a POST */
} api_call;

typedef bool api_handler(const api_call *call, api_reply *reply, problem *error);

api_handler handle_solve, handle_step, handle_batch;
api_handler handle_health, handle_metrics, handle_file, handle_root, handle_missing_extra;

/* Null unless the path is that of a script, style sheet or the like. Pages have routes instead. */
const embedded_file *find_asset(const api_router *router, const char *path);

/* The media type for a file's name. */
const char *content_type_for(const char *name);

/* The route that a client who asked for this path most likely wanted. */
const api_route *route_to_suggest(const api_router *router, const char *path);

/* Whether a body is like a file's name, as it is when `curl -d @board.txt` loses its "@". */
bool may_be_file_name(const char *body, size_t length);

/* The reply itself, or a 503 in its place if its body lost a write. */
api_reply unless_out_of_memory(const api_request *request, api_reply reply);

/* Fails with too_many_boards. */
bool within_board_limit(const api_call *call, size_t boards, problem *error);

/* Whether an Accept header, which may be null, ranks one media type strictly above another. */
bool prefers(const char *accept, const char *type, const char *other);

static inline bool prefers_text(const char *accept) {
    return prefers(accept, "text/plain", "application/json");
}

#endif

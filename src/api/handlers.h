/* What the table of routes calls. A handler writes `reply->body`, which is one JSON value with
 * status 200 unless it says otherwise, or fails with a problem, which discards what it wrote. */
#ifndef TEENSHARK_API_HANDLERS_H
#define TEENSHARK_API_HANDLERS_H

#include "api/api.h"
#include "api/request.h"

#define PLAIN_TEXT "text/plain; charset=utf-8"

typedef struct api_call {
    const api_host *host;
    const char *path;
    const char *accept;
    language tongue;
    includes options;     /* from the query */
    const document *body; /* of a POST */
} api_call;

typedef bool api_handler(const api_call *call, api_reply *reply, problem *error);

api_handler handle_solve, handle_step, handle_batch;
api_handler handle_tests, handle_generate, handle_check;
api_handler handle_health, handle_metrics, handle_file;

/* Null if no file is embedded at the path. */
const embedded_file *find_file(const char *path);

/* Fails with too_many_boards. */
bool within_board_limit(const api_call *call, size_t boards, problem *error);

/* Whether an Accept header, which may be null, ranks text/plain strictly above JSON. */
bool prefers_text(const char *accept);

#endif

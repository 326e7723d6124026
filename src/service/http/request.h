/* One request: from its head and body to a reply, within the limits and the budget. */
#ifndef TEENSHARK_SERVICE_HTTP_REQUEST_H
#define TEENSHARK_SERVICE_HTTP_REQUEST_H

#include "service/api/extras.h"
#include "service/http/head.h"
#include "service/http/metrics.h"
#include "service/http/shared.h"

typedef struct {
    shared_state *shared;
    struct MHD_Connection *handle;
    request_head head;
    const api_route *route; /* null for an unknown path */
    api_request input;
    api_reply reply;
    extra_file extra; /* a download's body, in place of the reply's */
    size_t received;  /* bytes of the body, kept or not */
    size_t share;     /* of the budget */
} http_request;

/* A refusal, or the answer to a preflight, is made before the body has ended. */
static inline bool request_has_reply(const http_request *request) {
    return request->reply.status != 0;
}

static inline bool request_is_download(const http_request *request) {
    return request->extra.content_type != NULL;
}

/* Reads the head, and makes the reply if that decides it. */
void request_start(http_request *request, const char *method, const char *target,
                   const char *version);

/* Keeps a piece of the body, unless the request is or gets refused. */
void request_add_body(http_request *request, const char *piece, size_t length);

/* Makes the reply to a whole request, on any thread. */
void request_answer(http_request *request);

/* Makes a 503 instead. */
void request_reject(http_request *request, rejection why);

/* Frees the body and the reply, and gives back their share of the budget. */
void request_release(http_request *request);

#endif

#include "http/respond.h"

#include "http/loop.h"
#include "http/origins.h"

static const char PAGE_POLICY[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

typedef struct {
    struct MHD_Response *response;
    bool complete;
} draft;

static void add(draft *reply, const char *name, const char *value) {
    reply->complete &= MHD_add_response_header(reply->response, name, value) == MHD_YES;
}

static void add_cors(draft *reply, const char *origins, const char *origin) {
    if (strcmp(origins, "*") == 0) {
        add(reply, MHD_HTTP_HEADER_ACCESS_CONTROL_ALLOW_ORIGIN, "*");
    } else if (strcmp(origins, "none") != 0) {
        add(reply, MHD_HTTP_HEADER_VARY, MHD_HTTP_HEADER_ORIGIN);
        if (origin != NULL && is_listed_origin(origins, origin)) {
            add(reply, MHD_HTTP_HEADER_ACCESS_CONTROL_ALLOW_ORIGIN, origin);
        }
    }
}

static const char *allowed_methods(const api_route *route) {
    return strcmp(route->method, "GET") == 0 ? "GET, HEAD, OPTIONS" : "POST, OPTIONS";
}

static void add_for_status(draft *reply, const exchange *now) {
    int status = now->reply.status;
    if (status == MHD_HTTP_NO_CONTENT || status == MHD_HTTP_METHOD_NOT_ALLOWED) {
        add(reply, MHD_HTTP_HEADER_ALLOW, allowed_methods(now->route));
    }
    if (status == MHD_HTTP_NO_CONTENT) { /* a preflight */
        add(reply, "Access-Control-Allow-Methods", allowed_methods(now->route));
        add(reply, "Access-Control-Allow-Headers", "Content-Type, *");
        add(reply, "Access-Control-Max-Age", "86400");
    } else if (status != MHD_HTTP_NOT_MODIFIED) {
        add(reply, MHD_HTTP_HEADER_CONTENT_TYPE, now->reply.content_type);
    }
    if (status == MHD_HTTP_SERVICE_UNAVAILABLE) {
        add(reply, MHD_HTTP_HEADER_RETRY_AFTER, "1");
        add(reply, "Access-Control-Expose-Headers", MHD_HTTP_HEADER_RETRY_AFTER);
    }
}

static void add_for_file(draft *reply, exchange *now) {
    const char *etag = now->reply.file->etag;
    const char *known = now->headers.if_none_match;
    if (known != NULL && (strstr(known, etag) != NULL || strcmp(known, "*") == 0)) {
        now->reply.status = MHD_HTTP_NOT_MODIFIED;
    }
    add(reply, MHD_HTTP_HEADER_ETAG, etag);
    add(reply, MHD_HTTP_HEADER_CACHE_CONTROL, "no-cache");
    add(reply, "Content-Security-Policy", PAGE_POLICY);
    add(reply, "X-Content-Type-Options", "nosniff");
}

bool respond(connection *client) {
    const server *shared = client->loop->shared;
    exchange *now = &client->now;
    const api_file *file = now->reply.file;
    size_t length = file != NULL ? file->length : now->reply.body.length;
    void *bytes = file != NULL ? (void *)file->bytes : now->reply.body.data;
    draft reply = {MHD_create_response_from_buffer(length, bytes, MHD_RESPMEM_PERSISTENT), true};
    if (reply.response == NULL) {
        return false;
    }
    if (file != NULL && file->etag != NULL) {
        add_for_file(&reply, now);
    }
    add_for_status(&reply, now);
    add_cors(&reply, shared->config.cors_origins, now->headers.origin);
    if (shared->phase != SERVING || client->replied_early) {
        add(&reply, MHD_HTTP_HEADER_CONNECTION, "close");
    }
    bool queued = reply.complete && MHD_queue_response(client->handle, (unsigned)now->reply.status,
                                                       reply.response) == MHD_YES;
    MHD_destroy_response(reply.response);
    return queued;
}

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

/* Null if memory ran out. */
static struct MHD_Response *make_response(connection *client) {
    exchange *now = &client->now;
    embedded_file body = api_body(&now->reply);
    draft reply = {
        MHD_create_response_from_buffer(body.length, (void *)body.bytes, MHD_RESPMEM_PERSISTENT),
        true};
    if (reply.response == NULL) {
        return NULL;
    }
    if (body.etag != NULL) {
        add_for_file(&reply, now);
    }
    add_for_status(&reply, now);
    add_cors(&reply, client->loop->shared->config.cors_origins, now->headers.origin);
    if (client->closing) {
        add(&reply, MHD_HTTP_HEADER_CONNECTION, "close");
    }
    if (!reply.complete) {
        MHD_destroy_response(reply.response);
        return NULL;
    }
    return reply.response;
}

bool respond(connection *client) {
    struct MHD_Response *response = make_response(client);
    if (response == NULL) {
        return false;
    }
    unsigned status = (unsigned)client->now.reply.status;
    bool queued = MHD_queue_response(client->handle, status, response) == MHD_YES;
    MHD_destroy_response(response);
    return queued;
}

static enum MHD_Result write_header(void *text, enum MHD_ValueKind kind, const char *name,
                                    const char *value) {
    (void)kind;
    buffer_format(text, "%s: %s\r\n", name, value);
    return MHD_YES;
}

void respond_during_upload(connection *client) {
    struct MHD_Response *response = make_response(client);
    if (response == NULL) {
        return;
    }
    unsigned status = (unsigned)client->now.reply.status;
    embedded_file body = api_body(&client->now.reply);
    buffer text = {0};
    buffer_format(&text, "HTTP/1.1 %u %s\r\n", status, MHD_get_reason_phrase_for(status));
    MHD_get_response_headers(response, write_header, &text);
    buffer_format(&text, "Content-Length: %zu\r\n\r\n%.*s", body.length, (int)body.length,
                  body.length > 0 ? (const char *)body.bytes : "");
    if (!text.failed) {
        send(client->socket, text.data, text.length, MSG_NOSIGNAL);
    }
    buffer_free(&text);
    MHD_destroy_response(response);
}

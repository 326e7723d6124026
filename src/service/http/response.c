#include "service/http/response.h"

#include <strings.h>
#include <sys/socket.h>

/* A worker obeys the policy on its own script, so this also keeps a visitor's Python from calling
 * other sites. Pyodide needs 'wasm-unsafe-eval', and the icons of /docs need "data:". */
static const char PAGE_POLICY[] =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; "
    "style-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'";

typedef struct {
    struct MHD_Response *response;
    bool complete;
} response_draft;

static void add_header(response_draft *reply, const char *name, const char *value) {
    if (MHD_add_response_header(reply->response, name, value) != MHD_YES) {
        reply->complete = false;
    }
}

/* Browsers leave the scheme's default port out of an origin, and a list may have it. */
static bool entry_names_origin(const char *entry, size_t length, const char *origin) {
    size_t stem = strlen(origin);
    if (length < stem || strncasecmp(entry, origin, stem) != 0) {
        return false;
    }
    const char *port = strncmp(origin, "https:", strlen("https:")) == 0 ? ":443" : ":80";
    size_t rest = length - stem;
    bool adds_default_port = rest == strlen(port) && strncmp(entry + stem, port, rest) == 0;
    return rest == 0 || adds_default_port;
}

static bool is_listed(const char *list, const char *origin) {
    const char *entry = list + strspn(list, ", ");
    while (*entry != '\0') {
        size_t length = strcspn(entry, ", ");
        if (entry_names_origin(entry, length, origin)) {
            return true;
        }
        entry += length;
        entry += strspn(entry, ", ");
    }
    return false;
}

static void add_cors(response_draft *reply, const char *origins, const char *origin) {
    if (strcmp(origins, "*") == 0) {
        add_header(reply, MHD_HTTP_HEADER_ACCESS_CONTROL_ALLOW_ORIGIN, "*");
    } else if (strcmp(origins, "none") != 0) {
        add_header(reply, MHD_HTTP_HEADER_VARY, MHD_HTTP_HEADER_ORIGIN);
        if (origin != NULL && is_listed(origins, origin)) {
            add_header(reply, MHD_HTTP_HEADER_ACCESS_CONTROL_ALLOW_ORIGIN, origin);
        }
    }
}

static const char *allowed_methods(const api_route *route) {
    return strcmp(route->method, "GET") == 0 ? "GET, HEAD, OPTIONS" : "POST, OPTIONS";
}

static void add_for_status(response_draft *reply, const http_request *request) {
    int status = request->reply.status;
    if (status == MHD_HTTP_NO_CONTENT || status == MHD_HTTP_METHOD_NOT_ALLOWED) {
        add_header(reply, MHD_HTTP_HEADER_ALLOW, allowed_methods(request->route));
    }
    if (status == MHD_HTTP_NO_CONTENT) { /* a preflight */
        add_header(reply, "Access-Control-Allow-Methods", allowed_methods(request->route));
        add_header(reply, "Access-Control-Allow-Headers", "Content-Type, *");
        add_header(reply, "Access-Control-Max-Age", "86400");
    } else if (status != MHD_HTTP_NOT_MODIFIED) {
        add_header(reply, MHD_HTTP_HEADER_CONTENT_TYPE, request->reply.content_type);
    }
    if (status == MHD_HTTP_SERVICE_UNAVAILABLE) {
        add_header(reply, MHD_HTTP_HEADER_RETRY_AFTER, "1");
        add_header(reply, "Access-Control-Expose-Headers", MHD_HTTP_HEADER_RETRY_AFTER);
    }
}

static bool client_has_version(const http_request *request, const char *etag) {
    buffer header = read_list_header(request->handle, MHD_HTTP_HEADER_IF_NONE_MATCH);
    const char *known = header.length > 0 ? header.data : "";
    bool has_it = strstr(known, etag) != NULL || strcmp(known, "*") == 0;
    buffer_free(&header);
    return has_it;
}

static void add_for_file(response_draft *reply, http_request *request, const char *etag) {
    if (client_has_version(request, etag)) {
        request->reply.status = MHD_HTTP_NOT_MODIFIED;
    }
    add_header(reply, MHD_HTTP_HEADER_ETAG, etag);
    add_header(reply, MHD_HTTP_HEADER_CACHE_CONTROL, "no-cache");
    add_header(reply, "Content-Security-Policy", PAGE_POLICY);
    add_header(reply, "X-Content-Type-Options", "nosniff");
}

/* libmicrohttpd closes the file of a response that it has made. */
static struct MHD_Response *make_body(http_request *request) {
    extra_file *extra = &request->extra;
    if (request_is_download(request)) {
        struct MHD_Response *response =
            MHD_create_response_from_fd64(extra->length, extra->descriptor);
        extra->is_open = response == NULL;
        return response;
    }
    embedded_file body = api_body(&request->reply);
    return MHD_create_response_from_buffer(body.length, (void *)body.bytes, MHD_RESPMEM_PERSISTENT);
}

/* Null if memory ran out. */
static struct MHD_Response *make_response(http_request *request, bool closing) {
    response_draft reply = {make_body(request), true};
    if (reply.response == NULL) {
        return NULL;
    }
    if (request_is_download(request)) {
        add_for_file(&reply, request, request->extra.etag);
        add_header(&reply, MHD_HTTP_HEADER_VARY, MHD_HTTP_HEADER_ACCEPT_ENCODING);
    } else if (api_body(&request->reply).etag != NULL) {
        add_for_file(&reply, request, request->reply.file->etag);
    }
    if (request->extra.is_gzipped) {
        add_header(&reply, MHD_HTTP_HEADER_CONTENT_ENCODING, "gzip");
    }
    if (request->reply.varies) {
        add_header(&reply, MHD_HTTP_HEADER_VARY, MHD_HTTP_HEADER_ACCEPT);
    }
    add_for_status(&reply, request);
    add_cors(&reply, request->shared->config.cors_origins, request->head.origin);
    if (closing) {
        add_header(&reply, MHD_HTTP_HEADER_CONNECTION, "close");
    }
    if (!reply.complete) {
        MHD_destroy_response(reply.response);
        return NULL;
    }
    return reply.response;
}

bool queue_response(http_request *request, bool closing) {
    struct MHD_Response *response = make_response(request, closing);
    if (response == NULL) {
        return false;
    }
    unsigned status = (unsigned)request->reply.status;
    bool queued = MHD_queue_response(request->handle, status, response) == MHD_YES;
    MHD_destroy_response(response);
    return queued;
}

static enum MHD_Result write_header(void *text, enum MHD_ValueKind kind, const char *name,
                                    const char *value) {
    (void)kind;
    buffer_format(text, "%s: %s\r\n", name, value);
    return MHD_YES;
}

void send_response_now(http_request *request, int socket) {
    struct MHD_Response *response = make_response(request, true);
    if (response == NULL) {
        return;
    }
    unsigned status = (unsigned)request->reply.status;
    embedded_file body = api_body(&request->reply);
    buffer text = {0};
    buffer_format(&text, "HTTP/1.1 %u %s\r\n", status, MHD_get_reason_phrase_for(status));
    MHD_get_response_headers(response, write_header, &text);
    buffer_format(&text, "Content-Length: %zu\r\n\r\n", body.length);
    if (body.length > 0) {
        buffer_add(&text, (const char *)body.bytes, body.length);
    }
    if (!text.failed) {
        send(socket, text.data, text.length, MSG_NOSIGNAL);
    }
    buffer_free(&text);
    MHD_destroy_response(response);
}

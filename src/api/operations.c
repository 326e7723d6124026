/* GET /healthz, /metrics and the embedded files. */
#include "api/handlers.h"

extern const embedded_file WEB_FILES[];

bool handle_health(const api_call *call, api_reply *reply, problem *error) {
    (void)error;
    bool stopping = call->host->is_stopping(call->host->context);
    reply->status = stopping ? 503 : 200;
    buffer_format(&reply->body, "{\"status\":\"%s\",\"version\":\"" TEENSHARK_VERSION "\"}",
                  stopping ? "stopping" : "ok");
    return true;
}

bool handle_metrics(const api_call *call, api_reply *reply, problem *error) {
    (void)error;
    reply->content_type = "text/plain; version=0.0.4; charset=utf-8";
    call->host->write_metrics(call->host->context, &reply->body);
    return true;
}

const embedded_file *find_file(const char *path) {
    if (*path != '/' || strcmp(path, "/index.html") == 0) {
        return NULL;
    }
    return embedded_find(WEB_FILES, path[1] == '\0' ? "index.html" : path + 1);
}

static const char *content_type_of(const char *name) {
    static const char *const types[][2] = {
        {".css", "text/css; charset=utf-8"},
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".yaml", "application/yaml"},
    };
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension != NULL && i < COUNT_OF(types); i++) {
        if (strcmp(extension, types[i][0]) == 0) {
            return types[i][1];
        }
    }
    return PLAIN_TEXT;
}

bool handle_file(const api_call *call, api_reply *reply, problem *error) {
    (void)error;
    reply->file = find_file(call->path);
    reply->content_type = content_type_of(reply->file->name);
    return true;
}

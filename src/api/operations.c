/* GET /healthz, /metrics and the embedded files. */
#include "api/handlers.h"

#include "api/files.h"

bool handle_health(const api_call *call, api_reply *reply, problem *error) {
    (void)error;
    bool stopping = call->host->is_stopping(call->host->context);
    reply->status = stopping ? 503 : 200;
    buffer_format(&reply->body, "{\"status\":\"%s\",\"version\":\"" TEENSHARK_VERSION "\"}\n",
                  stopping ? "stopping" : "ok");
    return true;
}

bool handle_metrics(const api_call *call, api_reply *reply, problem *error) {
    (void)error;
    reply->content_type = "text/plain; version=0.0.4; charset=utf-8";
    call->host->write_metrics(call->host->context, &reply->body);
    return true;
}

const api_file *find_file(const char *path) {
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        if (strcmp(path, FILES[i].path) == 0) {
            return &FILES[i];
        }
    }
    return NULL;
}

bool handle_file(const api_call *call, api_reply *reply, problem *error) {
    (void)error;
    reply->file = find_file(call->path);
    reply->content_type = reply->file->content_type;
    return true;
}

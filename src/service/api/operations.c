/* GET /healthz, /metrics, the usage and the embedded files. */
#include "service/api/extras.h"
#include "service/api/handlers.h"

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

const embedded_file *find_asset(const api_router *router, const char *path) {
    bool is_page = strstr(path, ".html") != NULL;
    if (*path != '/' || is_page) {
        return NULL;
    }
    const embedded_file *file = embedded_find(WEB_FILES, path + 1);
    if (file == NULL && router->added_files != NULL) {
        file = embedded_find(router->added_files, path + 1);
    }
    return file;
}

bool handle_file(const api_call *call, api_reply *reply, problem *error) {
    (void)error;
    reply->file = find_asset(call->host->router, call->path);
    if (reply->file == NULL) {
        reply->file = embedded_find(WEB_FILES, call->route->file);
    }
    reply->content_type = content_type_for(reply->file->name);
    return true;
}

/* A client that takes anything, as curl does, gets the page. */
bool handle_root(const api_call *call, api_reply *reply, problem *error) {
    bool is_root = strcmp(call->path, "/") == 0;
    bool wants_usage = prefers(call->accept, "text/plain", "text/html") ||
                       prefers(call->accept, "application/json", "text/html");
    reply->varies = is_root;
    if (!is_root || !wants_usage) {
        return handle_file(call, reply, error);
    }
    const fact *facts = FACTS(TEXT("example", SAMPLE_BOARD));
    if (prefers_text(call->accept)) {
        reply->content_type = PLAIN_TEXT;
        say(&reply->body, call->tongue, SAY_SERVICE_USAGE, facts);
    } else {
        buffer_text(&reply->body, "{\"openapi\":\"openapi.json\",\"usage\":");
        say_json(&reply->body, call->tongue, SAY_SERVICE_USAGE, facts);
        buffer_text(&reply->body, "}");
    }
    return true;
}

/* The server sends an extra that exists, without asking the routes. */
bool handle_missing_extra(const api_call *call, api_reply *reply, problem *error) {
    (void)reply;
    return problem_set(error, PROBLEM_NOT_FOUND, SAY_NO_SUCH_EXTRA,
                       FACTS(QUOTED("path", call->path)));
}

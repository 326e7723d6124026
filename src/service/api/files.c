/* The embedded files, and the usage that stands in for the page at "/". */
#include "service/api/handlers.h"

extern const embedded_file WEB_FILES[];

const char *content_type_for(const char *name) {
    static const char *const types[][2] = {
        {".css", "text/css; charset=utf-8"},
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".mjs", "text/javascript; charset=utf-8"},
        {".json", "application/json"},
        {".svg", "image/svg+xml"},
        {".yaml", "application/yaml"},
        {".wasm", "application/wasm"},
        {".zip", "application/zip"},
        {".gz", "application/gzip"},
    };
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension != NULL && i < COUNT_OF(types); i++) {
        if (strcmp(extension, types[i][0]) == 0) {
            return types[i][1];
        }
    }
    return PLAIN_TEXT;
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

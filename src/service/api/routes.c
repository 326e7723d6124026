#include "service/api/handlers.h"

#include <assert.h>

static const char JSON_TYPE[] = "application/json";

const api_limits API_DEFAULT_LIMITS = {
    .body = 64 << 10, .batch_body = 4 << 20, .boards = 10000, .json_values = 750000};

/* The route of "/" also serves every embedded file that has no route of its own. */
static const api_route SERVICE_ROUTES[] = {
    {"POST", "/solve", handle_solve, .params = INCLUDE_NAMES, .param_count = INCLUDE_OPTIONS,
     .example = SAMPLE_BOARD},
    {"POST", "/step", handle_step, .example = SAMPLE_BOARD},
    {"POST", "/solve/batch", handle_batch, .is_heavy = true, .many_boards = true,
     .params = INCLUDE_NAMES, .param_count = BATCH_OPTIONS,
     .example = "{\"boards\":[\"" SAMPLE_BOARD "\"]}"},
    {"GET", "/healthz", handle_health, .ignores_query = true},
    {"GET", "/metrics", handle_metrics, .ignores_query = true},
    {"GET", "/openapi.yaml", handle_file, .ignores_query = true, .file = "openapi.yaml"},
    {"GET", "/openapi.json", handle_file, .ignores_query = true, .file = "openapi.json"},
    {"GET", "/docs", handle_file, .ignores_query = true, .file = "docs/index.html"},
    {"GET", "/extras/", handle_missing_extra, .ignores_query = true, .is_folder = true},
    {"GET", "/", handle_root, .ignores_query = true, .file = "playground/index.html"},
};
_Static_assert(INCLUDE_OPTIONS + 2 < API_MAX_PARAMS, "raise API_MAX_PARAMS");

api_router api_router_with(const api_addition *addition) {
    api_router router = {.count = COUNT_OF(SERVICE_ROUTES)};
    memcpy(router.routes, SERVICE_ROUTES, sizeof SERVICE_ROUTES);
    if (addition != NULL) {
        assert(router.count + addition->count <= API_MAX_ROUTES);
        memcpy(&router.routes[router.count], addition->routes, addition->count * sizeof(api_route));
        router.count += addition->count;
        router.added_files = addition->files;
    }
    return router;
}

static bool is_path_of(const char *path, const api_route *route) {
    if (route->is_folder) {
        return strncmp(path, route->path, strlen(route->path)) == 0;
    }
    return strcmp(path, route->path) == 0;
}

const api_route *api_find(const api_router *router, const char *path) {
    for (size_t i = 0; i < router->count; i++) {
        if (is_path_of(path, &router->routes[i])) {
            return &router->routes[i];
        }
    }
    if (find_asset(router, path) != NULL) {
        return api_find(router, "/");
    }
    return NULL;
}

bool api_admit(const api_router *router, const api_route *route, const char *method,
               const char *path, problem *error) {
    const char *meant = strcmp(method, "HEAD") == 0 ? "GET" : method;
    if (route != NULL && strcmp(meant, route->method) == 0) {
        return true;
    }
    const api_route *suggested = route_to_suggest(router, path);
    fact advice = PHRASE("advice", suggested->example != NULL ? SAY_TRY_POST : SAY_TRY_GET);
    fact target = TEXT("route", suggested->path);
    fact example = TEXT("example", suggested->example);
    if (route == NULL) {
        return problem_set(error, PROBLEM_NOT_FOUND, SAY_NOT_FOUND,
                           FACTS(QUOTED("path", path), advice, target, example));
    }
    return problem_set(error, PROBLEM_METHOD_NOT_ALLOWED, SAY_WRONG_METHOD,
                       FACTS(QUOTED("path", path), QUOTED("method", method),
                             TEXT("allowed", route->method), advice, target, example));
}

bool api_fits(const api_route *route, const api_limits *limits, uint64_t length, problem *error) {
    size_t limit = route->many_boards ? limits->batch_body : limits->body;
    if (length <= limit) {
        return true;
    }
    sentence advice = route->many_boards ? SAY_SEND_IN_PARTS : SAY_SEND_LESS;
    if (route->too_large != SAY_NOTHING) {
        advice = route->too_large;
    }
    return problem_set(
        error, PROBLEM_BODY_TOO_LARGE, SAY_BODY_TOO_LARGE,
        FACTS(TEXT("path", route->path), NUMBER("max_bytes", limit), PHRASE("advice", advice)));
}

bool within_board_limit(const api_call *call, size_t boards, problem *error) {
    size_t limit = call->host->limits.boards;
    if (boards <= limit) {
        return true;
    }
    return problem_set(error, PROBLEM_TOO_MANY_BOARDS, SAY_TOO_MANY_BOARDS,
                       FACTS(NUMBER("max_boards", limit)));
}

static bool handle_post(api_call call, buffer *bytes, api_reply *reply, problem *error) {
    char nothing = '\0';
    char *text = bytes->length > 0 ? bytes->data : &nothing;
    document body;
    call.body = &body;
    bool handled = document_open(&body, text, bytes->length, call.host->limits.json_values, error);
    if (handled) {
        handled = call.route->handle(&call, reply, error);
    }
    document_close(&body);

    bool was_unreadable = !handled && problem_status(error->code) == 400;
    if (was_unreadable && may_be_file_name(text, bytes->length)) {
        error->words = SAY_BODY_IS_FILE_NAME;
    }
    return handled;
}

static bool dispatch(const api_route *route, const char *path, api_request *request,
                     api_reply *reply, problem *error) {
    api_call call = {request->host, path, request->accept, query_language(request), .route = route};
    if (!route->ignores_query && !read_query_values(route, request, &call.query, error)) {
        return false;
    }
    if (strcmp(route->method, "POST") == 0) {
        return handle_post(call, &request->body, reply, error);
    }
    return route->handle(&call, reply, error);
}

api_reply api_handle(const api_route *route, const char *path, api_request *request) {
    api_reply reply = {.status = 200};
    problem error;
    if (!dispatch(route, path, request, &reply, &error)) {
        buffer_free(&reply.body);
        return api_refusal(request, &error);
    }
    if (reply.content_type == NULL) {
        reply.content_type = JSON_TYPE;
        buffer_text(&reply.body, "\n");
    }
    return unless_out_of_memory(request, reply);
}

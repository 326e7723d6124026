#include "api/handlers.h"

#include <strings.h>

/* Work on one board grows only with the body's length, so a short body is quick. Where a request
 * chooses how many boards or grids there are, a few bytes may ask for much, so it always needs a
 * worker. */
#define NEVER SIZE_MAX
enum { ALWAYS = 0, LONG_BODY = 1 << 10 };

static const char JSON_TYPE[] = "application/json";

const api_limits API_DEFAULT_LIMITS = {
    .body = 64 << 10, .batch_body = 4 << 20, .boards = 10000, .json_values = 750000};

const api_route API_ROUTES[] = {
    {"POST", "/solve", handle_solve, .heavy_from = LONG_BODY, .params = INCLUDE_NAMES,
     .param_count = INCLUDE_OPTIONS, .example = SAMPLE_BOARD},
    {"POST", "/step", handle_step, .heavy_from = LONG_BODY, .example = SAMPLE_BOARD},
    {"POST", "/solve/batch", handle_batch, .heavy_from = ALWAYS, .many_boards = true,
     .params = INCLUDE_NAMES, .param_count = BATCH_OPTIONS,
     .example = "{\"boards\":[\"" SAMPLE_BOARD "\"]}"},
    {"GET", "/tests", handle_tests, .heavy_from = NEVER},
    {"POST", "/generate", handle_generate, .heavy_from = ALWAYS, .params = GENERATE_NAMES,
     .param_count = GENERATE_FIELDS, .example = "{\"count\":2}"},
    {"POST", "/check", handle_check, .heavy_from = ALWAYS, .many_boards = true,
     .example = "{\"board\":\"" SAMPLE_BOARD "\",\"output\":\"33\"}"},
    {"POST", "/diagnose", handle_diagnose, .heavy_from = ALWAYS, .many_boards = true,
     .example = "{\"board\":\"" SAMPLE_BOARD
                "\",\"log\":\"0 2 9 10\\n6 12 1 14\\n16 5 15 13\\n3 4 11 8\"}"},
    {"GET", "/healthz", handle_health, .heavy_from = NEVER},
    {"GET", "/metrics", handle_metrics, .heavy_from = NEVER},
    {"GET", "/openapi.yaml", handle_file, .heavy_from = NEVER, .file = "openapi.yaml"},
    {"GET", "/openapi.json", handle_file, .heavy_from = NEVER, .file = "openapi.json"},
    {"GET", "/docs", handle_file, .heavy_from = NEVER, .file = "docs.html"},
    {"GET", "/extras/", handle_missing_extra, .heavy_from = NEVER, .is_folder = true},
    {"GET", "/", handle_root, .heavy_from = NEVER, .file = "index.html"},
};
const size_t API_ROUTE_COUNT = COUNT_OF(API_ROUTES);
_Static_assert(COUNT_OF(API_ROUTES) <= API_MAX_ROUTES, "raise API_MAX_ROUTES");
_Static_assert(INCLUDE_OPTIONS + 1 < API_MAX_PARAMS, "raise API_MAX_PARAMS");

const api_route *api_find(const char *path) {
    for (size_t i = 0; i < API_ROUTE_COUNT; i++) {
        const api_route *route = &API_ROUTES[i];
        size_t compared = strlen(route->path) + (route->is_folder ? 0 : 1);
        if (strncmp(path, route->path, compared) == 0) {
            return route;
        }
    }
    return find_asset(path) != NULL ? &API_ROUTES[API_ROUTE_COUNT - 1] : NULL;
}

static bool contains_in_any_case(const char *text, const char *part) {
    for (; *text != '\0'; text++) {
        if (strncasecmp(text, part, strlen(part)) == 0) {
            return true;
        }
    }
    return false;
}

/* The longest route within the path, as /check is in /api/Check/, or else /solve. The page and a
 * folder make no useful example. */
static const api_route *route_to_suggest(const char *path) {
    const api_route *best = &API_ROUTES[0];
    size_t longest = strlen("/");
    for (const api_route *route = API_ROUTES; route < API_ROUTES + API_ROUTE_COUNT; route++) {
        size_t length = strlen(route->path);
        if (!route->is_folder && length > longest && contains_in_any_case(path, route->path)) {
            best = route;
            longest = length;
        }
    }
    return best;
}

bool api_admit(const api_route *route, const char *method, const char *path, problem *error) {
    const char *meant = strcmp(method, "HEAD") == 0 ? "GET" : method;
    if (route != NULL && strcmp(meant, route->method) == 0) {
        return true;
    }
    const api_route *suggested = route_to_suggest(path);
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
    return problem_set(
        error, PROBLEM_BODY_TOO_LARGE, SAY_BODY_TOO_LARGE,
        FACTS(TEXT("path", route->path), NUMBER("max_bytes", limit), PHRASE("advice", advice)));
}

bool api_needs_worker(const api_route *route, const api_request *request) {
    return request->body.length >= route->heavy_from;
}

bool within_board_limit(const api_call *call, size_t boards, problem *error) {
    size_t limit = call->host->limits.boards;
    return boards <= limit || problem_set(error, PROBLEM_TOO_MANY_BOARDS, SAY_TOO_MANY_BOARDS,
                                          FACTS(NUMBER("max_boards", limit)));
}

static bool dispatch(const api_route *route, const char *path, api_request *request,
                     api_reply *reply, problem *error) {
    api_call call = {request->host, path, request->accept, query_language(request), .route = route};

    /* Sites add parameters to the links that people share, so files take any. */
    bool sends_files = route->file != NULL || route->is_folder;
    if (!sends_files && !read_query_values(route, request, &call.query, error)) {
        return false;
    }
    if (strcmp(route->method, "POST") != 0) {
        return route->handle(&call, reply, error);
    }

    char nothing = '\0';
    char *bytes = request->body.length > 0 ? request->body.data : &nothing;
    document body;
    call.body = &body;
    bool handled =
        document_open(&body, bytes, request->body.length, call.host->limits.json_values, error) &&
        route->handle(&call, reply, error);
    document_close(&body);
    return handled;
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

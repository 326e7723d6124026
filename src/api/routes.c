#include "api/handlers.h"

#include <strings.h>

/* Work on one board grows only with the body's length, so a short body is quick. Where a request
 * chooses how many boards there are, a few bytes may ask for much, so it always needs a worker. */
#define NEVER SIZE_MAX
enum { ALWAYS = 0, LONG_BODY = 4 << 10 };

static const char JSON_TYPE[] = "application/json";
static const char PROBLEM_TYPE[] = "application/problem+json";

const api_limits API_DEFAULT_LIMITS = {
    .body = 64 << 10, .batch_body = 4 << 20, .boards = 10000, .json_values = 750000};

const api_route API_ROUTES[] = {
    {"POST", "/solve", handle_solve, .heavy_from = LONG_BODY, .options = INCLUDE_OPTIONS},
    {"POST", "/step", handle_step, .heavy_from = LONG_BODY},
    {"POST", "/solve/batch", handle_batch, .heavy_from = ALWAYS, .many_boards = true, .options = 1},
    {"GET", "/tests", handle_tests, .heavy_from = NEVER},
    {"POST", "/generate", handle_generate, .heavy_from = ALWAYS},
    {"POST", "/check", handle_check, .heavy_from = ALWAYS, .many_boards = true},
    {"GET", "/healthz", handle_health, .heavy_from = NEVER},
    {"GET", "/metrics", handle_metrics, .heavy_from = NEVER},
    {"GET", "/openapi.yaml", handle_file, .heavy_from = NEVER},
    {"GET", "/", handle_file, .heavy_from = NEVER},
};
const size_t API_ROUTE_COUNT = COUNT_OF(API_ROUTES);
_Static_assert(COUNT_OF(API_ROUTES) <= API_MAX_ROUTES, "raise API_MAX_ROUTES");
_Static_assert((int)INCLUDE_OPTIONS < (int)API_MAX_PARAMS, "raise API_MAX_PARAMS");

const api_route *api_find(const char *path) {
    for (size_t i = 0; i < API_ROUTE_COUNT - 1; i++) {
        if (strcmp(path, API_ROUTES[i].path) == 0) {
            return &API_ROUTES[i];
        }
    }
    return find_file(path) != NULL ? &API_ROUTES[API_ROUTE_COUNT - 1] : NULL;
}

bool api_admit(const api_route *route, const char *method, const char *path, problem *error) {
    if (route == NULL) {
        return problem_set(error, PROBLEM_NOT_FOUND, SAY_NOT_FOUND, FACTS(QUOTED("path", path)));
    }
    const char *meant = strcmp(method, "HEAD") == 0 ? "GET" : method;
    if (strcmp(meant, route->method) != 0) {
        return problem_set(
            error, PROBLEM_METHOD_NOT_ALLOWED, SAY_WRONG_METHOD,
            FACTS(QUOTED("path", path), QUOTED("method", method), TEXT("allowed", route->method)));
    }
    return true;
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

static bool read_param(const api_route *route, api_param param, includes *options, problem *error) {
    size_t i = 0;
    while (i < route->options && strcmp(param.name, INCLUDE_NAMES[i]) != 0) {
        i++;
    }
    if (i == route->options) {
        return problem_set(error, PROBLEM_UNKNOWN_FIELD, SAY_UNKNOWN_PARAMETER,
                           FACTS(QUOTED("field", param.name), TEXT("path", route->path)));
    }
    if (options->given[i]) {
        return problem_set(error, PROBLEM_DUPLICATE_FIELD, SAY_PARAMETER_TWICE,
                           FACTS(TEXT("field", param.name)));
    }
    const char *value = param.value == NULL ? "true" : param.value;
    bool is_true = strcasecmp(value, "true") == 0 || strcmp(value, "1") == 0;
    bool is_false = strcasecmp(value, "false") == 0 || strcmp(value, "0") == 0;
    if (!is_true && !is_false) {
        return problem_set(error, PROBLEM_INVALID_VALUE, SAY_PARAMETER_NOT_BOOLEAN,
                           FACTS(TEXT("field", param.name), QUOTED("text", value)));
    }
    options->given[i] = true;
    options->on[i] = is_true;
    return true;
}

static bool dispatch(const api_route *route, const char *path, api_request *request,
                     api_reply *reply, problem *error) {
    api_call call = {request->host, path, request->accept, .tongue = request->tongue};

    /* Sites add parameters to the links that people share, so files ignore the query. */
    for (size_t i = 0; i < request->param_count && route->handle != handle_file; i++) {
        if (!read_param(route, request->params[i], &call.options, error)) {
            return false;
        }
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

static api_reply unless_out_of_memory(api_reply reply) {
    static const unsigned char text[] =
        "{\"title\":\"Service Unavailable\",\"status\":503,\"code\":\"overloaded\",\"params\":{},"
        "\"detail\":\"out of memory; try again in a moment\"}\n";
    static const embedded_file problem_file = {.bytes = text, .length = sizeof text - 1};
    if (!reply.body.failed) {
        return reply;
    }
    buffer_free(&reply.body);
    return (api_reply){503, PROBLEM_TYPE, .file = &problem_file};
}

api_reply api_refusal(const api_request *request, const problem *error) {
    api_reply reply = {.status = problem_status(error->code), .content_type = PROBLEM_TYPE};
    write_problem(&reply.body, error, request->tongue);
    buffer_text(&reply.body, "\n");
    return unless_out_of_memory(reply);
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
    return unless_out_of_memory(reply);
}

#include "api/handlers.h"

#include <strings.h>

#define NEVER SIZE_MAX
enum { ALWAYS = 0, MANY_BOARDS = 1 << 10, LONG_BODY = 4 << 10 };

const api_limits API_DEFAULT_LIMITS = {
    .body = 64 << 10, .batch_body = 4 << 20, .boards = 10000, .json_values = 750000};

const api_route API_ROUTES[] = {
    /* method, path, handler, options, many boards, heavy from */
    {"POST", "/solve", handle_solve, INCLUDE_OPTIONS, false, LONG_BODY},
    {"POST", "/step", handle_step, 0, false, LONG_BODY},
    {"POST", "/solve/batch", handle_batch, 1, true, MANY_BOARDS},
    {"GET", "/tests", handle_tests, 0, false, NEVER},
    {"POST", "/generate", handle_generate, 0, false, ALWAYS},
    {"POST", "/check", handle_check, 0, true, ALWAYS},
    {"GET", "/healthz", handle_health, 0, false, NEVER},
    {"GET", "/metrics", handle_metrics, 0, false, NEVER},
    {"GET", "/openapi.yaml", handle_file, 0, false, NEVER},
    {"GET", "/", handle_file, 0, false, NEVER},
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
        problem_format(error, PROBLEM_NOT_FOUND, "nothing is at %s; /openapi.yaml lists the routes",
                       excerpt_of(path, strlen(path)).text);
        problem_text(error, "path", path);
        return false;
    }
    if (strcmp(strcmp(method, "HEAD") == 0 ? "GET" : method, route->method) != 0) {
        problem_format(error, PROBLEM_METHOD_NOT_ALLOWED, "%s takes %s, not %s", path,
                       route->method, excerpt_of(method, strlen(method)).text);
        problem_text(error, "allowed", route->method);
        return false;
    }
    return true;
}

bool api_fits(const api_route *route, const api_limits *limits, uint64_t length, problem *error) {
    size_t limit = route->many_boards ? limits->batch_body : limits->body;
    if (length > limit) {
        const char *advice = route->many_boards              ? "send it in smaller parts"
                             : route->handle == handle_solve ? "/solve/batch takes more"
                                                             : "send less";
        problem_format(error, PROBLEM_BODY_TOO_LARGE,
                       "the body of %s may have at most %zu bytes; %s", route->path, limit, advice);
        problem_number(error, "max_bytes", (double)limit);
    }
    return length <= limit;
}

bool within_board_limit(const api_call *call, size_t boards, problem *error) {
    size_t limit = call->host->limits.boards;
    if (boards > limit) {
        problem_format(error, PROBLEM_TOO_MANY_BOARDS,
                       "a request may have at most %zu boards; send them in smaller parts", limit);
        problem_number(error, "max_boards", (double)limit);
    }
    return boards <= limit;
}

static bool read_param(const api_route *route, api_param param, includes *options, problem *error) {
    size_t i = 0;
    while (i < route->options && strcmp(param.name, INCLUDE_NAMES[i]) != 0) {
        i++;
    }
    if (i == route->options) {
        return problem_unknown_name(error, "query parameter", param.name, INCLUDE_NAMES, i);
    }
    if ((options->given & 1U << i) != 0) {
        return problem_repeated_name(error, param.name);
    }
    const char *value = param.value == NULL ? "true" : param.value;
    bool on = strcasecmp(value, "true") == 0 || strcmp(value, "1") == 0;
    if (!on && strcasecmp(value, "false") != 0 && strcmp(value, "0") != 0) {
        problem_format(error, PROBLEM_INVALID_VALUE, "%s must be true or false, not \"%s\"",
                       param.name, excerpt_of(value, strlen(value)).text);
        problem_text(error, "field", param.name);
        return false;
    }
    options->given |= 1U << i;
    options->on |= (unsigned)on << i;
    return true;
}

static bool dispatch(const api_route *route, const char *path, api_request *request,
                     api_reply *reply, problem *error) {
    api_call call = {.host = request->host, .path = path, .accept = request->accept};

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
    return (api_reply){503, "application/problem+json", .file = &problem_file};
}

api_reply api_refuse(const problem *error) {
    api_reply reply = {problem_status(error->code), "application/problem+json", .file = NULL};
    write_problem(&reply.body, error, LANGUAGE_EN);
    buffer_text(&reply.body, "\n");
    return unless_out_of_memory(reply);
}

api_reply api_handle(const api_route *route, const char *path, api_request *request) {
    api_reply reply = {200, "application/json", .file = NULL};
    problem error;
    if (!dispatch(route, path, request, &reply, &error)) {
        buffer_free(&reply.body);
        return api_refuse(&error);
    }
    return unless_out_of_memory(reply);
}

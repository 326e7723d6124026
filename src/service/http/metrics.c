#include "service/http/metrics.h"

#include "service/http/shared.h"

static const int STATUSES[] = {200, 204, 304, 400, 404, 405, 413, 422, 503};
static const double BOUNDS[] = {0.000025, 0.0001, 0.0005, 0.001, 0.005, 0.01, 0.05, 0.1, 0.5, 1, 5};
static const char *const REJECTIONS[] = {"queue_full", "buffers_full", "deadline",
                                         "connection_limit", "no_resources"};

static atomic_ullong requests[API_MAX_ROUTES + 1][COUNT_OF(STATUSES)];
static atomic_ullong durations[COUNT_OF(BOUNDS) + 1];
static atomic_ullong nanoseconds;
static atomic_ullong rejections[COUNT_OF(REJECTIONS)];
static atomic_size_t dropped_log_lines;

void count_request(const api_router *router, const api_route *route, int status, double seconds) {
    size_t column = 0;
    while (column < COUNT_OF(STATUSES) - 1 && STATUSES[column] != status) {
        column++;
    }
    size_t bucket = 0;
    while (bucket < COUNT_OF(BOUNDS) && seconds > BOUNDS[bucket]) {
        bucket++;
    }
    size_t row = route == NULL ? router->count : api_route_index(router, route);
    requests[row][column]++;
    durations[bucket]++;
    nanoseconds += (unsigned long long)(seconds * 1e9);
}

void count_rejection(rejection why) {
    rejections[why]++;
}

void count_dropped_log_line(void) {
    dropped_log_lines++;
}

static void describe(buffer *out, const char *name, const char *type, const char *help) {
    buffer_format(out, "# HELP teenshark_%s %s\n# TYPE teenshark_%s %s\n", name, help, name, type);
}

static void write_requests(buffer *out, const api_router *router) {
    describe(out, "requests_total", "counter", "Requests answered, by route and status.");
    for (size_t row = 0; row <= router->count; row++) {
        bool is_route = row < router->count;
        const char *route = is_route ? router->routes[row].path : "other";
        for (size_t column = 0; column < COUNT_OF(STATUSES); column++) {
            unsigned long long count = requests[row][column];
            if (count > 0 || (is_route && STATUSES[column] == 200)) {
                buffer_format(out, "teenshark_requests_total{route=\"%s\",status=\"%d\"} %llu\n",
                              route, STATUSES[column], count);
            }
        }
    }
}

static void write_durations(buffer *out) {
    const char *name = "request_duration_seconds";
    describe(out, name, "histogram", "Time from the request line until the reply is ready.");
    unsigned long long count = 0;
    for (size_t i = 0; i < COUNT_OF(BOUNDS); i++) {
        count += durations[i];
        buffer_format(out, "teenshark_%s_bucket{le=\"%g\"} %llu\n", name, BOUNDS[i], count);
    }
    count += durations[COUNT_OF(BOUNDS)];
    buffer_format(out, "teenshark_%s_bucket{le=\"+Inf\"} %llu\n", name, count);
    buffer_format(out, "teenshark_%s_sum %.9f\n", name, (double)nanoseconds / 1e9);
    buffer_format(out, "teenshark_%s_count %llu\n", name, count);
}

static void write_one(buffer *out, const char *name, const char *type, const char *help,
                      size_t value) {
    describe(out, name, type, help);
    buffer_format(out, "teenshark_%s %zu\n", name, value);
}

void write_metrics(const void *context, buffer *out) {
    const shared_state *shared = context;
    write_requests(out, &shared->config.router);
    write_durations(out);
    write_one(out, "connections", "gauge", "Open connections.", shared->connections);
    write_one(out, "queued_jobs", "gauge", "Requests waiting for a worker.",
              shared->workers.waiting);
    write_one(out, "buffered_bytes", "gauge", "Bodies and replies held.", shared->buffers.used);
    write_one(out, "threads", "gauge", "Connection threads.", shared->config.threads);
    write_one(out, "dropped_log_lines_total", "counter", "Lost log lines.", dropped_log_lines);

    describe(out, "rejections_total", "counter", "Times that a limit held back or ended a client.");
    for (size_t i = 0; i < COUNT_OF(REJECTIONS); i++) {
        buffer_format(out, "teenshark_rejections_total{reason=\"%s\"} %llu\n", REJECTIONS[i],
                      (unsigned long long)rejections[i]);
    }
}

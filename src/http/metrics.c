#include "http/metrics.h"

#include "http/loop.h"

#include <inttypes.h>

static const int STATUSES[METRIC_STATUSES] = {200, 204, 304, 400, 404, 405, 413, 422, 503};

/* The last bucket has no bound. */
static const double BOUNDS[METRIC_BUCKETS - 1] = {0.000025, 0.0001, 0.0005, 0.001, 0.005, 0.01,
                                                  0.05,     0.1,    0.5,    1,     5};

static const char *const REJECTIONS[REJECTION_KINDS] = {"queue_full", "buffers_full", "deadline",
                                                        "connection_limit", "no_resources"};

/* Only one thread writes, so this need not be a locked addition. */
static void add(counter *total, uint64_t amount) {
    uint64_t before = atomic_load_explicit(total, memory_order_relaxed);
    atomic_store_explicit(total, before + amount, memory_order_relaxed);
}

void count_request(request_metrics *metrics, const api_route *route, int status, double seconds) {
    size_t column = 0;
    while (column < METRIC_STATUSES - 1 && STATUSES[column] != status) {
        column++;
    }
    size_t bucket = 0;
    while (bucket < METRIC_BUCKETS - 1 && seconds > BOUNDS[bucket]) {
        bucket++;
    }
    size_t row = route == NULL ? API_ROUTE_COUNT : (size_t)(route - API_ROUTES);
    add(&metrics->requests[row][column], 1);
    add(&metrics->durations[bucket], 1);
    add(&metrics->nanoseconds, (uint64_t)(seconds * 1e9));
}

static void add_all(counter *totals, const counter *amounts, size_t count) {
    for (size_t i = 0; i < count; i++) {
        add(&totals[i], amounts[i]);
    }
}

static void describe(buffer *out, const char *name, const char *type, const char *help) {
    buffer_format(out, "# HELP teenshark_%s %s\n# TYPE teenshark_%s %s\n", name, help, name, type);
}

static void write_requests(buffer *out, const request_metrics *total) {
    describe(out, "requests_total", "counter", "Requests answered, by route and status.");
    for (size_t row = 0; row <= API_ROUTE_COUNT; row++) {
        const char *route = row < API_ROUTE_COUNT ? API_ROUTES[row].path : "other";
        for (size_t column = 0; column < METRIC_STATUSES; column++) {
            uint64_t count = total->requests[row][column];
            if (count > 0 || (row < API_ROUTE_COUNT && STATUSES[column] == 200)) {
                buffer_format(out,
                              "teenshark_requests_total{route=\"%s\",status=\"%d\"} %" PRIu64 "\n",
                              route, STATUSES[column], count);
            }
        }
    }
}

static void write_durations(buffer *out, const request_metrics *total) {
    describe(out, "request_duration_seconds", "histogram",
             "Time from the request line until the reply is ready.");
    uint64_t count = 0;
    for (size_t i = 0; i < METRIC_BUCKETS; i++) {
        count += total->durations[i];
        buffer_text(out, "teenshark_request_duration_seconds_bucket{le=\"");
        if (i < METRIC_BUCKETS - 1) {
            buffer_format(out, "%g", BOUNDS[i]);
        } else {
            buffer_text(out, "+Inf");
        }
        buffer_format(out, "\"} %" PRIu64 "\n", count);
    }
    buffer_format(out, "teenshark_request_duration_seconds_sum %.9f\n",
                  (double)total->nanoseconds / 1e9);
    buffer_format(out, "teenshark_request_duration_seconds_count %" PRIu64 "\n", count);
}

static void write_gauge(buffer *out, const char *name, const char *help, size_t value) {
    describe(out, name, "gauge", help);
    buffer_format(out, "teenshark_%s %zu\n", name, value);
}

void write_metrics(const void *context, buffer *out) {
    const server *shared = context;
    request_metrics total = {0};
    for (size_t i = 0; i < shared->config.threads; i++) {
        const request_metrics *own = &shared->loops[i].metrics;
        for (size_t row = 0; row <= API_ROUTE_COUNT; row++) {
            add_all(total.requests[row], own->requests[row], METRIC_STATUSES);
        }
        add_all(total.durations, own->durations, METRIC_BUCKETS);
        add(&total.nanoseconds, own->nanoseconds);
    }
    write_requests(out, &total);
    write_durations(out, &total);

    write_gauge(out, "connections", "Open connections.", shared->connections);
    write_gauge(out, "queued_jobs", "Large requests that wait for a worker.", shared->queued);
    write_gauge(out, "buffered_bytes", "Bytes of bodies and replies held.", shared->buffered);
    write_gauge(out, "threads", "Connection threads.", shared->config.threads);

    describe(out, "dropped_log_lines_total", "counter",
             "Lines that the access log had no room for.");
    buffer_format(out, "teenshark_dropped_log_lines_total %" PRIu64 "\n",
                  (uint64_t)shared->dropped_log_lines);

    describe(out, "rejections_total", "counter", "Times that a limit held back or ended a client.");
    for (size_t i = 0; i < REJECTION_KINDS; i++) {
        buffer_format(out, "teenshark_rejections_total{reason=\"%s\"} %" PRIu64 "\n", REJECTIONS[i],
                      (uint64_t)shared->rejections[i]);
    }
}

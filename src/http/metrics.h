/* Counters, and their Prometheus text. Every label comes from a table of ours. */
#ifndef TEENSHARK_HTTP_METRICS_H
#define TEENSHARK_HTTP_METRICS_H

#include "api/api.h"

#include <stdatomic.h>

typedef _Atomic uint64_t counter;

typedef enum {
    REJECTED_QUEUE_FULL,
    REJECTED_BUFFERS_FULL,
    REJECTED_DEADLINE,
    REJECTED_CONNECTION_LIMIT,
    REJECTED_NO_RESOURCES,
    REJECTION_KINDS
} rejection;

enum { METRIC_STATUSES = 9, METRIC_BUCKETS = 12 };

/* Each connection thread has its own, so that counting needs no lock. */
typedef struct {
    counter requests[API_MAX_ROUTES + 1][METRIC_STATUSES];
    counter durations[METRIC_BUCKETS];
    counter nanoseconds;
} request_metrics;

/* `route` is null for an unknown path. */
void count_request(request_metrics *metrics, const api_route *route, int status, double seconds);

/* The context is the server. */
void write_metrics(const void *context, buffer *out);

#endif

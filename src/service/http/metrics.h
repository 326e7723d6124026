/* The process's counters, and their Prometheus text. Nothing else can read them. */
#ifndef TEENSHARK_SERVICE_HTTP_METRICS_H
#define TEENSHARK_SERVICE_HTTP_METRICS_H

#include "service/api/api.h"

typedef enum {
    REJECTED_QUEUE_FULL,
    REJECTED_BUFFERS_FULL,
    REJECTED_DEADLINE,
    REJECTED_CONNECTION_LIMIT,
    REJECTED_NO_RESOURCES
} rejection;

/* `route` is null for an unknown path. */
void count_request(const api_router *router, const api_route *route, int status, double seconds);
void count_rejection(rejection why);
void count_dropped_log_line(void);

/* The context is the shared_state. */
void write_metrics(const void *context, buffer *out);

#endif

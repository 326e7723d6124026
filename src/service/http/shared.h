/* What the server's threads share. */
#ifndef TEENSHARK_SERVICE_HTTP_SHARED_H
#define TEENSHARK_SERVICE_HTTP_SHARED_H

#include "service/http/budget.h"
#include "service/http/workers.h"

/* `teenshark serve --help` describes these. Times are in seconds. */
typedef struct {
    const char *host;
    api_router router;
    size_t threads;
    size_t workers;
    size_t max_connections;
    size_t max_queue;
    size_t max_buffered;
    api_limits limits;
    double idle_timeout;
    double request_timeout;
    double drain_delay;
    double shutdown_timeout;
    const char *cors_origins;
    const char *extras; /* a folder, or null */
    bool access_log;
    void (*complain)(sentence words, const fact *facts);
} server_config;

typedef enum {
    SERVING,
    DRAINING, /* /healthz says 503, but connections are still accepted */
    STOPPING  /* only requests under way are finished */
} server_phase;

typedef struct {
    server_config config;
    api_host host;
    _Atomic server_phase phase;
    atomic_size_t connections;
    atomic_size_t crowd;     /* the most connections since memory was last given back */
    atomic_bool at_capacity; /* a client waits to be accepted, so others must make room */
    budget buffers;
    worker_pool workers;
} shared_state;

#endif

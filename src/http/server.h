/* The HTTP server.
 *
 *     main thread         accepts connections and waits for signals      server.c, listener.c
 *     connection threads  each run a libmicrohttpd daemon in our loop    loop.c, exchange.c
 *     workers             run the requests that may take long            workers.c
 */
#ifndef TEENSHARK_HTTP_SERVER_H
#define TEENSHARK_HTTP_SERVER_H

#include "api/api.h"

enum { MAX_WORKERS = 256 };

/* `teenshark serve --help` describes these. Times are in seconds. */
typedef struct {
    const char *host;
    size_t port;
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
    bool access_log;
    void (*complain)(const char *format, ...) PRINTF_LIKE(1);
} server_config;

/* Serves until SIGTERM or SIGINT. Returns false, after a complaint, if it can't start. */
bool server_run(const server_config *config);

#endif

/* The state that the server's threads share, and a connection as they pass it around. */
#ifndef TEENSHARK_HTTP_SHARED_H
#define TEENSHARK_HTTP_SHARED_H

#include "http/headers.h"
#include "http/metrics.h"
#include "http/server.h"

#include <sys/queue.h>
#include <sys/socket.h>
#include <time.h>

typedef enum {
    SERVING,
    DRAINING, /* /healthz says 503, but connections are still accepted */
    CLOSING   /* only requests under way are finished */
} server_phase;

typedef struct {
    server_config config;
    api_host host;
    struct loop *loops;
    struct workers *workers;
    _Atomic server_phase phase;
    atomic_bool crowded; /* a client waits for a place, so others must make room */
    atomic_size_t connections;
    atomic_size_t buffered; /* bytes of bodies and replies */
    atomic_size_t queued;   /* jobs that wait for a worker */
    counter rejections[REJECTION_KINDS];
    counter dropped_log_lines;
} server;

typedef enum {
    WAITING,   /* for a request line */
    RECEIVING, /* headers and body */
    WORKING,   /* suspended; a worker owns the exchange */
    REPLYING,
    LINGERING /* libmicrohttpd is done with it; input is discarded until the client closes */
} connection_state;

/* One request and its reply. The strings belong to libmicrohttpd. */
typedef struct {
    double started;
    const char *method; /* null until the headers are in */
    const char *path;
    const api_route *route;
    request_headers headers;
    api_request request;
    api_reply reply;   /* a status before the body has ended means that the request was refused */
    double progressed; /* when the body last grew by a sixteenth, or the reply began */
    size_t next_progress; /* the body's length at which it will have again */
    size_t discarded;     /* bytes of a refused body */
    size_t held;          /* of the server's buffered bytes */
} exchange;

typedef struct connection {
    struct loop *loop;
    struct MHD_Connection *handle;
    int socket;
    struct sockaddr_storage peer;
    socklen_t peer_length;
    connection_state state;
    bool closing;    /* after this reply, though the client may still be sending */
    double deadline; /* for leaving WAITING, or for finishing the request */
    exchange now;
    LIST_ENTRY(connection) in_loop;
    STAILQ_ENTRY(connection) in_queue;
} connection;

static inline double monotonic_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

#endif

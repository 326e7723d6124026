/* A connection thread. libmicrohttpd's own epoll thread stalls when exactly 128 or 256 connections
 * become ready at once, so each thread drives a daemon of its own. */
#ifndef TEENSHARK_HTTP_LOOP_H
#define TEENSHARK_HTTP_LOOP_H

#include "http/shared.h"

#include <pthread.h>

/* How many descriptors a loop keeps open, libmicrohttpd's included. */
enum { LOOP_DESCRIPTORS = 6 };

typedef struct loop {
    server *shared;
    pthread_t thread;
    struct MHD_Daemon *daemon;
    int inbox[2];  /* a pipe of pointers to connections */
    int lingering; /* an epoll set */
    connection *being_added;
    LIST_HEAD(, connection) connections;
    atomic_size_t load;      /* how many there are, or will be once the inbox is read */
    uint64_t shortages_seen; /* of buffers, as counted at the last sweep */
    request_metrics metrics;
} loop;

/* Fails with errno set. */
bool loop_start(loop *self, server *shared);

/* From any thread, gives a connection to its loop: a new one, or one whose work is done. */
void loop_deliver(connection *client);

/* Closes every connection. No worker may still have one. */
void loop_stop(loop *self);

#endif

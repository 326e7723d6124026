/* A connection's state and deadline. Nothing else reads or changes them. */
#ifndef TEENSHARK_SERVICE_HTTP_CONNECTION_H
#define TEENSHARK_SERVICE_HTTP_CONNECTION_H

#include "service/http/request.h"

typedef struct connection connection;

/* The connections of one thread. */
typedef struct {
    shared_state *shared;
    pthread_t thread;
    struct MHD_Daemon *daemon;
    int inbox[2]; /* a pipe of pointers to connections: new ones, and those back from a worker */
    connection *first;
    connection *being_added;
    atomic_size_t count; /* includes the new ones in the inbox */
    double last_sweep;
    bool progressed; /* set whenever a request moves on */
} connection_set;

/* How many descriptors a set keeps open, libmicrohttpd's included. */
enum { SET_DESCRIPTORS = 5 };

/* Fails with errno set. */
bool connections_open(connection_set *set, shared_state *shared);
void connections_close(connection_set *set);

/* Accepts a client for the set, on the main thread. Returns null with errno set if it fails. */
connection *connection_accept(connection_set *set, int listener);

/* Has the kernel reset a connection whose client takes none of its bytes for that long. */
void limit_unsent_time(int socket, double seconds);

/* From another thread, gives a connection to its own: a new one, or one whose work is done. */
void connection_deliver(connection *client);

/* Call when `inbox` is readable. Returns false once its other end is closed. */
bool connections_read_inbox(connection_set *set);

/* Call several times a second, to enforce the deadlines. */
void connections_sweep(connection_set *set, double now);

#endif

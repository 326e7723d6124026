/* The one listening socket. Accepting on it ourselves spreads connections evenly over the threads,
 * keeps one limit for all of them, and lets a second server find the port in use. */
#ifndef TEENSHARK_HTTP_LISTENER_H
#define TEENSHARK_HTTP_LISTENER_H

#include "http/shared.h"

typedef struct {
    server *shared;
    int socket;
    double next_complaint;
} listener;

/* Complains if it fails. */
bool listener_open(listener *self, server *shared);

/* Prints the "listening on" line. */
void listener_announce(const listener *self);

/* How many clients wait to be accepted. */
size_t listener_backlog(const listener *self);

/* Accepts one connection. Returns false if none waits, or at a limit: the server is then `crowded`,
 * and clients wait in the kernel's backlog until this is tried again. */
bool listener_accept(listener *self);

#endif

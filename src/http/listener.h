/* The one listening socket. Accepting on it ourselves spreads connections evenly over the threads,
 * keeps one limit for all of them, and lets a second server find the port in use. */
#ifndef TEENSHARK_HTTP_LISTENER_H
#define TEENSHARK_HTTP_LISTENER_H

#include "http/shared.h"

typedef struct {
    server *shared;
    int socket;
    bool paused; /* at a limit, so clients wait in the kernel's backlog; try again soon */
    double next_complaint;
} listener;

/* Complains if it fails. */
bool listener_open(listener *self, server *shared);

/* Prints the "listening on" line. */
void listener_announce(const listener *self);

/* Accepts one connection. Returns false if none waits, or if it had to pause. */
bool listener_accept(listener *self);

#endif

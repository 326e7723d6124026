/* A connection thread. libmicrohttpd's own epoll thread stalls when exactly 128 or 256 connections
 * become ready at once, so each thread drives a daemon of its own. */
#ifndef TEENSHARK_SERVICE_HTTP_LOOP_H
#define TEENSHARK_SERVICE_HTTP_LOOP_H

#include "service/http/connection.h"

/* Fails with errno set. */
bool loop_start(connection_set *set, shared_state *shared);

/* Closes every connection. No worker may still have one. */
void loop_stop(connection_set *set);

#endif

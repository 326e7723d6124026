/* The HTTP server.
 *
 *     main thread         accepts connections and waits for signals      server.c
 *     connection threads  each run a libmicrohttpd daemon in our loop    loop.c, connection.c
 *     workers             run the requests that may take long            workers.c
 */
#ifndef TEENSHARK_SERVICE_HTTP_SERVER_H
#define TEENSHARK_SERVICE_HTTP_SERVER_H

#include "service/http/shared.h"

/* How many clients may wait to be accepted. */
enum { MAX_BACKLOG = 4096 };

/* Serves a listening socket until SIGTERM or SIGINT. Fails, after a complaint, if it can't start.
 */
bool server_run(const server_config *config, int listener);

#endif

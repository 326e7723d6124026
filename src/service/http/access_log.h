/* A line of JSON on standard output for each request. Any write may block, on a paused terminal or
 * a slow disk, so the lines go through a pipe to a thread that does nothing else. */
#ifndef TEENSHARK_SERVICE_HTTP_ACCESS_LOG_H
#define TEENSHARK_SERVICE_HTTP_ACCESS_LOG_H

#include "service/http/request.h"

/* Fails with errno set. */
bool access_log_open(void);

/* Drops the line if the pipe is full. */
void log_access(const http_request *request, const struct sockaddr_storage *peer, double seconds);

/* Waits two seconds at most for the last lines. */
void access_log_close(void);

#endif

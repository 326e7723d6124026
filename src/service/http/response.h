/* A reply as HTTP: its type, CORS, caching and the page's security policy. */
#ifndef TEENSHARK_SERVICE_HTTP_RESPONSE_H
#define TEENSHARK_SERVICE_HTTP_RESPONSE_H

#include "service/http/request.h"

/* Hands the reply to libmicrohttpd, and may turn its status into 304. Fails only for want of
 * memory, or if the connection is already closed. */
bool queue_response(http_request *request, bool closing);

/* libmicrohttpd can't reply in the middle of a body, so this writes to the socket itself. */
void send_response_now(http_request *request, int socket);

#endif

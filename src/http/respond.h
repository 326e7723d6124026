/* A reply's headers: its type, CORS, caching and the page's security policy. */
#ifndef TEENSHARK_HTTP_RESPOND_H
#define TEENSHARK_HTTP_RESPOND_H

#include "http/shared.h"

/* Queues the exchange's reply, whose bytes must last until the exchange ends. May turn its status
 * into 304. Fails only for want of memory, or if the connection is already closing. */
bool respond(connection *client);

/* libmicrohttpd can't reply in the middle of a body, so this writes to the socket itself. */
void respond_during_upload(connection *client);

#endif

/* The life of one request. The first three functions are libmicrohttpd's callbacks. */
#ifndef TEENSHARK_HTTP_EXCHANGE_H
#define TEENSHARK_HTTP_EXCHANGE_H

#include "http/shared.h"

/* The request line is in. */
void *exchange_begin(void *unused, const char *target, struct MHD_Connection *handle);

/* Called for the headers, for each piece of the body, at the body's end, and after a resume. */
enum MHD_Result exchange_advance(void *unused, struct MHD_Connection *handle, const char *path,
                                 const char *method, const char *version, const char *piece,
                                 size_t *piece_length, void **slot);

void exchange_end(void *unused, struct MHD_Connection *handle, void **slot,
                  enum MHD_RequestTerminationCode how);

/* Makes the reply, on a connection thread or a worker. */
void exchange_handle(connection *client);

/* Makes a 503 instead. */
void exchange_shed(connection *client, rejection why);

/* Takes the connection back from a worker. */
void exchange_resume(connection *client);

/* Frees what the request held, and starts the wait for the next. */
void exchange_clear(connection *client);

#endif

#ifndef TEENSHARK_HTTP_ACCESS_LOG_H
#define TEENSHARK_HTTP_ACCESS_LOG_H

#include "http/shared.h"

/* Writes the exchange to standard output as one line of JSON, or returns false. */
bool log_access(const connection *client, double seconds);

#endif

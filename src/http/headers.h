/* The request headers that matter, read in one pass, and the checks that libmicrohttpd omits. */
#ifndef TEENSHARK_HTTP_HEADERS_H
#define TEENSHARK_HTTP_HEADERS_H

#include "api/api.h"

#include <microhttpd.h>

/* A header that wasn't sent is null. */
typedef struct {
    const char *accept;
    const char *origin;
    const char *if_none_match;
    const char *content_length;
    uint64_t length; /* what that says, or 0 */
    bool chunked;
    bool expects_continue;
    const char *fault; /* why the request must be refused, or null */
} request_headers;

request_headers read_headers(struct MHD_Connection *handle, const char *method,
                             const char *version);

void read_query(struct MHD_Connection *handle, api_request *request);

#endif

/* A request's line and headers, with the checks that libmicrohttpd omits. */
#ifndef TEENSHARK_SERVICE_HTTP_HEAD_H
#define TEENSHARK_SERVICE_HTTP_HEAD_H

#include "service/api/api.h"

#include <microhttpd.h>

/* The strings belong to libmicrohttpd. */
typedef struct {
    const char *method;
    const char *path;   /* as it was sent, not percent-decoded */
    const char *origin; /* or null */
    bool has_length;
    uint64_t length;
    bool chunked;
    bool expects_continue;
    sentence fault; /* why the request must be refused, or SAY_NOTHING */
} request_head;

request_head read_head(struct MHD_Connection *handle, const char *method, const char *target,
                       const char *version);

/* In place; `text` may be null. Text with %00 stays as it is, since decoding would cut it short. */
void percent_decode(char *text);

/* Percent-decodes the parameters in place, so call it only once. */
void read_query(struct MHD_Connection *handle, api_request *request);

/* All the lines of a header that holds a list, joined by commas. The caller frees it. */
buffer read_list_header(struct MHD_Connection *handle, const char *name);

#endif

#include "http/headers.h"

#include <stdlib.h>
#include <strings.h>

static bool is_token(const char *name) {
    for (const char *c = name; *c != '\0'; c++) {
        if (*c <= ' ' || *c > '~') {
            return false;
        }
    }
    return *name != '\0';
}

static void read_length(request_headers *headers, const char *value) {
    size_t digits = strspn(value, "0123456789");
    if (digits == 0 || value[digits + strspn(value + digits, " \t")] != '\0') {
        headers->fault = "Content-Length must be a number of bytes";
    } else if (headers->content_length != NULL) {
        headers->fault = "Content-Length is given twice";
    }
    headers->content_length = value;
    headers->length = strtoull(value, NULL, 10);
}

static enum MHD_Result read_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   const char *value) {
    (void)kind;
    request_headers *headers = context;
    if (!is_token(name)) {
        headers->fault = "a header's name has a space or a control character";
    } else if (strchr(value, '\r') != NULL) {
        headers->fault = "a header's value has a carriage return";
    } else if (strcasecmp(name, MHD_HTTP_HEADER_CONTENT_LENGTH) == 0) {
        read_length(headers, value);
    } else if (strcasecmp(name, MHD_HTTP_HEADER_TRANSFER_ENCODING) == 0) {
        if (headers->chunked || strcasecmp(value, "chunked") != 0) {
            headers->fault = "the only Transfer-Encoding understood is a single \"chunked\"";
        }
        headers->chunked = true;
    } else if (strcasecmp(name, MHD_HTTP_HEADER_CONTENT_ENCODING) == 0) {
        if (strcasecmp(value, "identity") != 0) {
            headers->fault = "Content-Encoding is not understood; send the body uncompressed";
        }
    } else if (strcasecmp(name, MHD_HTTP_HEADER_ACCEPT) == 0) {
        headers->accept = value;
    } else if (strcasecmp(name, MHD_HTTP_HEADER_ORIGIN) == 0) {
        headers->origin = value;
    } else if (strcasecmp(name, MHD_HTTP_HEADER_IF_NONE_MATCH) == 0) {
        headers->if_none_match = value;
    } else if (strcasecmp(name, MHD_HTTP_HEADER_EXPECT) == 0) {
        headers->expects_continue = strcasecmp(value, "100-continue") == 0;
    }
    return MHD_YES;
}

/* Moves `*context` to the header's end, or to 0 unless only a line ending comes before it. */
static enum MHD_Result follow_header(void *context, enum MHD_ValueKind kind, const char *name,
                                     const char *value) {
    (void)kind;
    uintptr_t *end = context;
    *end = (uintptr_t)name - *end <= strlen("\r\n") ? (uintptr_t)(value + strlen(value)) : 0;
    return *end != 0 ? MHD_YES : MHD_NO;
}

/* Before 1.0, libmicrohttpd garbles a folded line, and drops what follows a NUL or a leading colon,
 * where a proxy may see a Content-Length. It parses in place, so each of those leaves a gap. */
static bool has_lost_bytes(struct MHD_Connection *handle, const char *method, const char *version) {
    if (MHD_get_version()[0] != '0') {
        return false;
    }
    uintptr_t end = (uintptr_t)(version + strlen(version));
    MHD_get_connection_values(handle, MHD_HEADER_KIND, follow_header, &end);
    size_t size =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size;
    return (uintptr_t)method + size - end > strlen("\r\n\r\n");
}

request_headers read_headers(struct MHD_Connection *handle, const char *method,
                             const char *version) {
    request_headers headers = {0};
    MHD_get_connection_values(handle, MHD_HEADER_KIND, read_header, &headers);
    if (has_lost_bytes(handle, method, version)) {
        headers.fault = "a header is folded over two lines, has no name, or has a NUL byte";
    } else if (headers.chunked && headers.content_length != NULL) {
        headers.fault = "send either Content-Length or Transfer-Encoding, not both";
    } else if (headers.chunked && strcmp(version, MHD_HTTP_VERSION_1_0) == 0) {
        headers.fault = "HTTP/1.0 has no Transfer-Encoding";
    }
    return headers;
}

static enum MHD_Result read_param(void *context, enum MHD_ValueKind kind, const char *name,
                                  const char *value) {
    (void)kind;
    api_request *request = context;
    if (*name != '\0' || value != NULL) {
        request->params[request->param_count++] = (api_param){name, value};
    }
    return request->param_count < API_MAX_PARAMS ? MHD_YES : MHD_NO;
}

void read_query(struct MHD_Connection *handle, api_request *request) {
    MHD_get_connection_values(handle, MHD_GET_ARGUMENT_KIND, read_param, request);
}

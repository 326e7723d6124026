#include "service/http/head.h"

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

static void read_length(request_head *head, const char *value) {
    size_t digits = strspn(value, "0123456789");
    const char *rest = value + digits + strspn(value + digits, " \t");
    if (digits == 0 || *rest != '\0') {
        head->fault = SAY_LENGTH_NOT_A_NUMBER;
    } else if (head->has_length) {
        head->fault = SAY_LENGTH_TWICE;
    }
    head->has_length = true;
    head->length = strtoull(value, NULL, 10);
}

static enum MHD_Result read_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   const char *value) {
    (void)kind;
    request_head *head = context;
    if (!is_token(name)) {
        head->fault = SAY_BAD_HEADER_NAME;
    } else if (strchr(value, '\r') != NULL) {
        head->fault = SAY_BAD_HEADER_VALUE;
    } else if (strcasecmp(name, MHD_HTTP_HEADER_CONTENT_LENGTH) == 0) {
        read_length(head, value);
    } else if (strcasecmp(name, MHD_HTTP_HEADER_TRANSFER_ENCODING) == 0) {
        if (head->chunked || strcasecmp(value, "chunked") != 0) {
            head->fault = SAY_UNKNOWN_TRANSFER_ENCODING;
        }
        head->chunked = true;
    } else if (strcasecmp(name, MHD_HTTP_HEADER_CONTENT_ENCODING) == 0) {
        if (strcasecmp(value, "identity") != 0) {
            head->fault = SAY_COMPRESSED_BODY;
        }
    } else if (strcasecmp(name, MHD_HTTP_HEADER_ORIGIN) == 0) {
        head->origin = value;
    } else if (strcasecmp(name, MHD_HTTP_HEADER_EXPECT) == 0) {
        head->expects_continue = strcasecmp(value, "100-continue") == 0;
    }
    return MHD_YES;
}

/* Moves `*context` to the header's end, or to 0 unless only a line ending comes before it. */
static enum MHD_Result follow_header(void *context, enum MHD_ValueKind kind, const char *name,
                                     const char *value) {
    (void)kind;
    uintptr_t *end = context;
    size_t gap = (uintptr_t)name - *end;
    if (gap > strlen("\r\n")) {
        *end = 0;
        return MHD_NO;
    }
    *end = (uintptr_t)(value + strlen(value));
    return MHD_YES;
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
    uintptr_t end_of_head = (uintptr_t)method + size;
    return end_of_head - end > strlen("\r\n\r\n");
}

/* A target may be a whole URL, but only of HTTP: a proxy finds no path in any other, so its rules
 * for a path would not have applied. */
static const char *path_of(const char *target) {
    bool is_url = strncasecmp(target, "http://", strlen("http://")) == 0 ||
                  strncasecmp(target, "https://", strlen("https://")) == 0;
    if (!is_url) {
        return target;
    }
    const char *path = strchr(strstr(target, "//") + strlen("//"), '/');
    return path == NULL ? "/" : path;
}

request_head read_head(struct MHD_Connection *handle, const char *method, const char *target,
                       const char *version) {
    request_head head = {.method = method, .path = path_of(target)};
    MHD_get_connection_values(handle, MHD_HEADER_KIND, read_header, &head);
    if (has_lost_bytes(handle, method, version)) {
        head.fault = SAY_BROKEN_HEADER;
    } else if (head.chunked && head.has_length) {
        head.fault = SAY_LENGTH_AND_CHUNKS;
    } else if (head.chunked && strcmp(version, MHD_HTTP_VERSION_1_0) == 0) {
        head.fault = SAY_CHUNKS_IN_OLD_HTTP;
    }
    return head;
}

void percent_decode(char *text) {
    if (text != NULL && strstr(text, "%00") == NULL) {
        MHD_http_unescape(text);
    }
}

static enum MHD_Result collect_param(void *context, enum MHD_ValueKind kind, const char *name,
                                     const char *value) {
    (void)kind;
    api_request *request = context;
    if (*name != '\0' || value != NULL) {
        percent_decode((char *)name);
        percent_decode((char *)value);
        bool is_last_place = request->param_count == API_MAX_PARAMS - 1;
        if (!is_last_place || strcmp(name, "lang") == 0) {
            request->params[request->param_count++] = (api_param){name, value};
        }
    }
    return request->param_count < API_MAX_PARAMS ? MHD_YES : MHD_NO;
}

void read_query(struct MHD_Connection *handle, api_request *request) {
    MHD_get_connection_values(handle, MHD_GET_ARGUMENT_KIND, collect_param, request);
}

typedef struct {
    const char *name;
    buffer items;
} list_header;

static enum MHD_Result join_line(void *context, enum MHD_ValueKind kind, const char *name,
                                 const char *value) {
    (void)kind;
    list_header *list = context;
    if (strcasecmp(name, list->name) == 0) {
        if (list->items.length > 0) {
            buffer_text(&list->items, ",");
        }
        buffer_text(&list->items, value);
    }
    return MHD_YES;
}

buffer read_list_header(struct MHD_Connection *handle, const char *name) {
    list_header list = {.name = name};
    MHD_get_connection_values(handle, MHD_HEADER_KIND, join_line, &list);
    return list.items;
}

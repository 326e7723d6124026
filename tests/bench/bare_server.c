/* The yardstick for a request's cost: libmicrohttpd and cJSON as they come, and nothing else. It
 * parses each body, and sends the same reply to all. Usage: bare_server PORT */
#include <cJSON.h>
#include <microhttpd.h>

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    size_t length;
    char text[1000];
} bare_body;

static enum MHD_Result send_fixed_reply(struct MHD_Connection *connection, unsigned status) {
    static char text[] = "{\"max_score\":33}\n";
    struct MHD_Response *response =
        MHD_create_response_from_buffer(strlen(text), text, MHD_RESPMEM_PERSISTENT);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, "application/json");
    enum MHD_Result queued = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return queued;
}

static enum MHD_Result parse_and_reply(void *unused, struct MHD_Connection *connection,
                                       const char *path, const char *method, const char *version,
                                       const char *piece, size_t *piece_length, void **slot) {
    (void)unused, (void)path, (void)method, (void)version;
    bare_body *body = *slot;
    if (body == NULL) {
        *slot = calloc(1, sizeof *body);
        return *slot != NULL ? MHD_YES : MHD_NO;
    }
    if (*piece_length > sizeof body->text - body->length) {
        return MHD_NO;
    }
    if (*piece_length > 0) {
        memcpy(body->text + body->length, piece, *piece_length);
        body->length += *piece_length;
        *piece_length = 0;
        return MHD_YES;
    }
    cJSON *tree = cJSON_ParseWithLength(body->text, body->length);
    unsigned status = tree != NULL ? MHD_HTTP_OK : MHD_HTTP_BAD_REQUEST;
    cJSON_Delete(tree);
    return send_fixed_reply(connection, status);
}

static void free_bare_body(void *unused, struct MHD_Connection *connection, void **slot,
                           enum MHD_RequestTerminationCode how) {
    (void)unused, (void)connection, (void)how;
    free(*slot);
}

int main(int argc, char **argv) {
    if (argc != 2) {
        return 2;
    }
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)strtol(argv[1], NULL, 10)),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    /* clang-format off */
    struct MHD_Daemon *daemon = MHD_start_daemon(MHD_USE_EPOLL_INTERNAL_THREAD, 0, NULL, NULL,
        parse_and_reply, NULL,
        MHD_OPTION_SOCK_ADDR, &address,
        MHD_OPTION_NOTIFY_COMPLETED, free_bare_body, NULL,
        MHD_OPTION_END);
    /* clang-format on */
    if (daemon == NULL) {
        return 1;
    }
    pause();
    return 0;
}

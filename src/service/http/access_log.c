#include "service/http/access_log.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <netdb.h>
#include <stdio.h>
#include <unistd.h>

/* With texts this short a line fits PIPE_BUF, so the pipe takes all of it or none. */
enum { LONGEST_TEXT = 256, PIPE_BYTES = 1 << 20 };

static int lines[2];
static pthread_t writer;

static void *copy_lines(void *input) {
    for (char line[PIPE_BUF]; fgets(line, sizeof line, input) != NULL;) {
        if (write(STDOUT_FILENO, line, strlen(line)) != (ssize_t)strlen(line)) {
            count_dropped_log_line();
        }
    }
    fclose(input);
    return NULL;
}

bool access_log_open(void) {
    if (pipe(lines) != 0) {
        return false;
    }
    FILE *input = fdopen(lines[0], "r");
    if (input == NULL) {
        return false;
    }
    fcntl(lines[1], F_SETFL, O_NONBLOCK);
    fcntl(lines[1], F_SETPIPE_SZ, PIPE_BYTES);
    errno = pthread_create(&writer, NULL, copy_lines, input);
    return errno == 0;
}

void access_log_close(void) {
    close(lines[1]);
    pthread_timedjoin_np(writer, NULL, &(struct timespec){.tv_sec = time(NULL) + 2});
}

static void add_log_field(buffer *line, const char *before, const char *text) {
    buffer_text(line, before);
    buffer_json_string(line, text, strnlen(text, LONGEST_TEXT));
}

static void add_log_time(buffer *line) {
    struct timespec now;
    struct tm utc;
    char stamp[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &utc));
    buffer_format(line, "{\"time\":\"%s.%03ldZ\"", stamp, now.tv_nsec / 1000000);
}

static void add_log_client(buffer *line, const struct sockaddr_storage *peer) {
    char address[NI_MAXHOST] = "";
    getnameinfo((const void *)peer, sizeof *peer, address, sizeof address, NULL, 0, NI_NUMERICHOST);
    const char *client = address;
    bool is_ipv4_in_ipv6 = strncmp(client, "::ffff:", strlen("::ffff:")) == 0;
    if (is_ipv4_in_ipv6) {
        client += strlen("::ffff:");
    }
    add_log_field(line, ",\"client\":", client);
}

static uintmax_t bytes_of_body(const http_request *request) {
    bool is_head = strcmp(request->head.method, "HEAD") == 0;
    if (is_head || request->reply.status == MHD_HTTP_NOT_MODIFIED) {
        return 0;
    }
    if (request_is_download(request)) {
        return request->extra.length;
    }
    return api_body(&request->reply).length;
}

void log_access(const http_request *request, const struct sockaddr_storage *peer, double seconds) {
    buffer line = {0};
    add_log_time(&line);
    add_log_client(&line, peer);
    add_log_field(&line, ",\"method\":", request->head.method);
    add_log_field(&line, ",\"path\":", request->head.path);
    buffer_format(&line, ",\"status\":%d,\"bytes\":%ju,\"seconds\":%.6f}\n", request->reply.status,
                  bytes_of_body(request), seconds);
    if (line.failed || write(lines[1], line.data, line.length) < 0) {
        count_dropped_log_line();
    }
    buffer_free(&line);
}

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
    FILE *input = pipe(lines) == 0 ? fdopen(lines[0], "r") : NULL;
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

void log_access(const http_request *request, const struct sockaddr_storage *peer, double seconds) {
    struct timespec now;
    struct tm utc;
    char stamp[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &utc));

    char client[NI_MAXHOST] = "";
    getnameinfo((const void *)peer, sizeof *peer, client, sizeof client, NULL, 0, NI_NUMERICHOST);
    bool is_ipv4_in_ipv6 = strncmp(client, "::ffff:", strlen("::ffff:")) == 0;

    int status = request->reply.status;
    bool has_body = status != MHD_HTTP_NOT_MODIFIED && strcmp(request->head.method, "HEAD") != 0;
    uint64_t length =
        request_is_download(request) ? request->extra.length : api_body(&request->reply).length;
    buffer line = {0};
    buffer_format(&line, "{\"time\":\"%s.%03ldZ\"", stamp, now.tv_nsec / 1000000);
    add_log_field(&line, ",\"client\":", is_ipv4_in_ipv6 ? client + strlen("::ffff:") : client);
    add_log_field(&line, ",\"method\":", request->head.method);
    add_log_field(&line, ",\"path\":", request->head.path);
    buffer_format(&line, ",\"status\":%d,\"bytes\":%ju,\"seconds\":%.6f}\n", status,
                  has_body ? (uintmax_t)length : 0, seconds);
    if (line.failed || write(lines[1], line.data, line.length) < 0) {
        count_dropped_log_line();
    }
    buffer_free(&line);
}

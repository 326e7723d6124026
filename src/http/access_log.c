#include "http/access_log.h"

#include <netdb.h>
#include <poll.h>
#include <pthread.h>
#include <unistd.h>

enum { LONGEST_TEXT = 256 };

static void add_text(buffer *line, const char *before, const char *text) {
    buffer_text(line, before);
    buffer_json_string(line, text, strnlen(text, LONGEST_TEXT));
}

/* A reader that stalls must not stall the server. A pipe that has any room has it for a line. */
static bool write_unless_full(const buffer *line) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    bool written = poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, 0) == 1 &&
                   write(STDOUT_FILENO, line->data, line->length) == (ssize_t)line->length;
    pthread_mutex_unlock(&lock);
    return written;
}

bool log_access(const connection *client, double seconds) {
    struct timespec time;
    struct tm utc;
    char stamp[32];
    clock_gettime(CLOCK_REALTIME, &time);
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%S", gmtime_r(&time.tv_sec, &utc));

    char address[NI_MAXHOST] = "";
    getnameinfo((const struct sockaddr *)&client->peer, client->peer_length, address,
                sizeof address, NULL, 0, NI_NUMERICHOST);

    const exchange *now = &client->now;
    size_t length = api_body(&now->reply).length;
    bool has_body = now->reply.status != MHD_HTTP_NOT_MODIFIED && strcmp(now->method, "HEAD") != 0;
    buffer line = {0};
    buffer_format(&line, "{\"time\":\"%s.%03ldZ\"", stamp, time.tv_nsec / 1000000);
    add_text(&line, ",\"client\":", address);
    add_text(&line, ",\"method\":", now->method);
    add_text(&line, ",\"path\":", now->path);
    buffer_format(&line, ",\"status\":%d,\"bytes\":%zu,\"seconds\":%.6f}\n", now->reply.status,
                  has_body ? length : 0, seconds);
    bool written = !line.failed && write_unless_full(&line);
    buffer_free(&line);
    return written;
}

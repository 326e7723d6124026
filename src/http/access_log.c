#include "http/access_log.h"

#include <netdb.h>
#include <stdio.h>

enum { LONGEST_TEXT = 256 };

static void add_text(buffer *line, const char *before, const char *text) {
    buffer_text(line, before);
    buffer_json_string(line, text, strnlen(text, LONGEST_TEXT));
}

void log_access(const connection *client, double seconds) {
    struct timespec time;
    struct tm utc;
    char stamp[32];
    clock_gettime(CLOCK_REALTIME, &time);
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%S", gmtime_r(&time.tv_sec, &utc));

    char address[NI_MAXHOST] = "";
    getnameinfo((const struct sockaddr *)&client->peer, client->peer_length, address,
                sizeof address, NULL, 0, NI_NUMERICHOST);

    const exchange *now = &client->now;
    size_t length = now->reply.file != NULL ? now->reply.file->length : now->reply.body.length;
    bool has_body = now->reply.status != MHD_HTTP_NOT_MODIFIED && strcmp(now->method, "HEAD") != 0;
    buffer line = {0};
    buffer_format(&line, "{\"time\":\"%s.%03ldZ\"", stamp, time.tv_nsec / 1000000);
    add_text(&line, ",\"client\":", address);
    add_text(&line, ",\"method\":", now->method);
    add_text(&line, ",\"path\":", now->path);
    buffer_format(&line, ",\"status\":%d,\"bytes\":%zu,\"seconds\":%.6f}\n", now->reply.status,
                  has_body ? length : 0, seconds);
    if (!line.failed) {
        fwrite(line.data, 1, line.length, stdout); /* which locks, so lines never mix */
        fflush(stdout);
        clearerr(stdout); /* a log that can't be written doesn't fail the server */
    }
    buffer_free(&line);
}

#include "service/api/extras.h"

#include "service/api/handlers.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* Returns -1 for a link or a hidden name. O_NONBLOCK is for a FIFO, whose opening would wait for a
 * writer. */
static int open_visible(int folder, const char *name) {
    if (name[0] == '.') {
        return -1;
    }
    return openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
}

/* Goes down one name at a time, so that no link is followed, even one made meanwhile. Returns -1
 * if it fails. */
static int open_below(const char *folder, char *path) {
    int current = open(folder, O_RDONLY | O_DIRECTORY);
    char *name = path;
    while (current >= 0) {
        char *end = name + strcspn(name, "/");
        bool is_last = *end == '\0';
        *end = '\0';
        int next = open_visible(current, name);
        close(current);
        if (is_last) {
            return next;
        }
        current = next;
        name = end + 1;
    }
    return -1;
}

static bool open_version(const char *folder, const char *name, bool gzipped, extra_file *file) {
    char path[1024];
    if (snprintf(path, sizeof path, "%s%s", name, gzipped ? ".gz" : "") >= (int)sizeof path) {
        return false;
    }
    int descriptor = open_below(folder, path);
    if (descriptor < 0) {
        return false;
    }
    struct stat status;
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
        close(descriptor);
        return false;
    }
    fcntl(descriptor, F_SETFL, 0); /* libmicrohttpd wants it blocking */
    *file = (extra_file){.is_open = true,
                         .descriptor = descriptor,
                         .length = (uint64_t)status.st_size,
                         .content_type = content_type_for(name),
                         .is_gzipped = gzipped};
    snprintf(file->etag, sizeof file->etag, "\"%jx-%jx%s\"", (uintmax_t)status.st_mtime,
             (uintmax_t)status.st_size, gzipped ? "-gzip" : "");
    return true;
}

bool open_extra(const char *folder, const char *name, const char *accept_encoding,
                extra_file *file) {
    bool wants_gzip = prefers(accept_encoding, "gzip", "identity");
    if (open_version(folder, name, wants_gzip, file)) {
        return true;
    }
    return open_version(folder, name, !wants_gzip, file);
}

/* The server sends an extra that exists, without asking the routes. */
bool handle_missing_extra(const api_call *call, api_reply *reply, problem *error) {
    (void)reply;
    return problem_set(error, PROBLEM_NOT_FOUND, SAY_NO_SUCH_EXTRA,
                       FACTS(QUOTED("path", call->path)));
}

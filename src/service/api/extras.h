/* The files under `serve --extras DIR`, which are too large to embed. */
#ifndef TEENSHARK_SERVICE_API_EXTRAS_H
#define TEENSHARK_SERVICE_API_EXTRAS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool is_open; /* whoever closes the descriptor, or gives it away, clears this */
    int descriptor;
    uint64_t length;
    const char *content_type;
    bool is_gzipped;
    char etag[64];
} extra_file;

/* Opens the regular file at `name` below `folder`, and fails if the way to it has a symbolic link
 * or a name that starts with a dot. NAME.gz stands in for it if `accept_encoding`, which may be
 * null, asks for gzip, or if only that is there. */
bool open_extra(const char *folder, const char *name, const char *accept_encoding,
                extra_file *file);

#endif

/* Files that embed.cmake compiles into the program. A null name ends an array of them. */
#ifndef TEENSHARK_BASE_EMBEDDED_H
#define TEENSHARK_BASE_EMBEDDED_H

#include <string.h>

typedef struct {
    const char *name;           /* see embed.cmake */
    const char *etag;           /* a hash of the bytes, in double quotes */
    const unsigned char *bytes; /* terminated */
    size_t length;
} embedded_file;

/* Null if no file has that name. */
static inline const embedded_file *embedded_find(const embedded_file *files, const char *name) {
    for (const embedded_file *file = files; file->name != NULL; file++) {
        if (strcmp(file->name, name) == 0) {
            return file;
        }
    }
    return NULL;
}

#endif

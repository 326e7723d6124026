/* Fills a folder without harming what it holds. The caller puts every file twice: first to see that
 * nothing is in the way, and then with `writing` set. */
#ifndef TEENSHARK_JUDGE_EXPORT_FOLDER_H
#define TEENSHARK_JUDGE_EXPORT_FOLDER_H

#include "base/buffer.h"

typedef struct {
    const char *path;
    bool force; /* whether a file may be replaced */
    bool writing;
    int status; /* once it isn't EXIT_OK, the cause has been said and nothing more is done */
} out_folder;

/* `name` may start with folders. Null text is text for which there was no memory. */
void put_file(out_folder *out, const char *name, const char *text);

/* The same for a buffer, which it frees. */
void put_buffer(out_folder *out, const char *name, buffer *text);

bool folder_has(out_folder *out, const char *name);

/* Deletes a file that the pack must not have. Unless export wrote it, it is in the way. */
void clear_file(out_folder *out, const char *name, bool is_ours);

#endif

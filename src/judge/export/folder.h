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

/* `stem` may start with folders. Null text is text for which there was no memory. */
void put_file(out_folder *out, const char *stem, const char *extension, const char *text);

/* The same for a buffer, which it frees. */
void put_buffer(out_folder *out, const char *stem, const char *extension, buffer *text);

#endif

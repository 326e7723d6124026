/* Temporary files and folders, under TMPDIR. */
#ifndef TEENSHARK_JUDGE_RUN_SCRATCH_H
#define TEENSHARK_JUDGE_RUN_SCRATCH_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char text[PATH_MAX]; /* empty for a folder that is not made yet, or a path that is too long */
} scratch_path;

/* The functions that can fail set errno. */

scratch_path scratch_join(const char *folder, const char *name);

/* TMPDIR, or else /tmp. */
const char *scratch_home(void);

/* Makes a new folder in `parent`, with a name that ends in XXXXXX as for mkdtemp(). */
bool scratch_make(scratch_path *folder, const char *parent, const char *name);

/* Removes the folder and all that is in it. */
void scratch_remove(const scratch_path *folder);

/* Makes the folders of a relative path, up to its last slash. */
void scratch_make_way(const scratch_path *folder, const char *name);

/* Writes a file, and the folders on the way to it. */
bool scratch_write(const scratch_path *folder, const char *name, const void *bytes, size_t length);

/* Opens a file that has no name, or returns -1. tmpfile() would ignore TMPDIR. */
int scratch_open_nameless(void);

#endif

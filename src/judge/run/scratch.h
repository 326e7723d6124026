/* A temporary folder with a working folder in it for each job, so that runs share no files. */
#ifndef TEENSHARK_JUDGE_RUN_SCRATCH_H
#define TEENSHARK_JUDGE_RUN_SCRATCH_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char root[PATH_MAX]; /* empty until it is made */
    size_t jobs;
} scratch;

typedef struct {
    char text[2 * PATH_MAX];
} scratch_path;

/* The functions that return a bool set errno when they fail. */

bool scratch_make(scratch *folders, size_t jobs);

/* Removes all that is in it. The other functions on paths still work afterwards. */
void scratch_remove(const scratch *folders);

/* The path of a file in a job's folder, or of the folder for an empty name. */
scratch_path scratch_file(const scratch *folders, size_t job, const char *name);

/* The length of the path of a job's folder at the start of `text`, or 0 if none is there. */
size_t scratch_prefix_length(const scratch *folders, const char *text);

/* Writes a file in the first job's folder. */
bool scratch_write(const scratch *folders, const char *name, const void *bytes, size_t length);

/* Gives the other jobs a link to a file or folder of the first, which need not exist yet. */
bool scratch_share(const scratch *folders, const char *name);

/* Makes a symbolic link in each job's folder. Fails for a name that is taken or leads outside. */
bool scratch_link(const scratch *folders, const char *name, const char *target);

#endif

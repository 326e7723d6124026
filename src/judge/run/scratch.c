#include "judge/run/scratch.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A job's folder lies this deep, so that a name such as ../../input.txt is the job's own too. */
enum { DEPTH = 4 };
#define PADDING "_/_/_/_/"

scratch_path scratch_file(const scratch *folders, size_t job, const char *name) {
    scratch_path path;
    snprintf(path.text, sizeof path.text, "%s/%02zu/" PADDING "%s", folders->root, job, name);
    return path;
}

size_t scratch_prefix_length(const scratch *folders, const char *text) {
    size_t root_length = strlen(folders->root);
    if (strncmp(text, folders->root, root_length) != 0) {
        return 0;
    }
    size_t length = root_length + strlen("/00/");
    if (strnlen(text, length) < length) {
        return 0;
    }
    bool is_padded = strncmp(text + length, PADDING, strlen(PADDING)) == 0;
    return is_padded ? length + strlen(PADDING) : 0;
}

/* Also makes the folders on the way to the file. If that fails, so does any use of the path. */
static scratch_path prepare_file(const scratch *folders, size_t job, const char *name) {
    scratch_path path = scratch_file(folders, job, name);
    for (char *slash = path.text + strlen(folders->root); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path.text, S_IRWXU);
        *slash = '/';
    }
    return path;
}

bool scratch_make(scratch *folders, size_t jobs) {
    const char *temporary = getenv("TMPDIR");
    bool is_set = temporary != NULL && *temporary != '\0';
    /* Programs see the real path, and their messages are searched for it. */
    char real[PATH_MAX];
    if (realpath(is_set ? temporary : "/tmp", real) == NULL) {
        return false;
    }
    scratch made = {.jobs = jobs};
    int length = snprintf(made.root, sizeof made.root, "%s/teenshark-XXXXXX", real);
    if (length >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    if (mkdtemp(made.root) == NULL) {
        return false;
    }
    *folders = made;
    return true;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)facts, (void)kind, (void)place;
    remove(path);
    return 0;
}

void scratch_remove(const scratch *folders) {
    enum { OPEN_FOLDERS = 16 };
    if (folders->root[0] != '\0') {
        nftw(folders->root, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    }
}

bool scratch_write(const scratch *folders, const char *name, const void *bytes, size_t length) {
    scratch_path path = prepare_file(folders, 0, name);
    FILE *file = fopen(path.text, "wb");
    if (file == NULL) {
        return false;
    }
    bool is_written = fwrite(bytes, 1, length, file) == length;
    return fclose(file) == 0 && is_written;
}

bool scratch_share(const scratch *folders, const char *name) {
    scratch_path original = scratch_file(folders, 0, name);
    for (size_t job = 1; job < folders->jobs; job++) {
        scratch_path copy = prepare_file(folders, job, name);
        if (symlink(original.text, copy.text) != 0) {
            return false;
        }
    }
    return true;
}

static bool stays_inside(const char *name) {
    int steps_up = 0;
    for (const char *step = name; (step = strstr(step, "../")) != NULL; step++) {
        steps_up++;
    }
    return name[0] != '/' && steps_up <= DEPTH;
}

bool scratch_link(const scratch *folders, const char *name, const char *target) {
    if (!stays_inside(name)) {
        errno = EPERM;
        return false;
    }
    for (size_t job = 0; job < folders->jobs; job++) {
        scratch_path path = prepare_file(folders, job, name);
        if (symlink(target, path.text) != 0) {
            return false;
        }
    }
    return true;
}

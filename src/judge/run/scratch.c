#include "judge/run/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

scratch_path scratch_join(const char *folder, const char *name) {
    scratch_path path;
    if (snprintf(path.text, sizeof path.text, "%s/%s", folder, name) >= PATH_MAX) {
        path.text[0] = '\0';
    }
    return path;
}

const char *scratch_home(void) {
    const char *home = getenv("TMPDIR");
    return home != NULL && *home != '\0' ? home : "/tmp";
}

bool scratch_make(scratch_path *folder, const char *parent, const char *name) {
    /* Programs see the real path, and their messages are searched for it. */
    char real[PATH_MAX];
    if (realpath(parent, real) == NULL) {
        return false;
    }
    scratch_path made = scratch_join(real, name);
    if (mkdtemp(made.text) == NULL) {
        return false;
    }
    *folder = made;
    return true;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)facts, (void)kind, (void)place;
    remove(path);
    return 0;
}

void scratch_remove(const scratch_path *folder) {
    enum { OPEN_FOLDERS = 16 };
    if (folder->text[0] != '\0') {
        nftw(folder->text, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    }
}

/* If this fails, so does any use of the path. */
void scratch_make_way(const scratch_path *folder, const char *name) {
    scratch_path path = scratch_join(folder->text, name);
    size_t length = strlen(path.text);
    for (size_t at = strlen(folder->text) + 1; at < length; at++) {
        if (path.text[at] == '/') {
            path.text[at] = '\0';
            mkdir(path.text, S_IRWXU);
            path.text[at] = '/';
        }
    }
}

bool scratch_write(const scratch_path *folder, const char *name, const void *bytes, size_t length) {
    scratch_make_way(folder, name);
    scratch_path path = scratch_join(folder->text, name);
    FILE *file = fopen(path.text, "wb");
    if (file == NULL) {
        return false;
    }
    bool is_written = fwrite(bytes, 1, length, file) == length;
    return fclose(file) == 0 && is_written;
}

int scratch_open_nameless(void) {
    scratch_path path = scratch_join(scratch_home(), "teenshark-XXXXXX");
    int fd = mkstemp(path.text);
    if (fd >= 0) {
        unlink(path.text);
    }
    return fd;
}

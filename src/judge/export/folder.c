#include "judge/export/folder.h"

#include "base/print.h"
#include "base/system_error.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static void complain_of_path(const char *path, int cause) {
    complain(SAY_EXPORT_CANT_WRITE, FACTS(TEXT("path", path), system_cause(cause)));
}

static int check_path(const char *path, bool force) {
    struct stat found;
    if (lstat(path, &found) != 0) {
        if (errno == ENOENT) {
            return EXIT_OK;
        }
        complain_of_path(path, errno);
    } else if (S_ISDIR(found.st_mode)) {
        complain(SAY_EXPORT_IS_FOLDER, FACTS(TEXT("path", path)));
    } else if (force) {
        return EXIT_OK;
    } else {
        complain(SAY_EXPORT_EXISTS, FACTS(TEXT("path", path)));
    }
    return EXIT_USAGE;
}

static bool make_parents(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        bool exists = access(path, F_OK) == 0 || mkdir(path, 0777) == 0;
        *slash = '/';
        if (!exists) {
            return false;
        }
    }
    return true;
}

/* The file is always a new one, so a link is replaced and what it points at is left alone. */
static int write_file(char *path, const char *text, bool force) {
    if (force) {
        unlink(path);
    }
    FILE *file = make_parents(path) ? fopen(path, "wx") : NULL;
    bool written = file != NULL && fputs(text, file) >= 0;
    if (file == NULL || fclose(file) != 0 || !written) {
        complain_of_path(path, errno);
        return EXIT_FAILED;
    }
    return EXIT_OK;
}

void put_file(out_folder *out, const char *stem, const char *extension, const char *text) {
    if (out->status != EXIT_OK) {
        return;
    }
    buffer path = {0};
    buffer_format(&path, "%s/%s%s", out->path, stem, extension);
    if (path.failed || text == NULL) {
        complain(SAY_OUT_OF_MEMORY, NULL);
        out->status = EXIT_FAILED;
    } else {
        out->status = out->writing ? write_file(path.data, text, out->force)
                                   : check_path(path.data, out->force);
    }
    buffer_free(&path);
}

void put_buffer(out_folder *out, const char *stem, const char *extension, buffer *text) {
    put_file(out, stem, extension, text->failed ? NULL : text->data);
    buffer_free(text);
}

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

static void fail_for_memory(out_folder *out) {
    if (out->status == EXIT_OK) {
        complain(SAY_OUT_OF_MEMORY, NULL);
        out->status = EXIT_FAILED;
    }
}

/* Returns whether the work goes on. The caller frees `path` either way. */
static bool find_path(out_folder *out, const char *name, buffer *path) {
    buffer_format(path, "%s/%s", out->path, name);
    if (path->failed) {
        fail_for_memory(out);
    }
    return out->status == EXIT_OK;
}

void put_file(out_folder *out, const char *name, const char *text) {
    if (text == NULL) {
        fail_for_memory(out);
        return;
    }
    buffer path = {0};
    if (find_path(out, name, &path)) {
        out->status = out->writing ? write_file(path.data, text, out->force)
                                   : check_path(path.data, out->force);
    }
    buffer_free(&path);
}

void put_buffer(out_folder *out, const char *name, buffer *text) {
    put_file(out, name, text->failed ? NULL : text->data);
    buffer_free(text);
}

bool folder_has(out_folder *out, const char *name) {
    buffer path = {0};
    struct stat found;
    bool exists = find_path(out, name, &path) && lstat(path.data, &found) == 0;
    buffer_free(&path);
    return exists;
}

static int clear_path(const out_folder *out, const char *path, bool is_ours) {
    if (!is_ours) {
        complain(SAY_EXPORT_FOREIGN_TEST, FACTS(TEXT("path", path)));
        return EXIT_USAGE;
    }
    if (!out->writing) {
        return check_path(path, out->force);
    }
    if (unlink(path) != 0) {
        complain_of_path(path, errno);
        return EXIT_FAILED;
    }
    return EXIT_OK;
}

void clear_file(out_folder *out, const char *name, bool is_ours) {
    buffer path = {0};
    if (find_path(out, name, &path)) {
        out->status = clear_path(out, path.data, is_ours);
    }
    buffer_free(&path);
}

#include "base/embedded.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "judge/suite.h"
#include "text/write.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

extern const embedded_file PACK_FILES[];

/* A pack is laid out twice: once to see that nothing is in the way, and then to write it. */
typedef struct {
    const char *folder;
    bool force;
    bool writing;
    int status; /* once it isn't EXIT_OK, nothing more is done */
} pack;

static void complain_of_path(const char *path, int cause) {
    complain(SAY_EXPORT_CANT_WRITE, FACTS(TEXT("path", path), TEXT("cause", strerror(cause))));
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

/* Null text is text for which there was no memory. */
static void put_file(pack *out, const char *stem, const char *extension, const char *text) {
    if (out->status != EXIT_OK) {
        return;
    }
    buffer path = {0};
    buffer_format(&path, "%s/%s%s", out->folder, stem, extension);
    if (path.failed || text == NULL) {
        complain(SAY_OUT_OF_MEMORY, NULL);
        out->status = EXIT_FAILED;
    } else {
        out->status = out->writing ? write_file(path.data, text, out->force)
                                   : check_path(path.data, out->force);
    }
    buffer_free(&path);
}

static void put_buffer(pack *out, const char *stem, const char *extension, buffer *text) {
    put_file(out, stem, extension, text->failed ? NULL : text->data);
    buffer_free(text);
}

static void put_test(pack *out, const char *folder, const suite_test *test, const char *extension) {
    char stem[128];
    snprintf(stem, sizeof stem, "%s%s", folder, test->name);
    buffer text = {0};
    write_board_text(&text, &test->board, "\n");
    put_buffer(out, stem, ".in", &text);
    buffer_format(&text, "%d\n", test->answer);
    put_buffer(out, stem, extension, &text);
}

static void lay_out_oj(pack *out) {
    for (size_t i = 0; i < SUITE_SIZE; i++) {
        put_test(out, "test/", &SUITE[i], ".out");
    }
}

static void warn_of_kattis_name(const char *folder) {
    char *path = realpath(folder, NULL);
    const char *name = path == NULL ? "" : strrchr(path, '/') + 1;
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789")] != '\0') {
        complain(SAY_EXPORT_KATTIS_NAME, FACTS(TEXT("name", name)));
    }
    free(path);
}

static const char *pack_file(const char *name) {
    return (const char *)embedded_find(PACK_FILES, name)->bytes;
}

static void lay_out_kattis(pack *out) {
    put_file(out, "problem", ".yaml", pack_file("problem.yaml"));
    put_file(out, "problem_statement/problem.en", ".tex", pack_file("problem.en.tex"));
    put_file(out, "input_validators/validate", ".py", pack_file("validate.py"));
    put_file(out, "submissions/accepted/solution", ".py", pack_file("solution.py"));
    for (size_t i = 0; i < SUITE_SIZE; i++) {
        put_test(out, i < SUITE_SAMPLES ? "data/sample/" : "data/secret/", &SUITE[i], ".ans");
    }
    if (out->writing && out->status == EXIT_OK) {
        warn_of_kattis_name(out->folder);
    }
}

static void lay_out_dmoj(pack *out) {
    buffer index = {0};
    buffer_text(&index, "test_cases:\n");
    for (const suite_test *test = SUITE; test < SUITE + SUITE_SIZE; test++) {
        put_test(out, "", test, ".out");
        buffer_format(&index, "- {in: %s.in, out: %s.out, points: 1}\n", test->name, test->name);
    }
    put_buffer(out, "init", ".yml", &index);
}

static const struct {
    const char *name;
    void (*lay_out)(pack *out);
} FORMATS[] = {{"oj", lay_out_oj}, {"kattis", lay_out_kattis}, {"dmoj", lay_out_dmoj}};

int command_export(int argc, char **argv) {
    pack out = {0};
    const char *format = NULL;
    const option options[] = {
        {"format", SAY_EXPORT_FORMAT_HELP, .text = &format, .argument = "NAME"},
        {"force", SAY_EXPORT_FORCE_HELP, .flag = &out.force},
    };
    const usage command = {"export", "DIR", SAY_EXPORT_ABOUT, .options = options,
                           .option_count = COUNT_OF(options)};
    if (parse_options(&command, argc, argv) != 1 || *argv[0] == '\0' || format == NULL) {
        complain(SAY_EXPORT_USAGE, NULL);
        return EXIT_USAGE;
    }
    out.folder = argv[0];
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (strcmp(format, FORMATS[i].name) == 0) {
            FORMATS[i].lay_out(&out);
            out.writing = true;
            FORMATS[i].lay_out(&out);
            if (out.status == EXIT_OK) {
                print_line(SAY_EXPORT_DONE, FACTS(NUMBER("count", SUITE_SIZE)));
            }
            return out.status;
        }
    }
    complain(SAY_EXPORT_UNKNOWN_FORMAT, FACTS(TEXT("name", format)));
    return EXIT_USAGE;
}

#include "judge/run/input_files.h"

#include "judge/run/variant.h"
#include "judge/run/words.h"

#include <errno.h>

enum { MAX_INPUT_FILES = 4 };

/* C and C++ don't say which file they miss, unless this library is loaded into them. */
static const variant TELLING = {
    .build = {"{tool...}", "-w", "-shared", "-fPIC", "-o", "{build}/missing_files.so", "-x", "c",
              "{build}/missing_files.c", "-ldl"},
    .run = {"{build}/program"},
    /* The loader would split a path at its spaces, so this one is from the run's folder. */
    .variables = {"LD_PRELOAD=" ROOM_TO_PARENT "missing_files.so",
                  "DYLD_INSERT_LIBRARIES=" ROOM_TO_PARENT "missing_files.so"},
};

/* The text around the file's name in each runtime's error. */
static const struct {
    const char *before;
    const char *after;
} COMPLAINTS[] = {
    {"No such file or directory: '", "'\n"},           /* Python, and support/missing_files.c */
    {"no such file or directory, open '", "'\n"},      /* Node */
    {"FileNotFoundException: ", " (No such file or "}, /* java.io */
    {"NoSuchFileException: ", "\n"},                   /* java.nio */
};

/* Python doubles the backslashes of a Windows path. */
static void copy_name(buffer *name, const char *start, const char *end) {
    for (const char *next = start; next < end; next++) {
        buffer_add(name, next, 1);
        next += next[0] == '\\' && next[1] == '\\';
    }
}

static bool find_missing_name(const source_program *program, const buffer *text, buffer *name) {
    for (size_t i = 0; text->length > 0 && i < COUNT_OF(COMPLAINTS); i++) {
        const char *start = strstr(text->data, COMPLAINTS[i].before);
        if (start == NULL) {
            continue;
        }
        start += strlen(COMPLAINTS[i].before);
        const char *end = strstr(start, COMPLAINTS[i].after);
        if (end != NULL) {
            /* A path that is built from the program's own is relative to it. */
            copy_name(name, start + room_prefix_length(&program->folder, start), end);
            return name->length > 0;
        }
    }
    return false;
}

typedef struct {
    const source_program *program;
    buffer name;
} file_search;

static bool search_run(void *context, size_t index, const program_run *run, const char *record) {
    (void)index, (void)record;
    file_search *search = context;
    return find_missing_name(search->program, &run->errors.head, &search->name) ||
           find_missing_name(search->program, &run->output.head, &search->name);
}

/* The file that a failed run misses, or an empty name. */
static buffer missing_file_of(source_program *program, const program_run *run) {
    file_search search = {.program = program};
    if (!program->tools->is_native) {
        search_run(&search, 0, run, NULL);
    } else if (variant_build(program, &TELLING)) {
        variant_runs again = {&run->result.board, 1, program->limits, search_run, &search};
        again.limits.seconds = 1; /* a file is opened at the start, and the rest may be endless */
        variant_run(program, &TELLING, &again);
    }
    return search.name;
}

static bool is_supplied(const source_program *program, const char *name) {
    for (const char *each = NULL; (each = words_next(&program->input_files, each)) != NULL;) {
        if (strcmp(each, name) == 0) {
            return true;
        }
    }
    return false;
}

/* Returns whether there is now one more file to try. */
static bool add_missing_file(source_program *program, const program_run *run) {
    buffer name = missing_file_of(program, run);
    bool is_new = name.length > 0 && !is_supplied(program, name.data);
    if (is_new && !room_can_hold(name.data)) {
        program->missing_file = name;
        return false;
    }
    if (is_new) {
        words_add(&program->input_files, name.data);
    }
    buffer_free(&name);
    return is_new;
}

static int merit_of(const program_run *run) {
    if (run->result.verdict == VERDICT_ACCEPTED) {
        return 2;
    }
    return run->result.has_got ? 1 : 0;
}

/* Whatever a run that never read the board prints, it says nothing of the program's game. */
static bool does_better(const program_run *with_files, const program_run *plain) {
    return merit_of(with_files) > merit_of(plain) || !plain->has_read_input;
}

int try_input_files(source_program *program, program_run *run) {
    runner_settings settings = program_settings(program);
    program_run latest = {0};
    const program_run *last = run;
    int error = 0;
    for (int files = 0; files < MAX_INPUT_FILES && error == 0; files++) {
        if (last->result.verdict == VERDICT_ACCEPTED || !add_missing_file(program, last)) {
            break;
        }
        run_free(&latest);
        error = run_alone(&settings, &run->result.board, &latest);
        last = &latest;
    }
    if (error == 0 && last != run && does_better(&latest, run)) {
        run_free(run);
        *run = latest;
        return 0;
    }
    run_free(&latest);
    buffer_free(&program->input_files);
    /* A name that the system refuses, such as one that is too long, only ends the favour. */
    return error == EINTR || error == ENOMEM ? error : 0;
}

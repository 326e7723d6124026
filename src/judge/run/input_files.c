#include "judge/run/input_files.h"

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
            copy_name(name, start + scratch_prefix_length(&program->folders, start), end);
            return name->length > 0;
        }
    }
    return false;
}

bool supply_input_file(source_program *program, const program_run *run) {
    buffer name = {0};
    bool has_room = program->input_file_count < PROGRAM_MAX_INPUT_FILES;
    bool is_missing = find_missing_name(program, &run->errors.head, &name) ||
                      find_missing_name(program, &run->output.head, &name);
    if (has_room && is_missing && scratch_link(&program->folders, name.data, "/dev/stdin")) {
        program->input_files[program->input_file_count++] = name;
        return true;
    }
    program->missing_file = name;
    return false;
}

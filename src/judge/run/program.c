#include "judge/run/program.h"

#include "base/embedded.h"
#include "base/unicode.h"
#include "judge/verdict/suite.h"

#include <errno.h>

extern const embedded_file SUPPORT_FILES[];

enum { MAX_STACK_BYTES = 1 << 30 }; /* the most that a JVM accepts */

static const run_limits BUILD_LIMITS = {
    .seconds = 120, .memory_bytes = (size_t)3 << 30, .output_bytes = 1 << 20};

static const variable VARIABLES[] = {
    {"LC_ALL", "C.UTF-8"}, /* for Korean names, and for messages that teenshark can read */
    {"PYTHONUTF8", "1"},
    {"TMPDIR", "."}, /* so that a compiler that is killed leaves nothing behind */
    {"ASAN_OPTIONS", "detect_leaks=0:color=never"},
    {"UBSAN_OPTIONS", "print_stacktrace=1:color=never"},
    {NULL, NULL},
};

static bool write_source(const source_program *program, const toolchain *tools) {
    const buffer *text = &program->source;
    return scratch_write(&program->folders, tools->source, text->data, text->length);
}

int program_prepare(source_program *program, const runner_settings *settings) {
    scratch *folders = &program->folders;
    if (!scratch_make(folders, settings->jobs) || !write_source(program, program->tools)) {
        return errno;
    }
    for (const embedded_file *file = SUPPORT_FILES; file->name != NULL; file++) {
        const char *name = strcmp(file->name, "stdc++.h") == 0 ? "bits/stdc++.h" : file->name;
        if (!scratch_write(folders, name, file->bytes, file->length)) {
            return errno;
        }
    }
    return scratch_share(folders, program->tools->product) ? 0 : errno;
}

static void fill_in(const source_program *program, const command_words words, command_words out) {
    size_t count = 0;
    for (const char *const *word = words; *word != NULL; word++) {
        if (strcmp(*word, WORD_FROM_BUILD) == 0) {
            const char *printed = program->build.output.head.data;
            out[count++] = printed != NULL ? printed : "";
        } else if (strcmp(*word, WORD_FOR_STACK) == 0) {
            out[count++] = program->stack_word.data;
        } else {
            out[count++] = *word;
        }
    }
    out[count] = NULL;
}

int program_run_tool(const source_program *program, const command_words words, run_limits limits,
                     const teenshark_position *board, program_run *run) {
    command_words command;
    fill_in(program, words, command);
    runner_settings settings = {
        .how = {.command = command, .variables = VARIABLES},
        .folders = &program->folders,
        .jobs = 1,
        .limits = limits,
    };
    return run_alone(&settings, board, run);
}

int program_run_build(const source_program *program, const command_words words, program_run *run) {
    return program_run_tool(program, words, BUILD_LIMITS, &SUITE[0].board, run);
}

/* C++ is often saved as .c, since a judge never sees the name. If it doesn't build as that either,
 * the first errors stand. */
static void try_other_language(source_program *program) {
    const toolchain *other = toolchain_for(program->tools->mistaken_for);
    program_run build = {0};
    if (write_source(program, other) && program_run_build(program, other->build, &build) == 0 &&
        run_ended_well(&build)) {
        run_free(&program->build);
        program->build = build;
        program->tools = other;
    } else {
        run_free(&build);
    }
}

int program_build(source_program *program, runner_settings *settings) {
    int error = program_run_build(program, program->tools->build, &program->build);
    if (error != 0) {
        return error;
    }
    if (!run_ended_well(&program->build) && program->tools->mistaken_for != NULL) {
        try_other_language(program);
    }
    const toolchain *tools = program->tools;
    size_t memory = settings->limits.memory_bytes;
    size_t stack_bytes = memory < MAX_STACK_BYTES ? memory : MAX_STACK_BYTES;
    if (tools->stack_option != NULL) {
        buffer_format(&program->stack_word, "%s%zu%s", tools->stack_option, stack_bytes / 1024,
                      tools->stack_unit);
    }
    fill_in(program, tools->run, program->command);
    settings->how =
        (launch){.command = program->command, .variables = VARIABLES, .stack_bytes = stack_bytes};
    settings->folders = &program->folders;
    return program->stack_word.failed ? ENOMEM : 0;
}

void program_restore_names(const source_program *program, buffer *text) {
    const char *copy = program->tools->source;
    buffer restored = {0};
    for (size_t at = 0; at < text->length;) {
        const char *rest = text->data + at;
        size_t folder_length = scratch_prefix_length(&program->folders, rest);
        if (folder_length > 0) {
            at += folder_length;
        } else if (strncmp(rest, copy, strlen(copy)) == 0) {
            append_harmless(&restored, program->path, strlen(program->path));
            at += strlen(copy);
        } else {
            buffer_add(&restored, rest, 1);
            at++;
        }
    }
    buffer_free(text);
    *text = restored;
}

void program_free(source_program *program) {
    buffer_free(&program->source);
    buffer_free(&program->stack_word);
    buffer_free(&program->missing_file);
    run_free(&program->build);
    for (size_t i = 0; i < program->input_file_count; i++) {
        buffer_free(&program->input_files[i]);
    }
}

#include "judge/run/program.h"

#include "base/unicode.h"
#include "judge/run/environment.h"
#include "judge/run/words.h"
#include "judge/verdict/suite.h"

enum { MAX_STACK_BYTES = 1 << 30 }; /* the most that a JVM accepts */

static const run_limits TOOL_LIMITS = {
    .seconds = 120, .memory_bytes = (size_t)3 << 30, .output_bytes = 1 << 20};

bool program_add_files(const source_program *program, const embedded_file *files) {
    for (const embedded_file *file = files; file->name != NULL; file++) {
        if (!scratch_write(&program->folder, file->name, file->bytes, file->length)) {
            return false;
        }
    }
    return true;
}

int program_run_tool(const source_program *program, const char *const *words, program_run *run) {
    launch how = {0};
    words_expand(&how.command, words, &program->names);
    environment_for_tool(&how.environment);
    /* So that a compiler that is killed leaves nothing behind. */
    words_define(&how.environment, "TMPDIR", program->folder.text);
    runner_settings settings = {.how = &how, .jobs = 1, .limits = TOOL_LIMITS};
    int error = run_alone(&settings, &SUITE[0].board, run);
    launch_free(&how);
    return error;
}

void program_learn_names(source_program *program, const program_run *build) {
    const buffer *printed = &build->output.head;
    for (size_t at = 0; at < printed->length;) {
        size_t length = strcspn(printed->data + at, "\n");
        buffer_add(&program->names, printed->data + at, length);
        words_add(&program->names, "");
        at += length + 1;
    }
}

size_t program_stack_bytes(const source_program *program) {
    size_t memory = program->limits.memory_bytes;
    return memory < MAX_STACK_BYTES ? memory : MAX_STACK_BYTES;
}

runner_settings program_settings(const source_program *program) {
    return (runner_settings){
        .plan = {.parent = &program->folder,
                 .tools = program->tools,
                 .source = &program->source,
                 .input_files = &program->input_files,
                 .names = &program->names,
                 .command = program->tools->run,
                 .stack_bytes = program_stack_bytes(program)},
        .jobs = program->jobs,
        .limits = program->limits,
    };
}

void program_restore_names(const source_program *program, buffer *text) {
    const char *copy = program->tools->source;
    buffer restored = {0};
    for (size_t at = 0; at < text->length;) {
        const char *rest = text->data + at;
        size_t folder_length = room_prefix_length(&program->folder, rest);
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
    buffer_free(&program->names);
    buffer_free(&program->missing_file);
    run_free(&program->build);
    buffer_free(&program->input_files);
}

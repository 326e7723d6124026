#include "judge/run/build.h"

#include "judge/run/environment.h"
#include "judge/run/source.h"
#include "judge/run/words.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>

extern const embedded_file SUPPORT_FILES[];

static void define_tool(buffer *names, const toolchain *tools) {
    const char *home = tools->home_variable != NULL ? getenv(tools->home_variable) : NULL;
    if (home != NULL && *home != '\0') {
        buffer_format(names, "tool=%s/bin/", home);
        words_add(names, tools->tool);
    } else if (!define_from_variable(names, "tool", tools->tool_variable)) {
        words_define(names, "tool", tools->tool);
    }
}

static void define_folders(buffer *names, const source_program *program) {
    words_define(names, "build", program->folder.text);
    scratch_path copy = scratch_join(program->folder.text, program->tools->source);
    words_define(names, "source", copy.text);
    char real[PATH_MAX];
    bool is_found = realpath(program->path, real) != NULL;
    words_define(names, "beside", is_found ? dirname(real) : program->folder.text);
}

static void define_stack(buffer *names, size_t bytes) {
    /* The arguments and the runtime's own frames are on that stack too. */
    size_t safe_bytes = stack_within_hard_limit(bytes) / 8 * 7;
    buffer_format(names, "stack=%zu%c", bytes / 1024, '\0');
    buffer_format(names, "safe_stack=%zu%c", safe_bytes / 1024, '\0');
}

static void define_options(buffer *names, const char *const *patterns) {
    buffer options = {0};
    words_expand(&options, patterns, names);
    for (const char *word = NULL; (word = words_next(&options, word)) != NULL;) {
        words_define(names, "options", word);
    }
    if (options.failed) {
        buffer_fail(names);
    }
    buffer_free(&options);
}

static void choose_dialect(source_program *program, const toolchain *tools, size_t dialect) {
    program->tools = tools;
    buffer *names = &program->names;
    buffer_free(names);
    define_tool(names, tools);
    define_folders(names, program);
    define_stack(names, program_stack_bytes(program));
    define_options(names, tools->options);
    define_options(names, tools->dialects[dialect]);
    define_from_variable(names, "options", tools->flags_variable);
}

static build_outcome compile(const source_program *program, const char *text, size_t length,
                             program_run *run) {
    if (!scratch_write(&program->folder, program->tools->source, text, length)) {
        return (build_outcome){BUILD_NO_FOLDER, errno};
    }
    int error = program_run_tool(program, program->tools->build, run);
    if (error != 0) {
        return (build_outcome){BUILD_NO_TOOL, error};
    }
    if (is_limit(run->result.verdict)) {
        return (build_outcome){BUILD_STOPPED, 0};
    }
    return (build_outcome){run_ended_well(run) ? BUILD_DONE : BUILD_COMPILE_ERROR, 0};
}

/* In how many lines of the source a compiler found fault. 0 means that it blamed none. */
static size_t count_faults(const source_program *program, const program_run *run) {
    const char *errors = run->errors.head.length > 0 ? run->errors.head.data : "";
    size_t count = 0;
    size_t last_line = 0;
    for (const char *next = errors; (next = strstr(next, program->tools->source)) != NULL; next++) {
        size_t line = first_line_named(next, program->tools->source);
        count += line != 0 && line != last_line;
        last_line = line;
    }
    return count;
}

/* The attempt whose run is the program's `build`. */
typedef struct {
    const toolchain *tools;
    size_t dialect;
    build_outcome outcome;
    size_t faults;
} attempt;

static attempt try_dialect(source_program *program, const toolchain *tools, size_t dialect,
                           program_run *run) {
    choose_dialect(program, tools, dialect);
    build_outcome outcome = compile(program, program->source.data, program->source.length, run);
    return (attempt){tools, dialect, outcome, count_faults(program, run)};
}

/* If no dialect compiles, the errors to show are those of the one that came closest. */
static bool is_closer(const attempt *next, const attempt *best) {
    bool has_fewer_faults = next->faults > 0 && next->faults < best->faults;
    return next->outcome.status == BUILD_DONE ||
           (next->outcome.status == BUILD_COMPILE_ERROR && has_fewer_faults);
}

static bool has_dialect(const toolchain *tools, size_t dialect) {
    return dialect == 0 || (dialect < MAX_DIALECTS && tools->dialects[dialect][0] != NULL);
}

static void try_dialects(source_program *program, const toolchain *tools, size_t first,
                         attempt *best) {
    for (size_t i = first; has_dialect(tools, i) && best->outcome.status != BUILD_DONE; i++) {
        program_run run = {0};
        attempt next = try_dialect(program, tools, i, &run);
        if (is_closer(&next, best)) {
            run_free(&program->build);
            program->build = run;
            *best = next;
        } else {
            run_free(&run);
        }
    }
}

/* A failure is the learner's only if the same tool can build a source that is right. */
static bool is_tool_broken(source_program *program) {
    const char *control = program->tools->control;
    program_run run = {0};
    if (compile(program, control, strlen(control), &run).status != BUILD_COMPILE_ERROR) {
        run_free(&run);
        return false;
    }
    run_free(&program->build);
    program->build = run;
    return true;
}

static build_outcome build_in_some_dialect(source_program *program) {
    const toolchain *tools = program->tools;
    attempt best = try_dialect(program, tools, 0, &program->build);
    if (best.outcome.status == BUILD_COMPILE_ERROR) {
        if (is_tool_broken(program)) {
            return (build_outcome){BUILD_BROKEN_TOOL, 0};
        }
        try_dialects(program, tools, 1, &best);
        /* C++ is often saved as .c, since a judge never sees the name. */
        if (tools->mistaken_for != NULL) {
            try_dialects(program, toolchain_for(tools->mistaken_for), 0, &best);
        }
        choose_dialect(program, best.tools, best.dialect);
    }
    program_learn_names(program, &program->build);
    return best.outcome;
}

build_outcome build_program(source_program *program) {
    int error = read_source(&program->source, program->path);
    if (error != 0) {
        return (build_outcome){BUILD_UNREADABLE, error};
    }
    if (!scratch_make(&program->folder, scratch_home(), "teenshark-XXXXXX") ||
        !program_add_files(program, SUPPORT_FILES)) {
        return (build_outcome){BUILD_NO_FOLDER, errno};
    }
    return build_in_some_dialect(program);
}

size_t undecoded_line(const source_program *program) {
    return strtoul(words_value(&program->names, "undecoded"), NULL, 10);
}

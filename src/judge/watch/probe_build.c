#include "judge/watch/probe_build.h"

#include "judge/run/source.h"
#include "judge/watch/weave.h"

#include <sys/utsname.h>

extern const embedded_file PROBE_FILES[];

enum { MAX_ASSEMBLY_BYTES = 64 << 20 };

#define RECORD_VARIABLE "TEENSHARK_RECORD={record}"

static const variant NATIVE_PROBE = {
    .files = PROBE_FILES,
    .build = {"{tool...}", "-xc", "-O1", "-fPIE", "-c", "-o", "{build}/probe.o", "{build}/probe.c"},
};

/* Without optimisation, every variable is in memory after each line. The woven calls push onto the
 * stack, so nothing may be kept below its end, in the red zone. */
static const variant NATIVE_ASSEMBLY = {
    .build = {"{tool...}", "{options...}", "-O0", "-g1", "-fno-lto", "-mno-red-zone", "-S", "-o",
              "{build}/watched.s", "{source}"},
};

static const variant NATIVE_WATCHED = {
    .build = {"{tool...}", "{options...}", "-o", "{build}/watched", "{build}/watched.s",
              "{build}/probe.o", "-lm"},
    .run = {"{build}/watched"},
    .variables = {RECORD_VARIABLE},
};

static const variant JAVA_WATCHED = {
    .files = PROBE_FILES,
    .build = {"{runtime}", JAVA_OPTIONS, "{build}/Weave.java", "{source}", "{build}/Probe.java",
              "{build}/watched", "{options...}"},
    .run = {"{runtime}", JAVA_OPTIONS, "-Xss{stack}k", "-Djava.io.tmpdir=.", "-cp",
            "{build}/watched", "{main}"},
    .variables = {RECORD_VARIABLE},
};

static const variant PYTHON_WATCHED = {
    .files = PROBE_FILES,
    .run = {"{runtime}", "{build}/watcher.py", "{source}", "{record}"},
};

static bool suits_native_probe(void) {
    struct utsname system;
    return uname(&system) >= 0 && strcmp(system.sysname, "Linux") == 0 &&
           strcmp(system.machine, "x86_64") == 0;
}

/* probe.c includes it by the path that it has in this project. */
static bool write_record_header(const source_program *program) {
    const embedded_file *file = embedded_find(PROBE_FILES, "record.h");
    return scratch_write(&program->folder, "judge/watch/record.h", file->bytes, file->length);
}

static bool weave_file(const source_program *program, const char *name) {
    buffer assembly = {0};
    buffer woven = {0};
    scratch_path path = scratch_join(program->folder.text, name);
    bool is_read = read_whole_file(&assembly, path.text, MAX_ASSEMBLY_BYTES) == 0;
    if (is_read) {
        weave_assembly(&woven, assembly.data, program->tools->source);
    }
    bool is_woven =
        is_read && !woven.failed && scratch_write(&program->folder, name, woven.data, woven.length);
    buffer_free(&assembly);
    buffer_free(&woven);
    return is_woven;
}

/* The probe refuses to compile for another processor or C library. */
static sentence prepare_native(source_program *program) {
    if (!suits_native_probe()) {
        return SAY_WATCH_OTHER_PLATFORM;
    }
    if (!write_record_header(program)) {
        return SAY_WATCH_NOT_BUILT;
    }
    if (!variant_build(program, &NATIVE_PROBE)) {
        return SAY_WATCH_OTHER_PLATFORM;
    }
    if (!variant_build(program, &NATIVE_ASSEMBLY) || !weave_file(program, "watched.s")) {
        return SAY_WATCH_NOT_BUILT;
    }
    return SAY_NOTHING;
}

sentence build_with_probe(source_program *program, probed_program *probed) {
    const toolchain *tools = program->tools;
    if (tools->is_native) {
        *probed = (probed_program){.kind = NATIVE_WATCHED};
        sentence obstacle = prepare_native(program);
        if (obstacle != SAY_NOTHING) {
            return obstacle;
        }
    } else if (strcmp(tools->code, "java") == 0) {
        *probed = (probed_program){.kind = JAVA_WATCHED};
    } else if (strcmp(tools->code, "python") == 0) {
        *probed = (probed_program){.kind = PYTHON_WATCHED, .writes_log = true};
        memcpy(probed->kind.variables, tools->variables, sizeof tools->variables);
    } else {
        return SAY_WATCH_NO_PROBE;
    }
    return variant_build(program, &probed->kind) ? SAY_NOTHING : SAY_WATCH_NOT_BUILT;
}

#include "judge/run/toolchain.h"

#include "base/buffer.h"

#include <strings.h>

/* BOJ defines these, and programs test them to tell the judge from their author's machine. */
#define NATIVE_OPTIONS "-w", "-DONLINE_JUDGE", "-DBOJ", "-iquote", "{beside}"
#define NATIVE_BUILD "{tool...}", "-O2", "{options...}", "-o", "{build}/program", "{source}", "-lm"

/* What BOJ's GCC 11 only warned of. The first option is for GCC 14, and the rest for clang. */
#define OLDER_C                                                                                    \
    "-fpermissive", "-Wno-implicit-function-declaration", "-Wno-implicit-int",                     \
        "-Wno-int-conversion", "-Wno-incompatible-pointer-types", "-Wno-return-type"

/* Headers that GCC 11's common ones included, and a later GCC's don't. */
#define OLDER_HEADERS                                                                              \
    "-include", "cstdint", "-include", "array", "-include", "iterator", "-include", "memory",      \
        "-include", "utility"

/* Clang refuses these, where GCC warns. */
#define AS_LENIENT_AS_GCC "-Wno-c++11-narrowing", "-Wno-register"

/* A file in a package lies below the root of its sources, by a folder for each part of the name. */
#define JAVA_ROOTS "{beside}:{beside}/..:{beside}/../..:{beside}/../../.."

static const toolchain TOOLCHAINS[] = {
    {
        .code = "python",
        .extensions = {".py"},
        .source = "judged_source.py",
        .is_script = true,
        .tool = "python3",
        .tool_variable = "PYTHON",
        .control = "",
        .build = {"{tool...}", "-I", "{build}/check.py", "{source}"},
        .run = {"{runtime}", "{source}"},
        .variables = {"PYTHONUTF8=1", "PYTHONHASHSEED=0", "PYTHONDONTWRITEBYTECODE=1",
                      "PYTHONPATH={build}/site", "TEENSHARK_BESIDE={beside}"},
    },
    {
        .code = "c",
        .extensions = {".c"},
        .source = "judged_source.c",
        .is_native = true,
        .tool = "cc",
        .tool_variable = "CC",
        .flags_variable = "CFLAGS",
        /* A plain `inline` function would otherwise fail to link in the builds at -O0. */
        .options = {NATIVE_OPTIONS, "-std=gnu11", "-fgnu89-inline", OLDER_C},
        .mistaken_for = ".cpp",
        .control = "#include <stdio.h>\nint main(void) { return puts(\"\"); }\n",
        .build = {NATIVE_BUILD},
        .run = {"{build}/program"},
    },
    {
        .code = "cpp",
        .extensions = {".cpp", ".cc", ".cxx"},
        .source = "judged_source.cpp",
        .is_native = true,
        .tool = "c++",
        .tool_variable = "CXX",
        .flags_variable = "CXXFLAGS",
        .options = {NATIVE_OPTIONS, "-idirafter", "{build}/include"},
        .dialects = {{"-std=gnu++17"},
                     {"-std=gnu++20"},
                     {"-std=gnu++14"},
                     {"-std=gnu++17", OLDER_HEADERS, AS_LENIENT_AS_GCC}},
        .control = "#include <new>\nint *kept;\nint main() { kept = new int; }\n",
        .build = {NATIVE_BUILD},
        .run = {"{build}/program"},
    },
    {
        .code = "java",
        .extensions = {".java"},
        .source = "judged_source.java",
        .tool = "java",
        .home_variable = "JAVA_HOME",
        /* A class beside the file would hide the library's of the same name, so it comes last.
         * Any bytes are Latin-1, so the last way reads one with comments in CP949. */
        .dialects = {{NULL},
                     {"--release", "8"},
                     {"-sourcepath", JAVA_ROOTS},
                     {"-sourcepath", JAVA_ROOTS, "-encoding", "ISO-8859-1"}},
        .control = "class Main {}\n",
        .build = {"{tool...}", JAVA_OPTIONS, "-cp", "{build}/classes", "{build}/Build.java",
                  "{source}", "{build}/classes", "{options...}"},
        .run = {"{runtime}", JAVA_OPTIONS, "-Xss{stack}k", "-Djava.io.tmpdir=.", "-cp",
                "{build}/classes", "{main}"},
    },
    {
        .code = "javascript",
        .extensions = {".js"},
        .source = "judged_source.js",
        .is_script = true,
        .tool = "node",
        .control = "",
        .build = {"{tool...}", "{build}/check.js", "{source}"},
        .run = {"{runtime}", "--stack-size={safe_stack}", "--require", "{build}/siblings.js",
                "{source}"},
        .variables = {"TEENSHARK_BESIDE={beside}"},
    },
};

const toolchain *toolchain_for(const char *path) {
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension != NULL && i < COUNT_OF(TOOLCHAINS); i++) {
        for (const char *const *known = TOOLCHAINS[i].extensions; *known != NULL; known++) {
            if (strcasecmp(extension, *known) == 0) {
                return &TOOLCHAINS[i];
            }
        }
    }
    return NULL;
}

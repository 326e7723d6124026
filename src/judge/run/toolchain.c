#include "judge/run/toolchain.h"

#include "base/buffer.h"

#include <strings.h>

/* BOJ defines these, and programs test them to tell the judge from their author's machine. */
#define AS_ON_BOJ "-DONLINE_JUDGE", "-DBOJ"
#define FOR_C "cc", "-std=gnu11", "-w", AS_ON_BOJ, "-o", "program", "solution.c", "-lm"
#define FOR_CPP                                                                                    \
    "c++", "-std=gnu++17", "-w", AS_ON_BOJ, "-idirafter.", "-o", "program", "solution.cpp"
#define FOR_JUDGING "-O2", "missing_files.c", "-ldl"
#define FOR_SANITIZING "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"
#define QUICK_JAVA "java", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"

static const toolchain TOOLCHAINS[] = {
    {
        .code = "python",
        .extensions = {".py"},
        .source = "solution.py",
        .product = "solution.py",
        .build = {"python3", "check.py"},
        .run = {WORD_FROM_BUILD, "solution.py"},
        .watch = {WORD_FROM_BUILD, "watcher.py", "solution.py", WATCHER_LOG},
    },
    {
        .code = "c",
        .extensions = {".c"},
        .source = "solution.c",
        .product = "program",
        .build = {FOR_C, FOR_JUDGING},
        .run = {"./program"},
        .sanitize = {FOR_C, FOR_SANITIZING},
        .mistaken_for = ".cpp",
    },
    {
        .code = "cpp",
        .extensions = {".cpp", ".cc", ".cxx"},
        .source = "solution.cpp",
        .product = "program",
        .build = {FOR_CPP, FOR_JUDGING},
        .run = {"./program"},
        .sanitize = {FOR_CPP, FOR_SANITIZING},
    },
    {
        .code = "java",
        .extensions = {".java"},
        .source = "solution.java",
        .product = "classes",
        .build = {QUICK_JAVA, "Build.java"},
        .run = {QUICK_JAVA, WORD_FOR_STACK, "-cp", "classes", WORD_FROM_BUILD},
        .stack_option = "-Xss",
        .stack_unit = "k",
    },
    {
        .code = "javascript",
        .extensions = {".js"},
        .source = "solution.js",
        .product = "solution.js",
        .build = {"node", "--check", "solution.js"},
        .run = {"node", WORD_FOR_STACK, "solution.js"},
        .stack_option = "--stack-size=",
        .stack_unit = "",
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

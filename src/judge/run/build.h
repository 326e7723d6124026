/* From a source file to a program that can be run. */
#ifndef TEENSHARK_JUDGE_RUN_BUILD_H
#define TEENSHARK_JUDGE_RUN_BUILD_H

#include "judge/run/program.h"

typedef enum {
    BUILD_DONE,
    BUILD_UNREADABLE,   /* the source */
    BUILD_NO_FOLDER,    /* to build in */
    BUILD_NO_TOOL,      /* it didn't start */
    BUILD_BROKEN_TOOL,  /* it fails on a source that is right; `build` has its words */
    BUILD_STOPPED,      /* at a limit */
    BUILD_COMPILE_ERROR /* `build` has the compiler's words */
} build_status;

typedef struct {
    build_status status;
    int error; /* an errno value, where a call to the system failed */
} build_outcome;

/* Reads the source, makes the program's folder, and builds it there. */
build_outcome build_program(source_program *program);

/* The first line with text that matters and that its compiler couldn't decode, or 0. */
size_t undecoded_line(const source_program *program);

#endif

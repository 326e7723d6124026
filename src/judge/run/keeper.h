/* A keeper is a fork of teenshark that starts one program and answers for all that it starts in
 * turn. On Linux it adopts their orphans, so a new process group or session is no way out.
 *
 * It obeys three signals: SIGTERM ends the program, SIGTSTP stops it and SIGCONT resumes it. */
#ifndef TEENSHARK_JUDGE_RUN_KEEPER_H
#define TEENSHARK_JUDGE_RUN_KEEPER_H

#include <stddef.h>

typedef struct {
    const char *name;
    const char *value;
} variable;

/* How to start a program. Where a field is 0 or null, the program inherits from teenshark. */
typedef struct {
    const char *const *command;
    const char *folder;
    const variable *variables; /* added to the environment; a null name ends them */
    size_t stack_bytes;
} launch;

typedef struct {
    int status;    /* as wait() gives it */
    long peak_kib; /* 0 if it is too small to be told */
} program_ending;

/* Call this in a fresh fork. The program gets `streams` as stdin, stdout and stderr. To `news` goes
 * an int, 0 or the errno value of a failed start, and later the program_ending. */
_Noreturn void keep_program(const launch *how, const int streams[3], int news);

#endif

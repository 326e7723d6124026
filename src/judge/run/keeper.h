/* A keeper is a fork of teenshark that starts one program and answers for all that it starts in
 * turn. On Linux it adopts their orphans, so a new process group or session is no way out.
 *
 * It obeys three signals: SIGTERM ends the program, SIGTSTP stops it and SIGCONT resumes it. */
#ifndef TEENSHARK_JUDGE_RUN_KEEPER_H
#define TEENSHARK_JUDGE_RUN_KEEPER_H

#include "base/buffer.h"
#include "judge/run/scratch.h"

/* How to start a program. The buffers are lists of words. */
typedef struct {
    buffer command;
    buffer environment;
    scratch_path folder; /* if empty, teenshark's */
    size_t stack_bytes;  /* if 0, teenshark's */
} launch;

void launch_free(launch *how);

/* The stack that a program gets when it is to have `wanted` bytes. */
size_t stack_within_hard_limit(size_t wanted);

typedef struct {
    int status;    /* as wait() gives it */
    long peak_kib; /* 0 if it is too small to be told */
} program_ending;

/* Call this in a fresh fork. The program gets `streams` as stdin, stdout and stderr. To `news` goes
 * an int, 0 or the errno value of a failed start, and later the program_ending. */
_Noreturn void keep_program(const launch *how, const int streams[3], int news);

#endif

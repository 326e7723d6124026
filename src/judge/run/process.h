/* One run of a program on one input, as teenshark sees it: a keeper, and the pipes from it. */
#ifndef TEENSHARK_JUDGE_RUN_PROCESS_H
#define TEENSHARK_JUDGE_RUN_PROCESS_H

#include "judge/run/capture.h"
#include "judge/run/keeper.h"

#include <sys/types.h>

enum { PIPE_OUTPUT, PIPE_ERRORS, PIPE_NEWS, PIPE_COUNT };

typedef struct {
    pid_t keeper;          /* 0 once the run has ended */
    int pipes[PIPE_COUNT]; /* the reading ends, to poll; -1 once closed */
    int input;             /* shares its position with the program's stdin */
    capture output;
    capture errors;
    int status; /* as wait() gives it */
    long peak_kib;
    bool has_read_input;
} process;

/* The process must be zeroed but for the captures' limits. Returns 0 or an errno value. */
int process_start(process *child, const launch *how, const buffer *input);

/* Takes some of the output that is waiting. Returns whether there may be more. */
bool process_read(process *child);

/* Raises `peak_kib` to what the program and its descendants have resident now. */
void process_measure(process *child);

bool process_has_exited(const process *child);

/* Kills whatever is left of the program, and collects the status and the rest of the output. */
void process_end(process *child);

#endif

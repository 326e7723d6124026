/* One run of the user's program on one input, in a process group of its own. */
#ifndef TEENSHARK_RUN_PROCESS_H
#define TEENSHARK_RUN_PROCESS_H

#include "base/buffer.h"

#include <sys/types.h>

enum { CAPTURE_END_BYTES = 1024 };

/* What came through stdout or stderr: the first `head` bytes, and then the last
 * CAPTURE_END_BYTES. */
typedef struct {
    int fd; /* the pipe's reading end; -1 once closed */
    size_t head;
    buffer text;
    size_t total; /* dropped bytes included */
} capture;

typedef struct {
    pid_t pid; /* also its group's id; 0 once it has ended */
    capture output;
    capture errors;
    int status; /* as wait() gives it */
    long peak_kib;
} process;

/* Starts the command. The captures must be empty. Returns 0 or an errno value. */
int process_start(process *child, char *const *command, const char *input, size_t size);

/* Takes some of what is waiting in a pipe. Returns whether there may be more. */
bool capture_read(capture *stream);

/* Raises `peak_kib` to what the group has resident now. Does nothing without Linux's /proc. */
void process_measure(process *child);

bool process_has_exited(const process *child);

/* Kills whatever is left of the group, and collects the status and the rest of the output. */
void process_end(process *child);

#endif

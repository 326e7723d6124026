/* One run of the user's program on one input, in a process group of its own. */
#ifndef TEENSHARK_RUN_PROCESS_H
#define TEENSHARK_RUN_PROCESS_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

/* The reading end of stdout or stderr, and the last `capacity` bytes that came through it. */
typedef struct {
    int fd; /* -1 once closed */
    char *bytes;
    size_t capacity;
    size_t size;
    size_t total; /* dropped bytes included */
} capture;

typedef struct {
    pid_t pid; /* also its group's id; 0 once it has ended */
    capture output;
    capture errors;
    int status; /* as wait() gives it */
    long peak_kib;
} process;

/* Opens a pipe that no program inherits and whose reading end never blocks. */
bool open_pipe(int ends[2]);

/* Starts the command. The captures need their storage. Returns 0 or an errno value. */
int process_start(process *child, char *const *command, const char *input, size_t size);

/* Takes some of what is waiting in a pipe. Returns whether there may be more. */
bool capture_read(capture *stream);

/* Raises `peak_kib` to what the group has resident now. Does nothing without Linux's /proc. */
void process_measure(process *child);

bool process_has_exited(const process *child);

/* Kills whatever is left of the group, and collects the status and the rest of the output. */
void process_end(process *child);

#endif

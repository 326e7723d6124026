#include "judge/run/process.h"

#include "judge/run/family.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CHUNK = 64 * 1024, MOST_CHUNKS_IN_A_PIPE = 16 };

static void close_fd(int *fd) {
    if (*fd >= 0) {
        close(*fd);
        *fd = -1;
    }
}

static void close_pipes(int ends[PIPE_COUNT]) {
    for (int i = 0; i < PIPE_COUNT; i++) {
        close_fd(&ends[i]);
    }
}

/* Staying above stderr matters when teenshark itself was started with a stream closed. */
static int private_copy(int fd) {
    return fcntl(fd, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
}

static bool open_pipe(int *reading, int *writing) {
    int ends[2];
    if (pipe(ends) != 0) {
        return false;
    }
    *reading = private_copy(ends[0]);
    *writing = private_copy(ends[1]);
    close(ends[0]);
    close(ends[1]);
    return *reading >= 0 && *writing >= 0;
}

/* A file, as on a judge: fast readers ask for the size of stdin or map it, which a pipe refuses. */
static int open_input(const buffer *input) {
    int file = scratch_open_nameless();
    if (file < 0) {
        return -1;
    }
    bool is_written = pwrite(file, input->data, input->length, 0) == (ssize_t)input->length;
    int fd = is_written ? private_copy(file) : -1;
    close(file);
    return fd;
}

/* Returns 0 or an errno value. */
static int fork_keeper(process *child, const launch *how, int writing[PIPE_COUNT]) {
    for (int i = 0; i < PIPE_COUNT; i++) {
        if (!open_pipe(&child->pipes[i], &writing[i])) {
            return errno;
        }
    }
    pid_t keeper = fork();
    if (keeper < 0) {
        return errno;
    }
    if (keeper == 0) {
        close_pipes(child->pipes);
        int streams[] = {child->input, writing[PIPE_OUTPUT], writing[PIPE_ERRORS]};
        keep_program(how, streams, writing[PIPE_NEWS]);
    }
    child->keeper = keeper;
    return 0;
}

int process_start(process *child, const launch *how, const buffer *input) {
    int writing[PIPE_COUNT];
    for (int i = 0; i < PIPE_COUNT; i++) {
        child->pipes[i] = writing[i] = -1;
    }
    if (input->failed || how->command.failed || how->environment.failed) {
        return ENOMEM;
    }
    child->input = open_input(input);
    int error = child->input < 0 ? errno : fork_keeper(child, how, writing);
    close_pipes(writing);
    if (error != 0) {
        close_fd(&child->input);
        close_pipes(child->pipes);
        return error;
    }
    if (read(child->pipes[PIPE_NEWS], &error, sizeof error) != sizeof error) {
        error = ECHILD;
    }
    if (error != 0) {
        process_end(child);
    }
    return error;
}

static bool is_readable(int fd) {
    return poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, 0) > 0;
}

static bool read_chunk(int *fd, capture *stream) {
    if (!is_readable(*fd)) {
        return false;
    }
    char chunk[CHUNK];
    ssize_t count = read(*fd, chunk, sizeof chunk);
    if (count <= 0) {
        close_fd(fd);
        return false;
    }
    capture_add(stream, chunk, (size_t)count);
    return true;
}

bool process_read(process *child) {
    bool had_output = read_chunk(&child->pipes[PIPE_OUTPUT], &child->output);
    bool had_errors = read_chunk(&child->pipes[PIPE_ERRORS], &child->errors);
    return had_output || had_errors;
}

static void raise_peak(process *child, long kib) {
    child->peak_kib = kib > child->peak_kib ? kib : child->peak_kib;
}

void process_measure(process *child) {
    raise_peak(child, descendants_resident_kib(child->keeper));
}

bool process_has_exited(const process *child) {
    return is_readable(child->pipes[PIPE_NEWS]);
}

void process_end(process *child) {
    if (!process_has_exited(child)) {
        kill(child->keeper, SIGTERM);
    }
    /* With no news, something has killed the keeper, whose status then stands for the run's. */
    waitpid(child->keeper, &child->status, 0);
    child->keeper = 0;
    program_ending ending;
    if (read(child->pipes[PIPE_NEWS], &ending, sizeof ending) == sizeof ending) {
        child->status = ending.status;
        raise_peak(child, ending.peak_kib);
    }
    /* The bound is for a writer that no keeper could reach. */
    for (int chunks = 0; chunks < MOST_CHUNKS_IN_A_PIPE && process_read(child); chunks++) {
    }
    child->has_read_input = lseek(child->input, 0, SEEK_CUR) > 0;
    close_fd(&child->input);
    close_pipes(child->pipes);
}

/* POSIX can't give the peak memory of one child. Every Unix has wait4() for that, but the BSDs and
 * macOS hide it from a file that asks for a standard. */
#undef _XOPEN_SOURCE
#define _DEFAULT_SOURCE

#include "run/process.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): not on every system */

#ifdef __APPLE__
enum { MAXRSS_UNITS_PER_KIB = 1024 };
#else
enum { MAXRSS_UNITS_PER_KIB = 1 };
#endif

enum { CHUNK = 64 * 1024, MOST_CHUNKS_IN_A_PIPE = 16 };

static void close_fd(int *fd) {
    if (*fd >= 0) {
        close(*fd);
        *fd = -1;
    }
}

/* Staying above stderr matters when teenshark itself was started with a stream closed. */
static int private_copy(int fd) {
    return fcntl(fd, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
}

/* No program inherits the pipe, and its reading end never blocks. */
static bool open_pipe(int ends[2]) {
    int inherited[2];
    if (pipe(inherited) != 0) {
        return false;
    }
    for (int i = 0; i < 2; i++) {
        ends[i] = private_copy(inherited[i]);
        close(inherited[i]);
    }
    return ends[0] >= 0 && ends[1] >= 0 && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
}

/* A file, as on a judge: fast readers ask for the size of stdin or map it, which a pipe refuses. */
static int open_input(const char *input, size_t size) {
    FILE *file = tmpfile();
    if (file == NULL) {
        return -1;
    }
    bool is_written = pwrite(fileno(file), input, size, 0) == (ssize_t)size;
    int fd = is_written ? private_copy(fileno(file)) : -1;
    fclose(file);
    return fd;
}

static int spawn(pid_t *pid, char *const *command, const int streams[3]) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    int error = posix_spawn_file_actions_init(&actions);
    if (error != 0) {
        return error;
    }
    for (int fd = 0; fd < 3 && error == 0; fd++) {
        error = posix_spawn_file_actions_adddup2(&actions, streams[fd], fd);
    }
    error = error != 0 ? error : posix_spawnattr_init(&attributes);
    if (error == 0) {
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
        error = posix_spawnp(pid, command[0], &actions, &attributes, command, environ);
        posix_spawnattr_destroy(&attributes);
    }
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

int process_start(process *child, char *const *command, const char *input, size_t size) {
    int in = open_input(input, size);
    int out[2] = {-1, -1};
    int err[2] = {-1, -1};
    bool opened = in >= 0 && open_pipe(out) && open_pipe(err);
    int error = opened ? spawn(&child->pid, command, (int[]){in, out[1], err[1]}) : errno;
    close_fd(&in);
    close_fd(&out[1]);
    close_fd(&err[1]);
    if (error != 0) {
        child->pid = 0;
        close_fd(&out[0]);
        close_fd(&err[0]);
    }
    child->output.fd = out[0];
    child->errors.fd = err[0];
    return error;
}

static void drop_middle(capture *stream) {
    buffer *text = &stream->text;
    if (text->length > stream->head + CAPTURE_END_BYTES) {
        const char *end = text->data + text->length - CAPTURE_END_BYTES;
        memmove(text->data + stream->head, end, CAPTURE_END_BYTES + 1);
        text->length = stream->head + CAPTURE_END_BYTES;
    }
}

bool capture_read(capture *stream) {
    char chunk[CHUNK];
    ssize_t count = stream->fd < 0 ? 0 : read(stream->fd, chunk, sizeof chunk);
    if (count < 0 && (errno == EAGAIN || errno == EINTR)) {
        return errno == EINTR;
    }
    if (count <= 0) {
        close_fd(&stream->fd);
        return false;
    }
    buffer_add(&stream->text, chunk, (size_t)count);
    drop_middle(stream);
    stream->total += (size_t)count;
    return true;
}

/* It doesn't wait for the end of the pipe, which a process that left the group may hold open. */
static void capture_end(capture *stream) {
    for (int chunks = 0; chunks < MOST_CHUNKS_IN_A_PIPE && capture_read(stream); chunks++) {
    }
    close_fd(&stream->fd);
}

/* The child stays a zombie, so its id can't go to a stranger before the group is killed. */
bool process_has_exited(const process *child) {
    siginfo_t info = {0};
    waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOHANG | WNOWAIT);
    return info.si_pid != 0;
}

static void raise_peak(process *child, long kib) {
    child->peak_kib = kib > child->peak_kib ? kib : child->peak_kib;
}

void process_end(process *child) {
    kill(-child->pid, SIGKILL);
    kill(child->pid, SIGKILL); /* in case it has joined another group */
    struct rusage usage = {0};
    while (wait4(child->pid, &child->status, 0, &usage) < 0 && errno == EINTR) {
    }
    raise_peak(child, usage.ru_maxrss / MAXRSS_UNITS_PER_KIB);
    child->pid = 0;
    capture_end(&child->output);
    capture_end(&child->errors);
}

/* The file holds the pages mapped, then the pages resident. */
static long resident_pages(pid_t pid) {
    char text[64];
    snprintf(text, sizeof text, "/proc/%ld/statm", (long)pid);
    FILE *file = fopen(text, "r");
    if (file == NULL) {
        return 0;
    }
    const char *resident = fgets(text, sizeof text, file) != NULL ? strchr(text, ' ') : NULL;
    fclose(file);
    return resident != NULL ? strtol(resident, NULL, 10) : 0;
}

void process_measure(process *child) {
    DIR *processes = opendir("/proc");
    if (processes == NULL) {
        return;
    }
    long pages = 0;
    for (const struct dirent *entry; (entry = readdir(processes)) != NULL;) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        if (pid > 0 && getpgid(pid) == child->pid) {
            pages += resident_pages(pid);
        }
    }
    closedir(processes);
    raise_peak(child, pages * (sysconf(_SC_PAGESIZE) / 1024));
}

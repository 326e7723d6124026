#include "http/server.h"

#include "http/listener.h"
#include "http/loop.h"
#include "http/workers.h"

#include <errno.h>
#include <malloc.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <unistd.h>

enum { RETRY_MS = 10, SPARE_DESCRIPTORS = 16 };

/* Raises the descriptor limit as far as it goes, and lowers the connection limit to fit. */
static bool fit_descriptors(server_config *config) {
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){limit.rlim_max, limit.rlim_max});
    getrlimit(RLIMIT_NOFILE, &limit);

    size_t reserved = SPARE_DESCRIPTORS + LOOP_DESCRIPTORS * config->threads;
    if (limit.rlim_cur <= reserved) {
        config->complain("%zu threads need more than %zu descriptors; raise 'ulimit -n'",
                         config->threads, reserved);
        return false;
    }
    if (limit.rlim_cur - reserved < config->max_connections) {
        config->max_connections = limit.rlim_cur - reserved;
        config->complain("'ulimit -n' leaves room for only %zu connections",
                         config->max_connections);
    }
    return true;
}

/* Must come before any thread starts, since threads inherit the mask. */
static int catch_signals(void) {
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGTERM);
    sigaddset(&set, SIGINT);
    pthread_sigmask(SIG_BLOCK, &set, NULL);
    signal(SIGPIPE, SIG_IGN);
    return signalfd(-1, &set, SFD_NONBLOCK);
}

static bool was_signalled(int signals) {
    struct signalfd_siginfo which;
    return read(signals, &which, sizeof which) > 0;
}

/* A signal ends it sooner. */
static void accept_until(listener *door, int signals, double deadline) {
    while (monotonic_seconds() < deadline) {
        struct pollfd sources[] = {{signals, POLLIN, 0}, {door->socket, POLLIN, 0}};
        bool paused = door->shared->crowded;
        poll(sources, paused ? 1 : 2, paused || isfinite(deadline) ? RETRY_MS : -1);
        if (sources[0].revents != 0 && was_signalled(signals)) {
            return;
        }
        if (sources[1].revents != 0 || paused) {
            listener_accept(door);
        }
    }
}

/* Returns false at the deadline, or after a signal. */
static bool wait_a_moment(int signals, double deadline) {
    poll(NULL, 0, RETRY_MS);
    return monotonic_seconds() < deadline && !was_signalled(signals);
}

/* Each further signal skips a wait. */
static void serve(server *shared, listener *door, int signals) {
    listener_announce(door);
    accept_until(door, signals, INFINITY);

    shared->phase = DRAINING;
    accept_until(door, signals, monotonic_seconds() + shared->config.drain_delay);

    shared->phase = CLOSING;
    double deadline = monotonic_seconds() + shared->config.shutdown_timeout;
    /* Closing the socket would reset the clients in its backlog. */
    for (size_t waiting = listener_backlog(door); waiting > 0;) {
        if (listener_accept(door)) {
            waiting--;
        } else if (!shared->crowded) {
            break;
        } else if (!wait_a_moment(signals, deadline)) {
            return;
        }
    }
    shutdown(door->socket, SHUT_RDWR);
    while (shared->connections > 0 && wait_a_moment(signals, deadline)) {
    }
}

static bool is_stopping(const void *context) {
    const server *shared = context;
    return shared->phase != SERVING;
}

bool server_run(const server_config *config) {
    workers pool;
    server shared = {.config = *config, .workers = &pool};
    shared.host = (api_host){config->limits, is_stopping, write_metrics, &shared};
    listener door;
    if (!fit_descriptors(&shared.config) || !listener_open(&door, &shared)) {
        return false;
    }
#ifdef M_MMAP_THRESHOLD
    /* Left to itself, glibc raises this after a large request and then keeps such blocks. */
    mallopt(M_MMAP_THRESHOLD, BUFFER_MAPPED);
#endif

    int signals = catch_signals();
    bool ready = workers_start(&pool, &shared) && signals >= 0 &&
                 (shared.loops = calloc(config->threads, sizeof *shared.loops)) != NULL;
    size_t started = 0;
    while (ready && started < config->threads) {
        ready = loop_start(&shared.loops[started], &shared);
        started += ready;
    }
    if (ready) {
        serve(&shared, &door, signals);
    } else {
        config->complain("can't start: %s", strerror(errno));
    }

    workers_stop(&pool);
    for (size_t i = 0; i < started; i++) {
        loop_stop(&shared.loops[i]);
    }
    free(shared.loops);
    close(signals);
    close(door.socket);
    return ready;
}

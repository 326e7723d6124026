#include "service/http/server.h"

#include "base/clock.h"
#include "base/system_error.h"
#include "service/http/access_log.h"
#include "service/http/loop.h"

#include <errno.h>
#include <malloc.h>
#include <math.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <unistd.h>

enum { RETRY_MS = 10, SPARE_DESCRIPTORS = 16, SECONDS_BETWEEN_COMPLAINTS = 60 };

typedef struct {
    int signals;
    int listener;
    connection_set *sets; /* one for each connection thread */
    size_t set_count;
    double next_complaint;
    shared_state shared;
} server;

static bool is_ready(int descriptor, short events) {
    return poll(&(struct pollfd){descriptor, events, 0}, 1, 0) == 1;
}

/* Clients wait in the kernel's backlog until accepting is tried again. */
static void pause_accepting(server *self, rejection why, fact cause) {
    if (!atomic_exchange(&self->shared.at_capacity, true)) {
        count_rejection(why);
    }
    if (monotonic_seconds() >= self->next_complaint && is_ready(STDERR_FILENO, POLLOUT)) {
        self->shared.config.complain(SAY_CONNECTIONS_WAIT, FACTS(cause));
        self->next_complaint = monotonic_seconds() + SECONDS_BETWEEN_COMPLAINTS;
    }
}

static bool is_lack_of_resources(int cause) {
    return cause == EMFILE || cause == ENFILE || cause == ENOBUFS || cause == ENOMEM;
}

/* Gives a client to the thread that has fewest, which the kernel's own spreading would not do.
 * Fails if none waits, or at capacity. */
static bool accept_one(server *self) {
    if (self->shared.connections >= self->shared.config.max_connections) {
        pause_accepting(self, REJECTED_CONNECTION_LIMIT, PHRASE("cause", SAY_CONNECTION_LIMIT));
        return false;
    }
    connection_set *emptiest = &self->sets[0];
    for (size_t i = 1; i < self->set_count; i++) {
        if (self->sets[i].count < emptiest->count) {
            emptiest = &self->sets[i];
        }
    }
    connection *client = connection_accept(emptiest, self->listener);
    if (client == NULL && is_lack_of_resources(errno)) {
        pause_accepting(self, REJECTED_NO_RESOURCES, system_cause(errno));
        return false;
    }
    self->shared.at_capacity = false;
    if (client == NULL) {
        return false;
    }
    connection_deliver(client);
    return true;
}

static bool was_signalled(const server *self) {
    struct signalfd_siginfo which;
    return read(self->signals, &which, sizeof which) > 0;
}

/* A signal ends it sooner. */
static void accept_until(server *self, double deadline) {
    while (monotonic_seconds() < deadline) {
        struct pollfd sources[] = {{self->signals, POLLIN, 0}, {self->listener, POLLIN, 0}};
        bool paused = self->shared.at_capacity;
        nfds_t watched = paused ? 1 : 2; /* the listener stays readable while we can't accept */
        bool must_wake = paused || isfinite(deadline);
        poll(sources, watched, must_wake ? RETRY_MS : -1);
        if (sources[0].revents != 0 && was_signalled(self)) {
            return;
        }
        if (sources[1].revents != 0 || paused) {
            accept_one(self);
        }
    }
}

/* Returns false at the deadline, or after a signal. */
static bool wait_a_moment(const server *self, double deadline) {
    poll(NULL, 0, RETRY_MS);
    return monotonic_seconds() < deadline && !was_signalled(self);
}

/* Left alone, the kernel takes megabytes from us for a client that never reads, and keeps them for
 * minutes, outside our budget and deadlines. Accepted sockets inherit these. */
static void limit_unsent_bytes(int listener, double seconds) {
    const int bytes = 16 << 10;
    setsockopt(listener, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &bytes, sizeof bytes);
    limit_unsent_time(listener, seconds);
}

static void announce(int listener, const char *host) {
    struct sockaddr_in6 address = {0}; /* IPv4's has its port in the same place */
    getsockname(listener, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    int port = ntohs(address.sin6_port);
    bool is_ipv6 = strchr(host, ':') != NULL;
    if (is_ipv6) {
        fprintf(stderr, "listening on http://[%s]:%d\n", host, port);
    } else {
        fprintf(stderr, "listening on http://%s:%d\n", host, port);
    }
}

/* Each further signal skips a wait. */
static void serve(server *self) {
    shared_state *shared = &self->shared;
    announce(self->listener, shared->config.host);
    accept_until(self, INFINITY);

    shared->phase = DRAINING;
    accept_until(self, monotonic_seconds() + shared->config.drain_delay);

    shared->phase = STOPPING;
    double deadline = monotonic_seconds() + shared->config.shutdown_timeout;
    /* Closing the socket would reset the clients in its backlog. */
    for (size_t accepted = 0; accepted < MAX_BACKLOG && is_ready(self->listener, POLLIN);) {
        if (accept_one(self)) {
            accepted++;
        } else if (!wait_a_moment(self, deadline)) {
            return;
        }
    }
    shutdown(self->listener, SHUT_RDWR);
    while (shared->connections > 0 && wait_a_moment(self, deadline)) {
    }
}

/* Must come before any thread starts. Returns a descriptor for the signals that stop the server. */
static int prepare_process(void) {
#ifdef M_MMAP_THRESHOLD
    /* Left to itself, glibc raises this after a large request and then keeps such blocks. */
    mallopt(M_MMAP_THRESHOLD, BUFFER_MAPPED);
#endif
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* a log that reaches `ulimit -f` */
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    return signalfd(-1, &stops, SFD_NONBLOCK);
}

/* Raises the descriptor limit as far as it goes, and lowers the connection limit to fit. */
static bool fit_descriptors(server_config *config) {
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){limit.rlim_max, limit.rlim_max});
    getrlimit(RLIMIT_NOFILE, &limit);

    size_t reserved = SPARE_DESCRIPTORS + SET_DESCRIPTORS * config->threads;
    size_t each = config->extras != NULL ? 2 : 1; /* a socket, and a file to download */
    if (limit.rlim_cur < reserved + each) {
        config->complain(SAY_TOO_FEW_DESCRIPTORS,
                         FACTS(NUMBER("threads", config->threads), NUMBER("count", reserved)));
        return false;
    }
    size_t room = (limit.rlim_cur - reserved) / each;
    if (room < config->max_connections) {
        config->max_connections = room;
        config->complain(SAY_FEWER_CONNECTIONS, FACTS(NUMBER("count", config->max_connections)));
    }
    return true;
}

/* Fails with errno set. */
static bool start_threads(server *self) {
    const server_config *config = &self->shared.config;
    if (!workers_start(&self->shared.workers, config->workers, config->max_queue)) {
        return false;
    }
    self->sets = calloc(config->threads, sizeof *self->sets);
    if (self->sets == NULL) {
        return false;
    }
    for (; self->set_count < config->threads; self->set_count++) {
        if (!loop_start(&self->sets[self->set_count], &self->shared)) {
            return false;
        }
    }
    if (config->access_log) {
        return access_log_open();
    }
    return true;
}

static bool is_stopping(const void *context) {
    const shared_state *shared = context;
    return shared->phase != SERVING;
}

bool server_run(const server_config *config, int listener) {
    server self = {.listener = listener,
                   .shared = {*config, .buffers.limit = config->max_buffered}};
    self.shared.host = (api_host){&self.shared.config.router, config->limits, is_stopping,
                                  write_metrics, &self.shared};
    if (!fit_descriptors(&self.shared.config)) {
        return false;
    }
    limit_unsent_bytes(listener, config->request_timeout);
    self.signals = prepare_process();
    bool started = self.signals >= 0 && start_threads(&self);
    if (started) {
        serve(&self);
    } else {
        config->complain(SAY_CANT_START, FACTS(system_cause(errno)));
    }

    workers_stop(&self.shared.workers);
    for (size_t i = 0; i < self.set_count; i++) {
        loop_stop(&self.sets[i]);
    }
    free(self.sets);
    if (started && config->access_log) {
        access_log_close();
    }
    return started;
}

#include "http/loop.h"

#include "http/exchange.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <unistd.h>

enum { SWEEP_MS = 100, BATCH = 64 };

static const double LINGER_SECONDS = 5;

/* The part of its time that a client may stall while others want its place or its buffers. */
static const double CROWDED_SHARE = 0.1;

/* When the server is closing, a connection that has just come may still send its request. */
static const double CLOSING_GRACE_SECONDS = 0.2;

static void forget(loop *self, connection *client) {
    LIST_REMOVE(client, in_loop);
    free(client);
    self->load--;
    self->shared->connections--;
}

/* Closing a socket with unread input resets it, and the client then loses the reply. So when we
 * end a connection we keep a duplicate of the socket open, and discard input for a while. */
static bool start_lingering(loop *self, connection *client) {
    int kept = dup(client->socket);
    if (kept < 0) {
        return false;
    }
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = client};
    if (epoll_ctl(self->lingering, EPOLL_CTL_ADD, kept, &event) != 0) {
        close(kept);
        return false;
    }
    client->socket = kept;
    client->state = LINGERING;
    client->deadline = monotonic_seconds() + LINGER_SECONDS;
    return true;
}

static void stop_lingering(loop *self, connection *client) {
    close(client->socket);
    forget(self, client);
}

static void discard_input(loop *self) {
    struct epoll_event events[BATCH];
    int count = epoll_wait(self->lingering, events, BATCH, 0);
    for (int i = 0; i < count; i++) {
        connection *client = events[i].data.ptr;
        char ignored[64 << 10];
        ssize_t got = read(client->socket, ignored, sizeof ignored);
        if (got == 0 || (got < 0 && errno != EAGAIN)) {
            stop_lingering(self, client);
        }
    }
}

static void on_connection(void *context, struct MHD_Connection *handle, void **slot,
                          enum MHD_ConnectionNotificationCode event) {
    loop *self = context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        self->being_added->handle = handle;
        *slot = self->being_added;
        self->being_added = NULL;
        return;
    }
    connection *client = *slot;
    exchange_clear(client);
    if (!client->closing || !start_lingering(self, client)) {
        forget(self, client);
    }
}

static void add_connection(loop *self, connection *client) {
    LIST_INSERT_HEAD(&self->connections, client, in_loop);
    exchange_clear(client);
    self->being_added = client;
    MHD_add_connection(self->daemon, client->socket, (struct sockaddr *)&client->peer,
                       client->peer_length);
    if (self->being_added != NULL) { /* it failed, and closed the socket */
        forget(self, client);
    }
}

/* Returns false once told to stop. */
static bool read_inbox(loop *self) {
    void *letters[BATCH];
    ssize_t got = read(self->inbox[0], letters, sizeof letters);
    for (ssize_t i = 0; i < got / (ssize_t)sizeof letters[0]; i++) {
        connection *client = letters[i];
        if (client == NULL) {
            return false;
        }
        if (client->state == WORKING) {
            exchange_resume(client);
        } else {
            add_connection(self, client);
        }
    }
    return true;
}

/* libmicrohttpd only times silence, so a byte a second would keep a connection for ever. Shutting
 * the socket down makes it close the connection in its own way. */
static void enforce_deadline(loop *self, connection *client, double now) {
    double deadline = client->deadline;
    if ((client->state == WAITING || client->state == LINGERING) &&
        self->shared->phase == CLOSING) {
        double wait = client->state == WAITING ? self->shared->config.idle_timeout : LINGER_SECONDS;
        deadline += CLOSING_GRACE_SECONDS - wait;
    } else if (client->state == WAITING && self->shared->crowded) {
        deadline -= (1 - CROWDED_SHARE) * self->shared->config.idle_timeout;
    }
    if (now < deadline || client->state == WORKING) {
        return;
    }
    if (client->state == LINGERING) {
        stop_lingering(self, client);
        return;
    }
    if (client->state != WAITING) {
        self->shared->rejections[REJECTED_DEADLINE]++;
        /* Otherwise the kernel would keep an unread reply for minutes. */
        struct linger reset = {.l_onoff = 1, .l_linger = 0};
        setsockopt(client->socket, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    }
    shutdown(client->socket, SHUT_RDWR);
    client->deadline = now + LINGER_SECONDS;
}

/* libmicrohttpd misses a close that arrives with a client's last bytes, and would hold the
 * unfinished request until its deadline. A shutdown makes it look again. */
static void notice_departure(const connection *client) {
    char next;
    if (client->state == RECEIVING && recv(client->socket, &next, 1, MSG_PEEK) == 0) {
        shutdown(client->socket, SHUT_RD);
    }
}

/* For when others are refused for lack of buffers. An upload gets a 503 when it ends; a reply can
 * only be cut off. */
static void reclaim_buffers(connection *client, double now) {
    double sooner =
        client->now.progressed + CROWDED_SHARE * client->loop->shared->config.request_timeout;
    if (client->state == WORKING || client->now.held == 0 || now < sooner) {
        return;
    }
    if (client->state == RECEIVING) {
        exchange_shed(client, REJECTED_DEADLINE);
    } else {
        client->deadline = now;
    }
}

static void sweep(loop *self, double now) {
    uint64_t shortages = self->shared->rejections[REJECTED_BUFFERS_FULL];
    for (connection *next = LIST_FIRST(&self->connections); next != NULL;) {
        connection *client = next;
        next = LIST_NEXT(client, in_loop);
        notice_departure(client);
        if (shortages != self->shortages_seen) {
            reclaim_buffers(client, now);
        }
        enforce_deadline(self, client, now);
    }
    self->shortages_seen = shortages;
}

static int poll_timeout(const loop *self) {
    MHD_UNSIGNED_LONG_LONG wanted;
    if (MHD_get_timeout(self->daemon, &wanted) == MHD_YES && wanted < SWEEP_MS) {
        return (int)wanted;
    }
    return LIST_EMPTY(&self->connections) ? -1 : SWEEP_MS;
}

static void *run(void *context) {
    loop *self = context;
    enum { INBOX, LINGERERS, DAEMON };
    struct pollfd sources[] = {
        [INBOX] = {self->inbox[0], POLLIN, 0},
        [LINGERERS] = {self->lingering, POLLIN, 0},
        [DAEMON] = {MHD_get_daemon_info(self->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN,
                    0}};
    double next_sweep = 0;
    for (bool running = true; running;) {
        if (poll(sources, COUNT_OF(sources), poll_timeout(self)) < 0) {
            continue;
        }
        running = sources[INBOX].revents == 0 || read_inbox(self);
        if (sources[LINGERERS].revents != 0) {
            discard_input(self);
        }
        MHD_run(self->daemon);
        double now = monotonic_seconds();
        if (now >= next_sweep) {
            sweep(self, now);
            next_sweep = now + SWEEP_MS / 1000.0;
        }
    }
    return NULL;
}

/* Decoding would make "/solve%00x" look like "/solve", and no route needs it. */
static size_t leave_escaped(void *context, struct MHD_Connection *handle, char *text) {
    (void)context, (void)handle;
    return strlen(text);
}

static struct MHD_Daemon *start_daemon(loop *self) {
    /* Without MHD_USE_NO_THREAD_SAFETY, 1.0 only queues an added socket, which looks like failure.
     * Older versions ignore the bit, and a program built with one of them may run with 1.0. */
    const unsigned single_threaded = 1U << 19;
    unsigned flags =
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME | single_threaded;
    unsigned silence = (unsigned)(self->shared->config.idle_timeout + 0.999);
    /* clang-format off */
    return MHD_start_daemon(flags, 0, NULL, NULL, exchange_advance, NULL,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX, /* it deadlocks there; we keep our own */
        MHD_OPTION_CONNECTION_TIMEOUT, silence,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, self,
        MHD_OPTION_URI_LOG_CALLBACK, exchange_begin, NULL,
        MHD_OPTION_NOTIFY_COMPLETED, exchange_end, NULL,
        MHD_OPTION_UNESCAPE_CALLBACK, leave_escaped, NULL,
        MHD_OPTION_END);
    /* clang-format on */
}

static void release(loop *self) {
    if (self->daemon != NULL) {
        MHD_stop_daemon(self->daemon);
    }
    for (connection *next = LIST_FIRST(&self->connections); next != NULL;) {
        connection *client = next;
        next = LIST_NEXT(client, in_loop);
        stop_lingering(self, client);
    }
    close(self->lingering);
    close(self->inbox[0]);
    close(self->inbox[1]);
}

bool loop_start(loop *self, server *shared) {
    *self = (loop){.shared = shared, .inbox = {-1, -1}, .lingering = epoll_create1(0)};
    if (self->lingering >= 0 && pipe(self->inbox) == 0) {
        self->daemon = start_daemon(self);
    }
    int cause = self->daemon == NULL ? errno : pthread_create(&self->thread, NULL, run, self);
    bool started = self->daemon != NULL && cause == 0;
    if (!started) {
        release(self);
        errno = cause;
    }
    return started;
}

/* A write this small to a pipe is atomic, and waits if the loop is far behind. */
static void post(loop *self, void *letter) {
    while (write(self->inbox[1], &letter, sizeof letter) < 0 && errno == EINTR) {
    }
}

void loop_deliver(connection *client) {
    post(client->loop, client);
}

void loop_stop(loop *self) {
    post(self, NULL);
    pthread_join(self->thread, NULL);
    release(self);
}

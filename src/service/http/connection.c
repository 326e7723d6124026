#include "service/http/connection.h"

#include "base/clock.h"
#include "service/http/access_log.h"
#include "service/http/response.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MOST_DISCARDED = 8 << 20,  /* a refused body is read this far, to keep its connection usable */
    PROGRESS_BYTES = 64 << 10, /* an upload that doesn't grow by this much has stalled */
    MOST_IGNORED_SWEEPS = 5
};

/* libmicrohttpd's block for a connection, which it clears after each request. It holds the head
 * and an index of it, a second copy of the cookies, and the head of the reply. */
enum { CONNECTION_BYTES = 24 << 10 };

/* A client's kernel takes a download in bursts of 100 KB or more, so a slow reader seems to stand
 * still for minutes. It may do so for this many times --idle-timeout. */
enum { DOWNLOAD_PATIENCE = 10 };

static const double LINGER_SECONDS = 5;
static const double STOPPING_SECONDS = 0.2; /* lets a client that just came send its request */

typedef enum {
    WAITING,   /* for a request line */
    RECEIVING, /* the headers and the body */
    RECEIVED,  /* and about to go to a worker */
    WORKING,   /* suspended, while a worker owns the request */
    REPLYING,
    LINGERING /* libmicrohttpd is done with it; input is discarded until the client closes */
} connection_state;

struct connection {
    connection_set *set;
    connection *next, **link; /* `link` is the pointer that points at this one */
    int socket;
    struct sockaddr_storage peer;
    socklen_t peer_length;
    connection_state state;
    double entered;     /* when the state began */
    double progressed;  /* the same, or when the body last grew by PROGRESS_BYTES */
    double started;     /* when the request line came */
    int ignored_sweeps; /* for how long libmicrohttpd has left input unread */
    bool closing;       /* after this reply, though the client may still be sending */
    http_request request;
    job work;
};

static void enter(connection *client, connection_state state) {
    client->state = state;
    client->entered = monotonic_seconds();
    client->progressed = client->entered;
}

/* While others lack a connection or a buffer, this is all the time that a client may waste. */
static double short_wait(const shared_state *shared) {
    return shared->config.idle_timeout / 10;
}

static double idle_seconds(const connection *client) {
    const shared_state *shared = client->set->shared;
    if (shared->phase == STOPPING) {
        return STOPPING_SECONDS;
    }
    if (client->state == LINGERING) {
        return LINGER_SECONDS;
    }
    if (shared->at_capacity) {
        return short_wait(shared);
    }
    return shared->config.idle_timeout;
}

static double deadline(const connection *client) {
    const shared_state *shared = client->set->shared;
    if (client->state == WAITING || client->state == LINGERING) {
        return client->entered + idle_seconds(client);
    }
    double usual = client->entered + shared->config.request_timeout;
    if (client->state == WORKING) {
        return usual;
    }
    if (request_is_download(&client->request) && !shared->at_capacity) {
        return INFINITY; /* megabytes on a slow line; libmicrohttpd ends it if it stops moving */
    }
    bool must_keep_moving = client->request.share > 0 && budget_is_short(&shared->buffers);
    double stalled = client->progressed + short_wait(shared);
    if (must_keep_moving && stalled < usual) {
        return stalled;
    }
    return usual;
}

void limit_unsent_time(int socket, double seconds) {
    const unsigned milliseconds = (unsigned)(seconds * 1000) + 1000; /* our own deadline is first */
    setsockopt(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &milliseconds, sizeof milliseconds);
}

/* A write this small to a pipe is atomic, and waits if the thread is far behind. */
void connection_deliver(connection *client) {
    while (write(client->set->inbox[1], &client, sizeof(void *)) < 0 && errno == EINTR) {
    }
}

/* ---- A request, through libmicrohttpd's callbacks ---- */

static void record_request(connection *client) {
    const http_request *request = &client->request;
    double seconds = client->entered - client->started;
    count_request(&request->shared->config.router, request->route, request->reply.status, seconds);
    if (request->shared->config.access_log) {
        log_access(request, &client->peer, seconds);
    }
}

static unsigned whole_seconds(double seconds) {
    return (unsigned)(seconds + 0.999);
}

/* libmicrohttpd ends a connection on which no byte has moved for this long. */
static void allow_silence(const connection *client, double seconds) {
    MHD_set_connection_option(client->request.handle, MHD_CONNECTION_OPTION_TIMEOUT,
                              whole_seconds(seconds));
}

/* The kernel's patience is never taken back, since it sends the last bytes after we are done. */
static void allow_slow_download(const connection *client) {
    double seconds = DOWNLOAD_PATIENCE * client->set->shared->config.idle_timeout;
    allow_silence(client, seconds);
    limit_unsent_time(client->socket, seconds);
}

static enum MHD_Result reply(connection *client) {
    const shared_state *shared = client->set->shared;
    enter(client, REPLYING);
    if (shared->phase != SERVING || shared->at_capacity) {
        client->closing = true;
    }
    if (request_is_download(&client->request)) {
        allow_slow_download(client);
    }
    if (!queue_response(&client->request, client->closing)) {
        return MHD_NO;
    }
    record_request(client);
    return MHD_YES;
}

/* A client that has only stopped sending may still wait for its reply. A reset is certain. */
static void work(void *context, bool cancelled) {
    connection *client = context;
    bool was_reset = poll(&(struct pollfd){.fd = client->socket}, 1, 0) > 0;
    if (cancelled || was_reset || monotonic_seconds() > deadline(client)) {
        request_reject(&client->request, REJECTED_DEADLINE);
    } else {
        request_answer(&client->request);
    }
    connection_deliver(client);
}

static enum MHD_Result give_to_worker(connection *client) {
    enter(client, WORKING);
    client->work = (job){work, client, NULL};
    shared_state *shared = client->set->shared;
    size_t queue = api_route_index(&shared->config.router, client->request.route);
    if (!workers_submit(&shared->workers, queue, &client->work)) {
        request_reject(&client->request, REJECTED_QUEUE_FULL);
        return reply(client);
    }
    /* The worker hands it back through this thread's inbox, so never before this. */
    MHD_suspend_connection(client->request.handle);
    return MHD_YES;
}

/* A reply queued before the body closes the connection, so it waits for the body when it can. */
static enum MHD_Result after_head(connection *client) {
    const request_head *head = &client->request.head;
    bool cant_wait =
        head->fault != SAY_NOTHING || head->expects_continue || head->length > MOST_DISCARDED;
    if (request_has_reply(&client->request) && cant_wait) {
        client->closing = true;
        return reply(client);
    }
    return MHD_YES;
}

static enum MHD_Result take_piece(connection *client, const char *piece, size_t length) {
    http_request *request = &client->request;
    bool makes_progress = request->received % PROGRESS_BYTES + length >= PROGRESS_BYTES;
    if (makes_progress) {
        client->progressed = monotonic_seconds();
    }
    request_add_body(request, piece, length);
    bool is_endless = request->head.chunked && request->received > MOST_DISCARDED;
    if (!is_endless || !request_has_reply(request)) {
        return MHD_YES;
    }
    enter(client, REPLYING);
    client->closing = true;
    send_response_now(request, client->socket);
    record_request(client);
    return MHD_NO;
}

/* If suspended in this call, libmicrohttpd would resume by reading, and drop the connection of a
 * client that has shut down its sending side. By its next call it has stopped reading. */
static enum MHD_Result after_body(connection *client) {
    if (request_has_reply(&client->request)) {
        return reply(client);
    }
    if (client->request.route->is_heavy) {
        enter(client, RECEIVED);
        return MHD_YES;
    }
    request_answer(&client->request);
    return reply(client);
}

static void *on_request_line(void *unused, const char *target, struct MHD_Connection *handle) {
    (void)unused, (void)target;
    connection *client =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    enter(client, RECEIVING);
    client->started = client->entered;
    client->request = (http_request){.shared = client->set->shared, .handle = handle};
    return client;
}

/* Called for the head, for each piece of the body, and then until a reply is queued. */
static enum MHD_Result on_request(void *unused, struct MHD_Connection *handle, const char *target,
                                  const char *method, const char *version, const char *piece,
                                  size_t *piece_length, void **slot) {
    (void)unused, (void)handle;
    connection *client = *slot;
    client->set->progressed = true;
    client->ignored_sweeps = 0;
    if (client->state == RECEIVED) {
        return give_to_worker(client);
    }
    if (client->request.head.method == NULL) {
        request_start(&client->request, method, target, version);
        return after_head(client);
    }
    size_t length = *piece_length;
    if (length == 0) {
        return after_body(client);
    }
    *piece_length = 0; /* none is left over */
    return take_piece(client, piece, length);
}

static void on_request_end(void *unused, struct MHD_Connection *handle, void **slot,
                           enum MHD_RequestTerminationCode how) {
    (void)unused, (void)handle;
    connection *client = *slot;
    if (client == NULL) {
        return;
    }
    if (request_is_download(&client->request) && how == MHD_REQUEST_TERMINATED_COMPLETED_OK) {
        allow_silence(client, client->set->shared->config.idle_timeout);
    }
    request_release(&client->request);
    enter(client, WAITING);
}

/* ---- Coming and going ---- */

static void forget(connection *client) {
    *client->link = client->next;
    if (client->next != NULL) {
        client->next->link = client->link;
    }
    client->set->count--;
    client->set->shared->connections--;
    free(client);
}

/* Closing a socket with unread input resets it, and the client then loses the reply. So when we
 * end a connection we keep a duplicate of the socket open, and discard input for a while. */
static void on_connection(void *context, struct MHD_Connection *handle, void **slot,
                          enum MHD_ConnectionNotificationCode event) {
    (void)handle;
    connection_set *set = context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *slot = set->being_added;
        set->being_added = NULL;
        return;
    }
    connection *client = *slot;
    request_release(&client->request);
    client->socket = client->closing ? dup(client->socket) : -1;
    if (client->socket >= 0) {
        enter(client, LINGERING);
    } else {
        forget(client);
    }
}

static void add_connection(connection_set *set, connection *client) {
    client->next = set->first;
    client->link = &set->first;
    if (set->first != NULL) {
        set->first->link = &client->next;
    }
    set->first = client;
    set->being_added = client;
    enter(client, WAITING);
    MHD_add_connection(set->daemon, client->socket, (struct sockaddr *)&client->peer,
                       client->peer_length);
    if (set->being_added != NULL) { /* it failed, and closed the socket */
        forget(client);
    }
}

connection *connection_accept(connection_set *set, int listener) {
    /* Allocated first, so that a client we have no memory for waits and isn't dropped. */
    connection *client = malloc(sizeof *client);
    if (client == NULL) {
        return NULL;
    }
    *client = (connection){set, .peer_length = sizeof client->peer, .request.shared = set->shared};
    client->socket =
        accept4(listener, (struct sockaddr *)&client->peer, &client->peer_length, SOCK_NONBLOCK);
    if (client->socket < 0) {
        int cause = errno;
        free(client);
        errno = cause;
        return NULL;
    }
    set->count++;
    set->shared->connections++;
    return client;
}

bool connections_read_inbox(connection_set *set) {
    void *clients[64];
    ssize_t got = read(set->inbox[0], clients, sizeof clients);
    for (ssize_t i = 0; i < got / (ssize_t)sizeof clients[0]; i++) {
        connection *client = clients[i];
        if (client->state == WORKING) {
            enter(client, REPLYING);
            MHD_resume_connection(client->request.handle);
        } else {
            add_connection(set, client);
        }
    }
    return got != 0;
}

/* ---- Deadlines. libmicrohttpd only times silence, which a byte a second defeats. ---- */

/* Shutting the socket down makes libmicrohttpd close the connection in its own way. */
static void expire(connection *client) {
    if (client->state != WAITING) {
        count_rejection(REJECTED_DEADLINE);
        /* Otherwise the kernel would keep an unread reply for minutes. */
        struct linger reset = {.l_onoff = 1, .l_linger = 0};
        setsockopt(client->socket, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    }
    shutdown(client->socket, SHUT_RDWR);
}

/* libmicrohttpd misses the end of the input if it comes with the last bytes; a shutdown makes it
 * look again. Before 1.0, it also stops reading for good if a chunk's line fills its buffer. */
static void check_for_ignored_input(connection *client) {
    char next;
    ssize_t unread = recv(client->socket, &next, 1, MSG_PEEK);
    if (unread == 0) {
        shutdown(client->socket, SHUT_RD);
    }
    bool is_in_chunks = client->state == RECEIVING && client->request.head.chunked;
    if (is_in_chunks && unread >= 0) {
        client->ignored_sweeps++;
    } else {
        client->ignored_sweeps = 0;
    }
}

/* Returns false once the client has closed. */
static bool discard_input(const connection *client) {
    char ignored[64 << 10];
    for (size_t total = 0; total < MOST_DISCARDED; total += sizeof ignored) {
        ssize_t got = read(client->socket, ignored, sizeof ignored);
        if (got == 0) {
            return false;
        }
        if (got < 0) {
            return errno == EAGAIN;
        }
    }
    return true;
}

static void sweep(connection *client, double now) {
    bool is_newly_idle = client->state == WAITING && client->entered >= client->set->last_sweep;
    if (client->state == RECEIVING || is_newly_idle) {
        check_for_ignored_input(client);
    }
    bool is_late = now > deadline(client) || client->ignored_sweeps > MOST_IGNORED_SWEEPS;
    if (client->state == LINGERING) {
        if (!discard_input(client) || is_late) {
            close(client->socket);
            forget(client);
        }
    } else if (is_late && client->state != WORKING) {
        expire(client);
    }
}

void connections_sweep(connection_set *set, double now) {
    for (connection *client = set->first, *next; client != NULL; client = next) {
        next = client->next;
        sweep(client, now);
    }
    set->last_sweep = now;
}

/* ---- The set ---- */

/* Decoding would let "/%6detrics" past a proxy's rule for "/metrics", and no route needs it. */
static size_t leave_escaped(void *context, struct MHD_Connection *handle, char *text) {
    (void)context, (void)handle;
    return strlen(text);
}

bool connections_open(connection_set *set, shared_state *shared) {
    *set = (connection_set){.shared = shared};
    if (pipe(set->inbox) != 0) {
        return false;
    }
    /* Without MHD_USE_NO_THREAD_SAFETY, 1.0 only queues an added socket, which looks like failure.
     * Older versions ignore the bit, and a program built with one of them may run with 1.0. */
    const unsigned single_threaded = 1U << 19;
    unsigned flags =
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME | single_threaded;
    /* clang-format off */
    set->daemon = MHD_start_daemon(flags, 0, NULL, NULL, on_request, NULL,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX, /* it deadlocks there; we keep our own */
        MHD_OPTION_CONNECTION_TIMEOUT, whole_seconds(shared->config.idle_timeout),
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,
        MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1, /* lets it use sendfile */
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, set,
        MHD_OPTION_URI_LOG_CALLBACK, on_request_line, NULL,
        MHD_OPTION_NOTIFY_COMPLETED, on_request_end, NULL,
        MHD_OPTION_UNESCAPE_CALLBACK, leave_escaped, NULL,
        MHD_OPTION_END);
    /* clang-format on */
    return set->daemon != NULL;
}

void connections_close(connection_set *set) {
    MHD_stop_daemon(set->daemon);
    connections_sweep(set, INFINITY); /* for those that linger */
    close(set->inbox[0]);
}

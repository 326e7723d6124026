#include "http/listener.h"

#include "http/loop.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const double SECONDS_BETWEEN_COMPLAINTS = 60;

static int listen_on(const struct addrinfo *address) {
    const int on = 1;
    const int off = 0;
    int fd = socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK, 0);
    if (fd < 0) {
        return -1;
    }
    setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    if (address->ai_family == AF_INET6) { /* so that "::" takes IPv4 too */
        setsockopt(fd, IPPROTO_IPV6, IPV6_V6ONLY, &off, sizeof off);
    }
    if (bind(fd, address->ai_addr, address->ai_addrlen) != 0 || listen(fd, SOMAXCONN) != 0) {
        int cause = errno;
        close(fd);
        errno = cause;
        return -1;
    }
    return fd;
}

/* Left alone, the kernel takes megabytes from us for a client that never reads, and keeps them for
 * minutes, outside our budget and deadlines. Accepted sockets inherit these. */
static void limit_unsent_bytes(int socket, double seconds) {
    const int bytes = 16 << 10;
    const unsigned milliseconds = (unsigned)(seconds * 1000) + 1000;
    setsockopt(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &bytes, sizeof bytes);
    setsockopt(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &milliseconds, sizeof milliseconds);
}

bool listener_open(listener *self, server *shared) {
    const server_config *config = &shared->config;
    *self = (listener){.shared = shared, .socket = -1};
    char port[8];
    snprintf(port, sizeof port, "%zu", config->port);
    struct addrinfo *addresses;
    int status =
        getaddrinfo(config->host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &addresses);
    if (status != 0) {
        config->complain("can't listen on \"%s\": %s", config->host, gai_strerror(status));
        return false;
    }
    /* A name's next address is no answer to a port in use. */
    int cause = 0;
    for (const struct addrinfo *a = addresses; a != NULL && self->socket < 0 && cause != EADDRINUSE;
         a = a->ai_next) {
        self->socket = listen_on(a);
        cause = errno;
    }
    freeaddrinfo(addresses);
    if (self->socket < 0) {
        config->complain("can't listen on %s port %s: %s%s", config->host, port, strerror(cause),
                         cause == EADDRINUSE ? "; choose another with --port" : "");
        return false;
    }
    limit_unsent_bytes(self->socket, config->request_timeout);
    return true;
}

void listener_announce(const listener *self) {
    struct sockaddr_storage address;
    socklen_t length = sizeof address;
    char port[NI_MAXSERV] = "";
    getsockname(self->socket, (struct sockaddr *)&address, &length);
    getnameinfo((struct sockaddr *)&address, length, NULL, 0, port, sizeof port, NI_NUMERICSERV);
    const char *host = self->shared->config.host;
    bool ipv6 = strchr(host, ':') != NULL;
    fprintf(stderr, "listening on http://%s%s%s:%s\n", ipv6 ? "[" : "", host, ipv6 ? "]" : "",
            port);
}

/* For a listening socket, Linux reports the backlog in this field. */
size_t listener_backlog(const listener *self) {
    struct tcp_info info = {.tcpi_unacked = SOMAXCONN};
    getsockopt(self->socket, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return info.tcpi_unacked;
}

static bool pause_for(listener *self, rejection why, const char *cause) {
    self->shared->rejections[why] += !self->shared->crowded;
    self->shared->crowded = true;
    double now = monotonic_seconds();
    if (now >= self->next_complaint) {
        self->shared->config.complain("new connections must wait: %s", cause);
        self->next_complaint = now + SECONDS_BETWEEN_COMPLAINTS;
    }
    return false;
}

static loop *least_loaded(const server *shared) {
    loop *best = shared->loops;
    for (loop *other = best + 1; other < shared->loops + shared->config.threads; other++) {
        best = other->load < best->load ? other : best;
    }
    return best;
}

bool listener_accept(listener *self) {
    server *shared = self->shared;
    if (shared->connections >= shared->config.max_connections) {
        return pause_for(self, REJECTED_CONNECTION_LIMIT, "--max-connections is reached");
    }
    /* Allocated first, so that a client we have no memory for waits and isn't dropped. */
    connection *client = calloc(1, sizeof *client);
    if (client == NULL) {
        return pause_for(self, REJECTED_NO_RESOURCES, strerror(ENOMEM));
    }
    client->peer_length = sizeof client->peer;
    client->socket = accept4(self->socket, (struct sockaddr *)&client->peer, &client->peer_length,
                             SOCK_NONBLOCK);
    int cause = client->socket < 0 ? errno : 0;
    if (cause == EMFILE || cause == ENFILE || cause == ENOBUFS || cause == ENOMEM) {
        free(client);
        return pause_for(self, REJECTED_NO_RESOURCES, strerror(cause));
    }
    shared->crowded = false;
    if (client->socket < 0) {
        free(client);
        return false;
    }
    client->loop = least_loaded(shared);
    client->loop->load++;
    shared->connections++;
    loop_deliver(client);
    return true;
}

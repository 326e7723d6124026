/* For containers, whose image has no curl. */
#include "cli/address.h"
#include "cli/commands.h"

#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <sys/time.h>
#include <unistd.h>

/* Returns null if the service is healthy, and otherwise why not. */
static const char *ask(const struct addrinfo *address, double seconds) {
    static const char request[] = "GET /healthz HTTP/1.0\r\n\r\n";
    struct timeval limit = {(time_t)seconds, (suseconds_t)(seconds * 1e6) % 1000000};
    char reply[sizeof "HTTP/1.1 200"] = "";
    int fd = socket(address->ai_family, SOCK_STREAM, 0);
    bool answered = fd >= 0 && setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit) == 0 &&
                    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit) == 0 &&
                    connect(fd, address->ai_addr, address->ai_addrlen) == 0 &&
                    send(fd, request, sizeof request - 1, MSG_NOSIGNAL) >= 0 &&
                    recv(fd, reply, sizeof reply - 1, MSG_WAITALL) >= 0;
    int cause = errno == EAGAIN || errno == EINPROGRESS ? ETIMEDOUT : errno;
    close(fd);
    if (!answered) {
        return strerror(cause);
    }
    bool healthy = strcmp(reply, "HTTP/1.1 200") == 0 || strcmp(reply, "HTTP/1.0 200") == 0;
    return healthy ? NULL : "/healthz did not answer 200";
}

int command_healthcheck(int argc, char **argv) {
    const char *host;
    size_t port;
    double timeout = 2;
    const option options[] = {
        host_option(&host),
        port_option(&port),
        {"timeout", SAY_HEALTHCHECK_TIMEOUT_HELP, .seconds = &timeout, .min = 0.1, .max = 3600},
    };
    const usage command = {"healthcheck",
                           NULL,
                           SAY_HEALTHCHECK_ABOUT,
                           .options = options,
                           .option_count = COUNT_OF(options),
                           .variables = true};
    parse_options(&command, argc, argv);

    char service[8];
    snprintf(service, sizeof service, "%zu", port);
    struct addrinfo *addresses;
    int status =
        getaddrinfo(host, service, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &addresses);
    const char *fault = gai_strerror(status);
    if (status == 0) {
        for (const struct addrinfo *a = addresses; a != NULL && fault != NULL; a = a->ai_next) {
            fault = ask(a, timeout);
        }
        freeaddrinfo(addresses);
    }
    if (fault != NULL) {
        complain_format("%s port %zu is not healthy: %s", host, port, fault);
    }
    return fault == NULL ? EXIT_OK : EXIT_FAILED;
}

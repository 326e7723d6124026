/* For containers, whose image has no curl. */
#include "base/system_error.h"
#include "cli/address.h"
#include "cli/commands.h"

#include <errno.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

/* If the service isn't healthy, sets `cause`. */
static bool is_healthy(const struct addrinfo *address, double seconds, fact *cause) {
    static const char request[] = "GET /healthz HTTP/1.0\r\n\r\n";
    struct timeval limit = {(time_t)seconds, (suseconds_t)(seconds * 1e6) % 1000000};
    char reply[sizeof "HTTP/1.1 200"] = "";
    int fd = socket(address->ai_family, SOCK_STREAM, 0);
    bool answered = fd >= 0 && setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit) == 0 &&
                    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit) == 0 &&
                    connect(fd, address->ai_addr, address->ai_addrlen) == 0 &&
                    send(fd, request, sizeof request - 1, MSG_NOSIGNAL) >= 0 &&
                    recv(fd, reply, sizeof reply - 1, MSG_WAITALL) >= 0;
    int error = errno == EAGAIN || errno == EINPROGRESS ? ETIMEDOUT : errno;
    close(fd);
    *cause = answered ? PHRASE("cause", SAY_HEALTH_NOT_200) : system_cause(error);
    return strcmp(reply, "HTTP/1.1 200") == 0 || strcmp(reply, "HTTP/1.0 200") == 0;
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

    if (is_dual_stack(host)) {
        host = "127.0.0.1"; /* which such a server always has, while IPv6 may be turned off */
    }
    struct addrinfo *addresses = resolve(host, port);
    if (addresses == NULL) {
        return EXIT_FAILED;
    }
    fact cause;
    bool healthy = false;
    for (const struct addrinfo *a = addresses; a != NULL && !healthy; a = a->ai_next) {
        healthy = is_healthy(a, timeout, &cause);
    }
    freeaddrinfo(addresses);
    if (!healthy) {
        complain(SAY_NOT_HEALTHY, FACTS(TEXT("host", host), NUMBER("port", port), cause));
    }
    return healthy ? EXIT_OK : EXIT_FAILED;
}

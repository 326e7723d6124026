/* For containers, whose image has no curl. */
#include "base/system_error.h"
#include "cli/address.h"
#include "cli/commands.h"

#include <errno.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

enum { STATUS_LENGTH = sizeof "HTTP/1.1 200" - 1 };

/* Asks for /healthz, and reads how the reply starts. Returns false with errno set if it fails. */
static bool ask_health(int client, const struct addrinfo *address, double seconds, char *status) {
    static const char request[] = "GET /healthz HTTP/1.0\r\n\r\n";
    struct timeval limit = {(time_t)seconds, (suseconds_t)(seconds * 1e6) % 1000000};
    if (setsockopt(client, SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit) != 0 ||
        setsockopt(client, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit) != 0) {
        return false;
    }
    if (connect(client, address->ai_addr, address->ai_addrlen) != 0) {
        return false;
    }
    if (send(client, request, sizeof request - 1, MSG_NOSIGNAL) < 0) {
        return false;
    }
    return recv(client, status, STATUS_LENGTH, MSG_WAITALL) >= 0;
}

/* If the service isn't healthy, sets `cause`. */
static bool is_healthy(const struct addrinfo *address, double seconds, fact *cause) {
    int client = socket(address->ai_family, SOCK_STREAM, 0);
    if (client < 0) {
        *cause = system_cause(errno);
        return false;
    }
    char status[STATUS_LENGTH + 1] = "";
    if (ask_health(client, address, seconds, status)) {
        *cause = PHRASE("cause", SAY_HEALTH_NOT_200);
    } else {
        bool timed_out = errno == EAGAIN || errno == EINPROGRESS;
        *cause = system_cause(timed_out ? ETIMEDOUT : errno);
    }
    close(client);
    return strcmp(status, "HTTP/1.1 200") == 0 || strcmp(status, "HTTP/1.0 200") == 0;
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
        return EXIT_FAILED;
    }
    return EXIT_OK;
}

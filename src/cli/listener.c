#include "cli/listener.h"

#include "base/system_error.h"
#include "cli/address.h"
#include "service/http/server.h"

#include <errno.h>
#include <netinet/in.h>
#include <unistd.h>

/* Returns -1 with errno set if it fails. */
static int listen_on(const struct addrinfo *address) {
    int listener = socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK, 0);
    if (listener < 0) {
        return -1;
    }
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){true}, sizeof(int));
    setsockopt(listener, IPPROTO_IPV6, IPV6_V6ONLY, &(int){false}, sizeof(int));
    if (bind(listener, address->ai_addr, address->ai_addrlen) != 0 ||
        listen(listener, MAX_BACKLOG) != 0) {
        int error = errno;
        close(listener);
        errno = error;
        return -1;
    }
    return listener;
}

int open_listener(const char *host, size_t port) {
    struct addrinfo *addresses = resolve(host, port);
    if (addresses == NULL) {
        return -1;
    }
    int listener = -1;
    int error = 0;
    for (const struct addrinfo *a = addresses; a != NULL; a = a->ai_next) {
        listener = listen_on(a);
        error = errno;
        /* A name's next address is no answer to a port in use. */
        if (listener >= 0 || error == EADDRINUSE) {
            break;
        }
    }
    freeaddrinfo(addresses);
    if (listener < 0) {
        complain(error == EADDRINUSE ? SAY_PORT_IN_USE : SAY_CANT_LISTEN,
                 FACTS(TEXT("host", host), NUMBER("port", port), system_cause(error)));
    }
    return listener;
}

bool kernel_has_ipv6(void) {
    int probe = socket(AF_INET6, SOCK_STREAM, 0);
    if (probe < 0) {
        return false;
    }
    close(probe);
    return true;
}

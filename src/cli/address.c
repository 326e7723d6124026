#include "cli/address.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <sys/socket.h>

option host_option(const char **host) {
    *host = "127.0.0.1";
    return (option){"host", SAY_HOST_HELP, .text = host, .argument = "HOST"};
}

/* PORT is what hosting platforms set. */
option port_option(size_t *port) {
    *port = 8080;
    return (option){"port", SAY_PORT_HELP, .count = port, .max = 65535, .fallback = "PORT"};
}

bool is_dual_stack(const char *host) {
    struct in6_addr address;
    return inet_pton(AF_INET6, host, &address) == 1 && IN6_IS_ADDR_UNSPECIFIED(&address);
}

struct addrinfo *resolve(const char *host, size_t port) {
    char digits[8];
    snprintf(digits, sizeof digits, "%zu", port);
    struct addrinfo *found;
    int status = getaddrinfo(host, digits, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (status != 0) {
        complain(SAY_UNKNOWN_HOST, FACTS(TEXT("host", host), TEXT("cause", gai_strerror(status))));
        return NULL;
    }
    return found;
}

/* Where the service is. `serve` and `healthcheck` must agree on it. */
#ifndef TEENSHARK_CLI_ADDRESS_H
#define TEENSHARK_CLI_ADDRESS_H

#include "cli/options.h"

#include <netdb.h>

option host_option(const char **host);
option port_option(size_t *port);

/* Whether the host is "::", however spelt, which takes both IPv6 and IPv4. */
bool is_dual_stack(const char *host);

/* A list for freeaddrinfo, or null after a complaint. */
struct addrinfo *resolve(const char *host, size_t port);

#endif

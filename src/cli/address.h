/* Where the service is. `serve` and `healthcheck` must agree on it. */
#ifndef TEENSHARK_CLI_ADDRESS_H
#define TEENSHARK_CLI_ADDRESS_H

#include "cli/options.h"

static inline option host_option(const char **host) {
    *host = "127.0.0.1";
    return (option){"host", SAY_HOST_HELP, .text = host, .argument = "HOST"};
}

/* PORT is what hosting platforms set. */
static inline option port_option(size_t *port) {
    *port = 8080;
    return (option){"port", SAY_PORT_HELP, .count = port, .max = 65535, .fallback = "PORT"};
}

#endif

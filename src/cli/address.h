/* Where the service is. `serve` and `healthcheck` must agree on it. */
#ifndef TEENSHARK_CLI_ADDRESS_H
#define TEENSHARK_CLI_ADDRESS_H

#include "cli/options.h"

static inline option host_option(const char **host) {
    *host = "127.0.0.1";
    return (option){"host", "the address; 0.0.0.0 or :: is every interface", .text = host,
                    .argument = "HOST"};
}

/* PORT is what hosting platforms set. */
static inline option port_option(size_t *port) {
    *port = 8080;
    return (option){"port", "the port, also read from PORT; 0 picks a free one", .count = port,
                    .max = 65535, .fallback = "PORT"};
}

#endif

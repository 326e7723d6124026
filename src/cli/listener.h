/* The socket that `serve` listens on. */
#ifndef TEENSHARK_CLI_LISTENER_H
#define TEENSHARK_CLI_LISTENER_H

#include <stdbool.h>
#include <stddef.h>

/* Returns -1 after a complaint. */
int open_listener(const char *host, size_t port);

bool kernel_has_ipv6(void);

#endif

#include "base/cpus.h"
#include "cli/address.h"
#include "cli/commands.h"
#include "http/origins.h"
#include "http/server.h"

enum { DAY = 24 * 60 * 60, GIB = 1 << 30 };

int command_serve(int argc, char **argv) {
    server_config config = {.threads = usable_cpus("/sys/fs/cgroup"),
                            .workers = 1,
                            .max_connections = 4096,
                            .max_queue = 64,
                            .max_buffered = 24 << 20,
                            .limits = API_DEFAULT_LIMITS,
                            .idle_timeout = 30,
                            .request_timeout = 30,
                            .shutdown_timeout = 10,
                            .cors_origins = "*",
                            .complain = complain};
    /* clang-format off */
    const option options[] = {
        host_option(&config.host),
        port_option(&config.port),
        {"threads", "connection threads; one for each usable CPU",
            .count = &config.threads, .min = 1, .max = 1024},
        {"workers", "threads for large requests",
            .count = &config.workers, .min = 1, .max = MAX_WORKERS},
        {"max-connections", "open connections; more wait to be accepted",
            .count = &config.max_connections, .min = 1, .max = 1e6},
        {"max-queue", "a route's requests waiting for a worker; more get 503",
            .count = &config.max_queue, .min = 1, .max = 1e6},
        {"max-buffered", "bodies and replies held at once; more get 503",
            .bytes = &config.max_buffered, .min = 64 << 10, .max = GIB},
        {"max-body", "the body of a request with one board",
            .bytes = &config.limits.body, .min = 256, .max = 1 << 20},
        {"max-batch-body", "the body of /solve/batch or /check",
            .bytes = &config.limits.batch_body, .min = 256, .max = GIB},
        {"max-boards", "boards in /solve/batch or /check",
            .count = &config.limits.boards, .min = 1, .max = 1e7},
        {"max-json-values", "values in a JSON body",
            .count = &config.limits.json_values, .min = 100, .max = 1e7},
        {"idle-timeout", "the wait for a request, or for its next byte",
            .seconds = &config.idle_timeout, .min = 0.1, .max = DAY},
        {"request-timeout", "the time to send a request and read its reply",
            .seconds = &config.request_timeout, .min = 0.1, .max = DAY},
        {"drain-delay", "how long to keep accepting after SIGTERM",
            .seconds = &config.drain_delay, .max = DAY},
        {"shutdown-timeout", "how long requests under way may then take",
            .seconds = &config.shutdown_timeout, .max = DAY},
        {"cors-origins", "sites whose pages may call: *, none, or a list with commas",
            .text = &config.cors_origins, .argument = "LIST"},
        {"access-log", "write each request to standard output as a line of JSON",
            .flag = &config.access_log},
    };
    /* clang-format on */
    const usage command = {"serve",
                           NULL,
                           "Runs the HTTP service and the playground until SIGTERM or Ctrl-C.",
                           .options = options,
                           .option_count = COUNT_OF(options),
                           .variables = true};
    parse_options(&command, argc, argv);
    if (!is_origin_list(config.cors_origins)) {
        complain("--cors-origins must be *, none, or origins such as https://judge.example with no "
                 "path, not \"%s\"",
                 config.cors_origins);
        return EXIT_USAGE;
    }
    return server_run(&config) ? EXIT_OK : EXIT_FAILED;
}

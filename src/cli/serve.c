#include "base/cpus.h"
#include "cli/address.h"
#include "cli/commands.h"
#include "http/origins.h"
#include "http/server.h"

enum { DAY = 24 * 60 * 60, GIB = 1 << 30 };

int command_serve(int argc, char **argv) {
    server_config config = {.threads = usable_cpus(),
                            .workers = 1,
                            .max_connections = 4096,
                            .max_queue = 64,
                            .max_buffered = 24 << 20,
                            .limits = API_DEFAULT_LIMITS,
                            .idle_timeout = 30,
                            .request_timeout = 30,
                            .shutdown_timeout = 10,
                            .cors_origins = "*",
                            .complain = complain_format};
    /* clang-format off */
    const option options[] = {
        host_option(&config.host),
        port_option(&config.port),
        {"threads", SAY_SERVE_THREADS_HELP,
            .count = &config.threads, .min = 1, .max = 1024},
        {"workers", SAY_SERVE_WORKERS_HELP,
            .count = &config.workers, .min = 1, .max = MAX_WORKERS},
        {"max-connections", SAY_SERVE_MAX_CONNECTIONS_HELP,
            .count = &config.max_connections, .min = 1, .max = 1e6},
        {"max-queue", SAY_SERVE_MAX_QUEUE_HELP,
            .count = &config.max_queue, .min = 1, .max = 1e6},
        {"max-buffered", SAY_SERVE_MAX_BUFFERED_HELP,
            .bytes = &config.max_buffered, .min = 64 << 10, .max = GIB},
        {"max-body", SAY_SERVE_MAX_BODY_HELP,
            .bytes = &config.limits.body, .min = 256, .max = 1 << 20},
        {"max-batch-body", SAY_SERVE_MAX_BATCH_BODY_HELP,
            .bytes = &config.limits.batch_body, .min = 256, .max = GIB},
        {"max-boards", SAY_SERVE_MAX_BOARDS_HELP,
            .count = &config.limits.boards, .min = 1, .max = 1e7},
        {"max-json-values", SAY_SERVE_MAX_JSON_VALUES_HELP,
            .count = &config.limits.json_values, .min = 100, .max = 1e7},
        {"idle-timeout", SAY_SERVE_IDLE_TIMEOUT_HELP,
            .seconds = &config.idle_timeout, .min = 0.1, .max = DAY},
        {"request-timeout", SAY_SERVE_REQUEST_TIMEOUT_HELP,
            .seconds = &config.request_timeout, .min = 0.1, .max = DAY},
        {"drain-delay", SAY_SERVE_DRAIN_DELAY_HELP,
            .seconds = &config.drain_delay, .max = DAY},
        {"shutdown-timeout", SAY_SERVE_SHUTDOWN_TIMEOUT_HELP,
            .seconds = &config.shutdown_timeout, .max = DAY},
        {"cors-origins", SAY_SERVE_CORS_ORIGINS_HELP,
            .text = &config.cors_origins, .argument = "LIST"},
        {"access-log", SAY_SERVE_ACCESS_LOG_HELP,
            .flag = &config.access_log},
    };
    /* clang-format on */
    const usage command = {"serve",
                           NULL,
                           SAY_SERVE_ABOUT,
                           .options = options,
                           .option_count = COUNT_OF(options),
                           .variables = true};
    parse_options(&command, argc, argv);
    if (!is_origin_list(config.cors_origins)) {
        complain_format(
            "--cors-origins must be *, none, or origins such as https://judge.example with no "
            "path, not \"%s\"",
            config.cors_origins);
        return EXIT_USAGE;
    }
    return server_run(&config) ? EXIT_OK : EXIT_FAILED;
}

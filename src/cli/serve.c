#include "base/cpus.h"
#include "base/system_error.h"
#include "cli/address.h"
#include "cli/commands.h"
#include "cli/listener.h"
#include "judge/routes/routes.h"
#include "service/http/server.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <regex.h>
#include <stdlib.h>
#include <unistd.h>

enum { DAY = 24 * 60 * 60, GIB = 1 << 30 };

/* "*", "none", or origins such as https://a.example:8443 with commas or spaces between them. */
static bool is_origin_list(const char *text) {
    regex_t pattern;
    if (regcomp(&pattern, "^([*]|none|[, ]*([^:/, ]+://[^/*, ]+([, ]+|$))*)$", REG_EXTENDED) != 0) {
        return false;
    }
    bool matches = regexec(&pattern, text, 0, NULL, 0) == 0;
    regfree(&pattern);
    return matches;
}

/* Finds the extras that were installed with this program, wherever the two are now. */
static bool find_installed_extras(char folder[PATH_MAX]) {
    char program[PATH_MAX];
    if (realpath("/proc/self/exe", program) == NULL) {
        return false;
    }
    char path[PATH_MAX + sizeof PROGRAM_TO_EXTRAS];
    snprintf(path, sizeof path, "%s/%s", dirname(program), PROGRAM_TO_EXTRAS);
    return realpath(path, folder) != NULL;
}

/* The server works without the extras, but its operator should know. */
static void warn_if_no_extras(const char *folder) {
    if (folder == NULL) {
        complain(SAY_EXTRAS_NOT_INSTALLED, NULL);
    } else if (access(folder, R_OK | X_OK) != 0) {
        complain(SAY_NO_EXTRAS, FACTS(TEXT("folder", folder), system_cause(errno)));
    }
}

/* Exits after --help, or if a value is out of range. */
static server_config read_settings(int argc, char **argv, size_t *port) {
    server_config config = {.router = api_router_with(&JUDGE_ROUTES),
                            .threads = usable_cpus(),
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
        port_option(port),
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
        {"extras", SAY_SERVE_EXTRAS_HELP,
            .text = &config.extras, .argument = "DIR"},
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
    return config;
}

int command_serve(int argc, char **argv) {
    size_t port;
    server_config config = read_settings(argc, argv, &port);
    if (!is_origin_list(config.cors_origins)) {
        complain(SAY_BAD_ORIGINS, FACTS(TEXT("value", config.cors_origins)));
        return EXIT_USAGE;
    }
    char installed_extras[PATH_MAX];
    if (config.extras == NULL && find_installed_extras(installed_extras)) {
        config.extras = installed_extras;
    }
    if (is_dual_stack(config.host) && !kernel_has_ipv6()) {
        config.host = "0.0.0.0";
    }
    int listener = open_listener(config.host, port);
    if (listener < 0) {
        return EXIT_FAILED;
    }
    warn_if_no_extras(config.extras);
    return server_run(&config, listener) ? EXIT_OK : EXIT_FAILED;
}

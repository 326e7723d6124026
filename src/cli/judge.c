#include "cli/commands.h"
#include "cli/options.h"
#include "judge/explain/judging.h"
#include "judge/explain/refusal.h"

#include <unistd.h>

enum { MAX_STRESS = 100000 };

static bool has_double_dash(int argc, char **argv) {
    for (int i = 0; i < argc; i++) {
        if (strcmp(argv[i], "--") == 0) {
            return true;
        }
    }
    return false;
}

/* Sets the order's file or command. Returns SAY_NOTHING, or else what is wrong with `argv[0]`. A
 * source file's name is a command too if it comes after "--" or has arguments. */
static sentence parse_operands(const usage *command, int argc, char **argv, judging_order *order) {
    bool is_command = has_double_dash(argc, argv);
    int count = parse_options(command, argc, argv);
    if (count == 0) {
        return SAY_NO_PROGRAM;
    }
    const char *name = argv[0];
    bool has_arguments = count > 1 && argv[1][0] != '-';
    bool is_executable = access(name, X_OK) == 0;
    bool is_source = toolchain_for(name) != NULL && !(has_arguments && is_executable);
    bool is_other_file = access(name, F_OK) == 0 && !is_executable && !has_arguments;
    if (is_command || !(is_source || is_other_file)) {
        order->command = (const char *const *)argv;
        return SAY_NOTHING;
    }
    order->file = name;
    /* Options may follow the file too. */
    if (parse_options(command, count, argv) > 0) {
        return SAY_ONE_SOURCE_FILE;
    }
    return is_source ? SAY_NOTHING : SAY_UNKNOWN_EXTENSION;
}

int command_judge(int argc, char **argv) {
    judging_order order = {
        .stress = 200,
        .seed = 1,
        .limits = {.seconds = 10, .memory_bytes = 512 << 20, .output_bytes = 1 << 20},
    };
    run_limits *limits = &order.limits;
    const option options[] = {
        {"json", SAY_JUDGE_JSON_HELP, .flag = &order.json},
        {"stress", SAY_JUDGE_STRESS_HELP, .count = &order.stress, .max = MAX_STRESS},
        {"seed", SAY_JUDGE_SEED_HELP, .count = &order.seed, .max = UINT32_MAX},
        {"jobs", SAY_JUDGE_JOBS_HELP, .count = &order.jobs, .min = 1, .max = RUNNER_MAX_JOBS},
        {"time-limit", SAY_JUDGE_TIME_LIMIT_HELP, .seconds = &limits->seconds, .min = 0.01,
         .max = 3600},
        {"memory-limit", SAY_JUDGE_MEMORY_LIMIT_HELP, .bytes = &limits->memory_bytes,
         .min = 1 << 20, .max = 0x1p40},
        {"output-limit", SAY_JUDGE_OUTPUT_LIMIT_HELP, .bytes = &limits->output_bytes, .min = 16,
         .max = 16 << 20},
    };
    const usage command = {"judge",
                           "(FILE | -- COMMAND [ARGUMENT...])",
                           SAY_JUDGE_ABOUT,
                           .options = options,
                           .option_count = COUNT_OF(options),
                           .runs_command = true};
    sentence fault = parse_operands(&command, argc, argv, &order);
    if (fault != SAY_NOTHING) {
        return refuse(order.json, "usage", fault,
                      FACTS(TEXT("file", order.file), TEXT("name", argv[0])));
    }
    return judge_and_report(&order);
}

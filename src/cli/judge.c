#include "base/cpus.h"
#include "base/system_error.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "judge/explain/explain.h"
#include "judge/report/terminal.h"
#include "judge/run/command.h"
#include "judge/run/signals.h"
#include "judge/run/source.h"

#include <errno.h>
#include <unistd.h>

enum {
    MAX_STRESS = 100000,
    MAX_DEFAULT_JOBS = 8, /* each may take the whole memory limit */
    SHOWN_BUILD_LINES = 30
};

/* Where judging got to. Nothing is printed until the scratch folder is gone. */
typedef enum { STAGE_READING, STAGE_PREPARING, STAGE_BUILDING, STAGE_RUNNING } stage;

typedef struct {
    trial test;
    closer_look seen;
    stage reached;
    int error; /* an errno value, of the stage reached */
} judging;

/* Returns whether there is now a program to run. */
static bool build(judging *work) {
    source_program *program = work->test.program;
    work->reached = STAGE_READING;
    work->error = read_source(&program->source, program->path);
    if (work->error != 0) {
        return false;
    }
    work->reached = STAGE_PREPARING;
    work->error = program_prepare(program, &work->test.settings);
    if (work->error != 0) {
        return false;
    }
    work->reached = STAGE_BUILDING;
    work->error = program_build(program, &work->test.settings);
    return work->error == 0 && run_ended_well(&program->build);
}

static void build_and_run(judging *work) {
    source_program *program = work->test.program;
    signals_hold();
    if (program == NULL || build(work)) {
        work->reached = STAGE_RUNNING;
        work->error = trial_run(&work->test);
        if (work->error == 0 && !look_closer(&work->test, &work->seen)) {
            work->error = ENOMEM;
        }
    }
    if (program != NULL) {
        scratch_remove(&program->folders);
    }
    signals_release();
}

static void complain_of_build(const judging *work) {
    source_program *program = work->test.program;
    const fact *facts = FACTS(TEXT("file", program->path), system_cause(work->error),
                              TEXT("tool", program->tools->build[0]));
    if (work->reached == STAGE_READING) {
        complain(SAY_CANT_READ_SOURCE, facts);
    } else if (work->reached == STAGE_PREPARING) {
        complain(SAY_NO_SCRATCH_FOLDER, facts);
    } else if (work->error != 0) {
        complain(work->error == ENOENT ? SAY_NO_COMPILER : SAY_CANT_RUN_COMPILER, facts);
    } else {
        complain(is_limit(program->build.result.verdict) ? SAY_BUILD_STOPPED : SAY_BUILD_FAILED,
                 facts);
        buffer *errors = &program->build.errors.head;
        program_restore_names(program, errors);
        quote_first_lines(stderr, errors, SHOWN_BUILD_LINES);
    }
}

static int judge(judging *work, bool json) {
    build_and_run(work);
    if (work->reached != STAGE_RUNNING) {
        complain_of_build(work);
        return EXIT_USAGE;
    }
    if (work->error != 0) {
        complain_of_start(work->test.settings.how.command[0], work->error);
        return EXIT_USAGE;
    }
    if (json) {
        explain_as_json(&work->test, &work->seen);
    } else {
        explain_in_words(&work->test, &work->seen);
    }
    return work->test.report.verdict == VERDICT_ACCEPTED ? EXIT_OK : EXIT_FAILED;
}

static bool has_double_dash(int argc, char **argv) {
    for (int i = 0; i < argc; i++) {
        if (strcmp(argv[i], "--") == 0) {
            return true;
        }
    }
    return false;
}

/* Leaves a command in `argv`, or else a source file in `program`. Returns false after a complaint.
 * A source file's name is a command too if it comes after "--" or has arguments. */
static bool parse_operands(const usage *command, int argc, char **argv, source_program *program) {
    bool is_command = has_double_dash(argc, argv);
    int count = parse_options(command, argc, argv);
    if (count == 0) {
        complain(SAY_NO_PROGRAM, NULL);
        return false;
    }
    bool has_arguments = count > 1 && argv[1][0] != '-';
    if (is_command || (has_arguments && access(argv[0], X_OK) == 0)) {
        return true;
    }
    *program = (source_program){.path = argv[0], .tools = toolchain_for(argv[0])};
    bool is_plain_file = access(argv[0], F_OK) == 0 && access(argv[0], X_OK) != 0;
    if (program->tools == NULL && count == 1 && is_plain_file) {
        complain(SAY_UNKNOWN_EXTENSION, FACTS(TEXT("file", argv[0])));
        return false;
    }
    /* Options may follow the file too. */
    if (program->tools != NULL && parse_options(command, count, argv) > 0) {
        complain(SAY_ONE_SOURCE_FILE, FACTS(TEXT("name", argv[0])));
        return false;
    }
    return true;
}

int command_judge(int argc, char **argv) {
    bool json = false;
    judging work = {.test = {.stress = 200, .seed = 1}};
    trial *test = &work.test;
    size_t cpus = usable_cpus();
    test->settings = (runner_settings){
        .how.command = (const char *const *)argv,
        .jobs = cpus < MAX_DEFAULT_JOBS ? cpus : MAX_DEFAULT_JOBS,
        .limits = {.seconds = 10, .memory_bytes = 512 << 20, .output_bytes = 1 << 20},
    };
    run_limits *limits = &test->settings.limits;
    const option options[] = {
        {"json", SAY_JUDGE_JSON_HELP, .flag = &json},
        {"stress", SAY_JUDGE_STRESS_HELP, .count = &test->stress, .max = MAX_STRESS},
        {"seed", SAY_JUDGE_SEED_HELP, .count = &test->seed, .max = UINT32_MAX},
        {"jobs", SAY_JUDGE_JOBS_HELP, .count = &test->settings.jobs, .min = 1,
         .max = RUNNER_MAX_JOBS},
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
    source_program program = {0};
    if (!parse_operands(&command, argc, argv, &program)) {
        return EXIT_USAGE;
    }
    test->program = program.tools != NULL ? &program : NULL;
    int status = judge(&work, json);
    trial_free(test);
    program_free(&program);
    return status;
}

#include "judge/diagnose/diagnose.h"
#include "cli/commands.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/source.h"
#include "judge/report/draw_finding.h"
#include "judge/report/finding_json.h"

#include <errno.h>
#include <stdlib.h>

enum { MAX_LOG_MIB = 64 };

typedef struct {
    size_t count;
    teenshark_position last;
} boards_read;

static void count_board(void *context, const teenshark_position *position) {
    boards_read *boards = context;
    boards->count++;
    boards->last = *position;
}

static bool read_one_board(char *path, teenshark_position *board) {
    boards_read boards = {0};
    if (read_positions(1, &path, count_board, &boards) != EXIT_OK) {
        return false;
    }
    if (boards.count != 1 || boards.last.shark_direction != 0) {
        complain(SAY_DIAGNOSE_NOT_ONE_BOARD, FACTS(TEXT("file", path)));
        return false;
    }
    *board = boards.last;
    return true;
}

static bool parse_output_option(const char *text, int64_t *output) {
    char *end = NULL;
    errno = 0;
    *output = strtoll(text, &end, 10);
    if (end == text || *end != '\0' || errno != 0) {
        complain(SAY_DIAGNOSE_BAD_OUTPUT, FACTS(TEXT("value", text)));
        return false;
    }
    return true;
}

static bool read_whole(source *in, problem *error) {
    while (!in->ended) {
        if (!source_read(in, error)) {
            return false;
        }
        if (in->text.length > (size_t)MAX_LOG_MIB << 20) {
            return problem_set(error, PROBLEM_BODY_TOO_LARGE, SAY_DIAGNOSE_LOG_TOO_LONG,
                               FACTS(NUMBER("mebibytes", MAX_LOG_MIB)));
        }
    }
    return true;
}

static bool diagnose_file(logged_run run, const char *path, diagnosis *result) {
    source in;
    problem error;
    bool done = source_open(&in, path, &error) && read_whole(&in, &error);
    if (done) {
        run.log = in.text.data;
        run.length = in.text.length;
        done = diagnose_runs(&run, 1, result);
        if (!done) {
            problem_out_of_memory(&error);
        }
    }
    if (!done) {
        complain_of_source(&in, &error);
    }
    source_close(&in);
    return done;
}

static void print_diagnosis(const diagnosis *result, bool as_json) {
    const finding *found = &result->found;
    if (as_json) {
        buffer text = {0};
        write_diagnosis(&text, result, false, user_language());
        buffer_text(&text, "\n");
        print_buffer(&text);
        buffer_free(&text);
        return;
    }
    draw_finding(found, NULL);
    if (found->log_line != 0) {
        print_line(SAY_FINDING_IN_LOG, FACTS(NUMBER("line", found->log_line)));
    }
}

int command_diagnose(int argc, char **argv) {
    bool as_json = false;
    const char *output_text = NULL;
    const option options[] = {
        {"output", SAY_DIAGNOSE_OUTPUT_HELP, .text = &output_text, .argument = "N"},
        {"json", SAY_DIAGNOSE_JSON_HELP, .flag = &as_json},
    };
    const usage command = {"diagnose", "BOARD LOG", SAY_DIAGNOSE_ABOUT, .options = options,
                           .option_count = COUNT_OF(options)};
    int operands = parse_options(&command, argc, argv);
    if (operands != 2 || (strcmp(argv[0], "-") == 0 && strcmp(argv[1], "-") == 0)) {
        complain(SAY_DIAGNOSE_NEEDS_FILES, NULL);
        return EXIT_USAGE;
    }
    logged_run run = {.has_output = output_text != NULL};
    if (run.has_output && !parse_output_option(output_text, &run.output)) {
        return EXIT_USAGE;
    }
    diagnosis result;
    if (!read_one_board(argv[0], &run.board) || !diagnose_file(run, argv[1], &result)) {
        return EXIT_USAGE;
    }
    print_diagnosis(&result, as_json);
    return result.found.code == FINDING_NONE ? EXIT_OK : EXIT_FAILED;
}

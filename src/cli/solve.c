#include "cli/commands.h"
#include "cli/input.h"
#include "cli/options.h"
#include "json/write.h"

#include <stdio.h>

typedef struct {
    bool json;
    buffer line;
} printer;

static void print_answer(void *context, const teenshark_position *position) {
    printer *out = context;
    out->line.length = 0;
    if (out->json) {
        write_solution(&out->line, position, INCLUDE_MOVES);
        buffer_text(&out->line, "\n");
    } else {
        write_answer_text(&out->line, position);
    }
    for (size_t i = 0; i < out->line.length && !out->line.failed; i++) {
        putchar_unlocked(out->line.data[i]);
    }
}

int command_solve(int argc, char **argv) {
    printer out = {0};
    const option options[] = {
        {"json", SAY_SOLVE_JSON_HELP, .flag = &out.json},
    };
    const usage command = {"solve", "[FILE...]", SAY_SOLVE_ABOUT, .options = options,
                           .option_count = COUNT_OF(options)};
    int files = parse_options(&command, argc, argv);

    int status = read_positions(files, argv, print_answer, &out);
    if (out.line.failed) {
        complain_format("out of memory");
        status = EXIT_FAILED;
    }
    buffer_free(&out.line);
    return status;
}

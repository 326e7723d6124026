#include "cli/commands.h"
#include "cli/input.h"
#include "cli/options.h"
#include "formats/json/write.h"

typedef struct {
    bool json;
    buffer line;
} printer;

static void print_answer(void *context, const teenshark_position *position) {
    printer *out = context;
    teenshark_line best;
    if (out->json) {
        teenshark_solve(position, &best);
        write_solved(&out->line, &(solved_position){best.score, .moves = &best});
    } else {
        teenshark_best_score(position, &best.score);
        buffer_int(&out->line, best.score);
    }
    buffer_text(&out->line, "\n");
    print_buffer(&out->line);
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
    buffer_free(&out.line);
    return status;
}

#include "cli/commands.h"
#include "cli/draw.h"
#include "cli/input.h"
#include "cli/options.h"

#include <stdio.h>

typedef struct {
    draw_style style;
    bool drew_one;
} tracer;

static void trace(void *context, const teenshark_position *position) {
    tracer *out = context;
    if (out->drew_one) {
        putchar('\n');
    }
    draw_game(position, out->style);
    out->drew_one = true;
}

int command_trace(int argc, char **argv) {
    tracer out = {.style.colour = wants_colour()};
    const option options[] = {
        {"fish", SAY_TRACE_FISH_HELP, .flag = &out.style.each_fish},
        {"plain", SAY_TRACE_PLAIN_HELP, .flag = &out.style.plain},
    };
    const usage command = {"trace", "[FILE...]", SAY_TRACE_ABOUT, .options = options,
                           .option_count = COUNT_OF(options)};
    return read_positions(parse_options(&command, argc, argv), argv, trace, &out);
}

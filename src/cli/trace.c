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
        {"fish", "draw a grid after every fish's move", .flag = &out.style.each_fish},
        {"plain", "print only numbers, to diff against your own", .flag = &out.style.plain},
    };
    const usage command = {
        "trace", "[FILE...]",
        "Draws the best game of each board in the files, or on standard input. A round's grid\n"
        "shows the fish after they swim; S is the shark. With --plain, a cell with no fish is 0 0.",
        .options = options, .option_count = COUNT_OF(options)};
    return read_positions(parse_options(&command, argc, argv), argv, trace, &out);
}

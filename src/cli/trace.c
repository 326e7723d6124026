#include "cli/commands.h"
#include "cli/input.h"
#include "cli/options.h"
#include "formats/text/draw.h"

#include <stdlib.h>

typedef struct {
    draw_style style;
    int meals[TEENSHARK_CELLS]; /* the fish to eat; with none, the best game is drawn */
    int meal_count;
    bool drew_one;
    bool failed;
} tracer;

static bool read_meals(const char *list, tracer *out) {
    while (*list != '\0') {
        char *end;
        long fish = strtol(list, &end, 10);
        if (fish < 1 || fish > TEENSHARK_CELLS || out->meal_count == TEENSHARK_CELLS) {
            return false;
        }
        out->meals[out->meal_count++] = (int)fish;
        list = end + strspn(end, ", ");
    }
    return out->meal_count > 0;
}

/* Plays the next round on `round->after`, or complains that the fish can't be eaten in it. */
static bool eat_named_fish(teenshark_round *round, int number, int fish) {
    teenshark_choices legal = {0};
    teenshark_legal_moves(&round->after, &legal);
    char in_reach[sizeof "16, 15, 14"] = "";
    for (int i = 0; i < legal.count; i++) {
        teenshark_move move = legal.choices[i].move;
        if (move.fish == fish) {
            teenshark_step(&round->after, move.cell, round);
            return true;
        }
        append_text(in_reach, sizeof in_reach, "%s%d", i == 0 ? "" : ", ", move.fish);
    }
    complain(legal.count == 0 ? SAY_MOVES_AFTER_THE_END : SAY_MOVES_OUT_OF_REACH,
             FACTS(NUMBER("round", number), NUMBER("fish", fish), TEXT("legal", in_reach)));
    return false;
}

static bool choose_line(const tracer *out, const teenshark_position *start, teenshark_line *line) {
    if (out->meal_count == 0) {
        teenshark_solve(start, line);
        return true;
    }
    teenshark_round round = {.after = *start};
    for (line->length = 0; line->length < out->meal_count; line->length++) {
        if (!eat_named_fish(&round, line->length + 1, out->meals[line->length])) {
            return false;
        }
        line->moves[line->length] = round.eaten;
    }
    return true;
}

static void trace(void *context, const teenshark_position *position) {
    tracer *out = context;
    teenshark_line line = {0};
    if (out->failed || !choose_line(out, position, &line)) {
        out->failed = true;
        return;
    }
    if (out->drew_one) {
        putchar('\n');
    }
    draw_line(position, &line, out->style);
    out->drew_one = true;
}

int command_trace(int argc, char **argv) {
    tracer out = {.style.colour = wants_colour()};
    const char *moves = NULL;
    const option options[] = {
        {"moves", SAY_TRACE_MOVES_HELP, .text = &moves, .argument = "LIST"},
        {"fish", SAY_TRACE_FISH_HELP, .flag = &out.style.each_fish},
        {"plain", SAY_TRACE_PLAIN_HELP, .flag = &out.style.plain},
    };
    const usage command = {"trace", "[FILE...]", SAY_TRACE_ABOUT, .options = options,
                           .option_count = COUNT_OF(options)};
    int files = parse_options(&command, argc, argv);
    if (moves != NULL && !read_meals(moves, &out)) {
        complain(SAY_MOVES_NOT_A_LIST, FACTS(TEXT("value", moves)));
        return EXIT_USAGE;
    }
    int status = read_positions(files, argv, trace, &out);
    return out.failed ? EXIT_USAGE : status;
}

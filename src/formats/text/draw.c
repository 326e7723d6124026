#include "formats/text/draw.h"

#include "base/print.h"

#include <stdlib.h>
#include <unistd.h>

#define SHARK_COLOUR "\033[1;31m"
#define MARKED_COLOUR "\033[1;36m"
#define NO_COLOUR "\033[0m"

static const char *const ARROWS[] = {" ", "↑", "↖", "←", "↙", "↓", "↘", "→", "↗"};

bool wants_colour(void) {
    const char *refused = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    bool is_refused = refused != NULL && *refused != '\0';
    bool is_dumb = terminal != NULL && strcmp(terminal, "dumb") == 0;
    return !is_refused && !is_dumb && isatty(STDOUT_FILENO);
}

static void draw_cell(const teenshark_position *position, int cell, const char *colour) {
    teenshark_cell content = position->cells[cell];
    fputs(colour, stdout);
    if (content.fish != 0) {
        printf("%4d%s", content.fish, ARROWS[content.direction]);
    } else if (cell == position->shark_cell) {
        printf("   S%s", ARROWS[position->shark_direction]);
    } else {
        fputs("   . ", stdout);
    }
    if (*colour != '\0') {
        fputs(NO_COLOUR, stdout);
    }
}

/* `marked` has a bit for each cell to highlight. */
static void draw_grid(const teenshark_position *position, unsigned marked, draw_style style) {
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        bool is_shark = position->shark_direction != 0 && cell == position->shark_cell;
        bool is_marked = (marked >> cell & 1) != 0;
        const char *colour = "";
        if (style.colour && is_shark) {
            colour = SHARK_COLOUR;
        } else if (style.colour && is_marked) {
            colour = MARKED_COLOUR;
        }
        if (style.plain) {
            printf("%d %d", position->cells[cell].fish, position->cells[cell].direction);
        } else {
            draw_cell(position, cell, colour);
        }
        bool ends_row = cell % TEENSHARK_SIDE == TEENSHARK_SIDE - 1;
        putchar(ends_row ? '\n' : ' ');
    }
    putchar('\n');
}

static void describe_swim(const teenshark_swim *swim) {
    sentence words = SAY_SWIM_STRAIGHT;
    sentence obstacle = SAY_OBSTACLE_EDGE;
    if (swim->turns > 0) {
        words = swim->turns == 1 ? SAY_SWIM_ONE_TURN : SAY_SWIM_TURNS;
    }
    if (swim->shark_turn != 0) {
        obstacle = swim->turns == 1 ? SAY_OBSTACLE_SHARK : SAY_OBSTACLE_BOTH;
    }
    sentence landing = swim->swapped_with != 0 ? SAY_LANDING_SWAP : SAY_LANDING_EMPTY;
    print_line(words, FACTS(NUMBER("fish", swim->fish), NUMBER("turns", swim->turns),
                            PHRASE("obstacle", obstacle), TEXT("arrow", ARROWS[swim->direction]),
                            PHRASE("landing", landing), NUMBER("other", swim->swapped_with)));
}

/* Replays the round from its record, one grid for each change. */
static void draw_each_fish(teenshark_position position, const teenshark_round *round,
                           draw_style style) {
    position.cells[round->eaten.cell] = (teenshark_cell){0, 0};
    position.shark_cell = round->after.shark_cell;
    position.shark_direction = round->after.shark_direction;
    draw_grid(&position, 0, style);
    for (int i = 0; i < round->swim_count; i++) {
        const teenshark_swim *swim = &round->swims[i];
        position.cells[swim->from] = position.cells[swim->to];
        position.cells[swim->to] = (teenshark_cell){(uint8_t)swim->fish, (uint8_t)swim->direction};
        if (!style.plain) {
            describe_swim(swim);
        }
        draw_grid(&position, 1U << swim->from | 1U << swim->to, style);
    }
}

static void describe_meal(int number, teenshark_move meal, const teenshark_choices *legal) {
    int row = meal.cell / TEENSHARK_SIDE;
    print_line(SAY_GAME_MEAL,
               FACTS(NUMBER("round", number), NUMBER("fish", meal.fish), NUMBER("row", row),
                     NUMBER("col", meal.cell % TEENSHARK_SIDE), NUMBER("score", meal.score)));

    /* Of the three fish that may be in reach, two at most are left. */
    teenshark_choices others = {0};
    for (int i = 0; i < legal->count; i++) {
        if (legal->choices[i].move.cell != meal.cell) {
            others.choices[others.count++] = legal->choices[i];
        }
    }
    if (others.count > 0) {
        teenshark_choice other = others.choices[0];
        teenshark_choice last = others.choices[others.count - 1];
        print_line(others.count == 1 ? SAY_GAME_OTHER_MEAL : SAY_GAME_OTHER_MEALS,
                   FACTS(NUMBER("fish", other.move.fish), NUMBER("score", other.best_score),
                         NUMBER("last_fish", last.move.fish),
                         NUMBER("last_score", last.best_score)));
    }
}

static unsigned cells_of(const teenshark_choices *legal) {
    unsigned cells = 0;
    for (int i = 0; i < legal->count; i++) {
        cells |= 1U << legal->choices[i].move.cell;
    }
    return cells;
}

static void describe_end(const teenshark_position *start, const teenshark_position *end) {
    int best = 0;
    int reachable = 0;
    teenshark_best_score(start, &best);
    teenshark_best_score(end, &reachable);
    sentence words = SAY_GAME_END;
    if (reachable > end->score) {
        words = SAY_GAME_GOES_ON;
    } else if (end->score < best) {
        words = SAY_GAME_END_BELOW_BEST;
    }
    print_line(words, FACTS(NUMBER("score", end->score), NUMBER("reachable", reachable),
                            NUMBER("best", best)));
}

void draw_line(const teenshark_position *start, const teenshark_line *line, draw_style style) {
    teenshark_position position = *start;
    teenshark_choices legal = {0};
    teenshark_legal_moves(&position, &legal);
    if (!style.plain) {
        print_line(SAY_GAME_START, NULL);
        draw_grid(&position, cells_of(&legal), style);
    }
    for (int i = 0; i < line->length; i++) {
        if (!style.plain) {
            describe_meal(i + 1, line->moves[i], &legal);
        }
        teenshark_round round;
        teenshark_step(&position, line->moves[i].cell, &round);
        teenshark_legal_moves(&round.after, &legal);
        if (style.each_fish) {
            draw_each_fish(position, &round, style);
        } else {
            draw_grid(&round.after, cells_of(&legal), style);
        }
        position = round.after;
    }
    if (style.plain) {
        printf("%d\n", position.score);
    } else {
        describe_end(start, &position);
    }
}

void draw_game(const teenshark_position *start, draw_style style) {
    teenshark_line best = {0};
    teenshark_solve(start, &best);
    draw_line(start, &best, style);
}

#include "cli/draw.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SHARK_COLOUR "\033[1;31m"
#define MARKED_COLOUR "\033[1;36m"
#define NO_COLOUR "\033[0m"

static const char *const ARROWS[] = {" ", "↑", "↖", "←", "↙", "↓", "↘", "→", "↗"};

bool wants_colour(void) {
    const char *refused = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return (refused == NULL || *refused == '\0') &&
           (terminal == NULL || strcmp(terminal, "dumb") != 0) && isatty(STDOUT_FILENO);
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
    fputs(*colour != '\0' ? NO_COLOUR : "", stdout);
}

/* `marked` has a bit for each cell to highlight. */
static void draw_grid(const teenshark_position *position, unsigned marked, draw_style style) {
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        bool is_shark = position->shark_direction != 0 && cell == position->shark_cell;
        const char *colour = is_shark                    ? SHARK_COLOUR
                             : (marked >> cell & 1) != 0 ? MARKED_COLOUR
                                                         : "";
        if (style.plain) {
            printf("%d %d", position->cells[cell].fish, position->cells[cell].direction);
        } else {
            draw_cell(position, cell, style.colour ? colour : "");
        }
        putchar(cell % TEENSHARK_SIDE == TEENSHARK_SIDE - 1 ? '\n' : ' ');
    }
    putchar('\n');
}

static void describe_swim(const teenshark_swim *swim) {
    printf("Fish %d", swim->fish);
    if (swim->turns > 0) {
        const char *obstacle = swim->shark_turn == 0 ? "the edge"
                               : swim->turns == 1    ? "the shark"
                                                     : "the edge and the shark";
        printf(" makes %d turn%s to avoid %s, then", swim->turns, swim->turns == 1 ? "" : "s",
               obstacle);
    }
    printf(" swims %s", ARROWS[swim->direction]);
    if (swim->swapped_with != 0) {
        printf(" and swaps with %d.\n", swim->swapped_with);
    } else {
        puts(" into an empty cell.");
    }
}

/* Replays the round from its record, one grid for each change. */
static void draw_each_fish(teenshark_position position, const teenshark_round *round,
                           draw_style style) {
    position.cells[round->eaten.cell] = (teenshark_cell){0, 0};
    position.shark_cell = round->after.shark_cell;
    position.shark_direction = round->after.shark_direction;
    draw_grid(&position, 0, style);
    for (const teenshark_swim *swim = round->swims; swim < round->swims + round->swim_count;
         swim++) {
        position.cells[swim->from] = position.cells[swim->to];
        position.cells[swim->to] = (teenshark_cell){(uint8_t)swim->fish, (uint8_t)swim->direction};
        if (!style.plain) {
            describe_swim(swim);
        }
        draw_grid(&position, 1U << swim->from | 1U << swim->to, style);
    }
}

static void describe_meal(int number, const teenshark_choices *legal) {
    teenshark_move meal = legal->choices[0].move;
    printf("Round %d: the shark eats %d at row %d, column %d. Score: %d.\n", number, meal.fish,
           meal.cell / TEENSHARK_SIDE, meal.cell % TEENSHARK_SIDE, meal.score);
    for (int i = 1; i < legal->count; i++) {
        printf("%s eating %d ends at %d%s", i == 1 ? "(At best," : " and",
               legal->choices[i].move.fish, legal->choices[i].best_score,
               i == legal->count - 1 ? ".)\n" : "");
    }
}

static unsigned cells_of(const teenshark_choices *legal) {
    unsigned cells = 0;
    for (int i = 0; i < legal->count; i++) {
        cells |= 1U << legal->choices[i].move.cell;
    }
    return cells;
}

void draw_game(const teenshark_position *start, draw_style style) {
    teenshark_position position = *start;
    teenshark_choices legal = {0};
    teenshark_legal_moves(&position, &legal);
    if (!style.plain) {
        puts("Start:");
        draw_grid(&position, cells_of(&legal), style);
    }
    for (int number = 1; legal.count > 0; number++) {
        if (!style.plain) {
            describe_meal(number, &legal);
        }
        teenshark_round round;
        teenshark_step(&position, legal.choices[0].move.cell, &round);
        teenshark_legal_moves(&round.after, &legal);
        if (style.each_fish) {
            draw_each_fish(position, &round, style);
        } else {
            draw_grid(&round.after, cells_of(&legal), style);
        }
        position = round.after;
    }
    printf("%s%d\n",
           style.plain ? "" : "No fish lies on the shark's line. Best score: ", position.score);
}

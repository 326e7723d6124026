#include "text/board.h"

#include <stdio.h>

/* Anything that is neither a fish nor a direction becomes a byte that the core rejects. */
static uint8_t to_byte(double number) {
    bool fits = number >= 1 && number < UINT8_MAX && number == (int)number;
    return fits ? (uint8_t)number : UINT8_MAX;
}

bool problem_direction(problem *error, const char *owner, double direction) {
    problem_format(error, PROBLEM_INVALID_DIRECTION, "%s has direction %.15g; %s", owner, direction,
                   direction == 0 ? "directions count from 1 here, but many programs count from 0, "
                                    "so add 1 to every direction"
                                  : "a direction is a whole number from 1 to 8");
    problem_number(error, "value", direction);
    return false;
}

bool problem_shape(problem *error, const char *part, size_t found) {
    const char *rule = "a cell is a [fish, direction] pair";
    if (strcmp(part, "board") == 0) {
        rule = "a board has 4 rows, or 32 numbers";
    } else if (strcmp(part, "row") == 0) {
        rule = "a row has 4 cells, or 8 numbers";
    }
    problem_format(error, PROBLEM_INVALID_SHAPE, "%s, but this one has %zu", rule, found);
    problem_text(error, "reason", part);
    problem_number(error, "found", (double)found);
    return false;
}

bool problem_several_boards(problem *error) {
    problem_format(error, PROBLEM_INVALID_SHAPE,
                   "this takes one board, not a list of them; /solve/batch solves several");
    problem_text(error, "reason", "several_boards");
    return false;
}

static void explain_duplicate(const teenshark_position *position, int cell, problem *error) {
    int fish = position->cells[cell].fish;
    int first = 0;
    while (position->cells[first].fish != fish) {
        first++;
    }
    bool present[UINT8_MAX + 1] = {false};
    for (int i = 0; i < TEENSHARK_CELLS; i++) {
        present[position->cells[i].fish] = true;
    }
    int missing = 1;
    while (present[missing]) {
        missing++;
    }

    /* In a game under way, a fish that is absent may just have been eaten. */
    bool fresh = position->shark_direction == 0;
    char advice[32] = "";
    if (fresh) {
        snprintf(advice, sizeof advice, "; fish %d is missing", missing);
    }
    problem_format(error, PROBLEM_DUPLICATE_FISH,
                   "fish %d is at row %d, column %d and again at row %d, column %d%s", fish,
                   first / TEENSHARK_SIDE, first % TEENSHARK_SIDE, cell / TEENSHARK_SIDE,
                   cell % TEENSHARK_SIDE, advice);
    problem_number(error, "fish", fish);
    if (fresh) {
        problem_number(error, "missing", missing);
    }
}

static void explain_state(const teenshark_position *position, teenshark_status status,
                          problem *error) {
    if (status == TEENSHARK_INVALID_SHARK) {
        int fish = position->cells[position->shark_cell].fish;
        problem_format(error, PROBLEM_INVALID_STATE,
                       "the shark is in the same cell as fish %d; write null in the shark's cell",
                       fish);
        problem_number(error, "fish", fish);
    } else {
        problem_format(error, PROBLEM_INVALID_STATE,
                       "the score and the fish still on the board must add up to at most %d",
                       TEENSHARK_MAX_SCORE);
        problem_number(error, "max", TEENSHARK_MAX_SCORE);
    }
}

static int explain(const double *numbers, const teenshark_position *position,
                   teenshark_status status, int cell, problem *error) {
    if (cell < 0) {
        explain_state(position, status, error);
        return -1;
    }
    int at = 2 * cell;
    if (status == TEENSHARK_DUPLICATE_FISH) {
        explain_duplicate(position, cell, error);
        return at;
    }
    int row = cell / TEENSHARK_SIDE;
    int col = cell % TEENSHARK_SIDE;
    char owner[48];
    snprintf(owner, sizeof owner, "row %d, column %d", row, col);
    if (status == TEENSHARK_INVALID_DIRECTION) {
        problem_direction(error, owner, numbers[++at]);
    } else {
        problem_format(error, PROBLEM_INVALID_FISH,
                       "%s has fish %.15g; a fish is a whole number from 1 to 16", owner,
                       numbers[at]);
        problem_number(error, "value", numbers[at]);
    }
    problem_number(error, "row", row);
    problem_number(error, "col", col);
    return at;
}

bool board_from_numbers(const double numbers[BOARD_NUMBERS], unsigned empty,
                        teenshark_position *position, int *at, problem *error) {
    for (size_t i = 0; i < TEENSHARK_CELLS; i++) {
        position->cells[i] = (empty >> i & 1) != 0 ? (teenshark_cell){0, 0}
                                                   : (teenshark_cell){to_byte(numbers[2 * i]),
                                                                      to_byte(numbers[2 * i + 1])};
    }
    int cell;
    teenshark_status status = teenshark_validate(position, &cell);
    if (status != TEENSHARK_OK) {
        *at = explain(numbers, position, status, cell, error);
    }
    return status == TEENSHARK_OK;
}

#include "formats/text/board.h"

#define CELL(row, col, cell)                                                                       \
    NUMBER(row, (int)((cell) / TEENSHARK_SIDE)), NUMBER(col, (cell) % TEENSHARK_SIDE)

static fact direction_rule(double direction) {
    return PHRASE("rule", direction == 0 ? SAY_DIRECTIONS_FROM_ONE : SAY_DIRECTION_RANGE);
}

bool problem_shark_direction(problem *error, double direction) {
    return problem_set(error, PROBLEM_INVALID_DIRECTION, SAY_BAD_SHARK_DIRECTION,
                       FACTS(NUMBER("value", direction), direction_rule(direction)));
}

bool problem_shape(problem *error, board_part part, size_t found) {
    static const struct {
        const char *reason;
        sentence words;
    } parts[] = {[PART_BOARD] = {"board", SAY_SHAPE_BOARD},
                 [PART_ROW] = {"row", SAY_SHAPE_ROW},
                 [PART_CELL] = {"cell", SAY_SHAPE_CELL}};
    return problem_set(error, PROBLEM_INVALID_SHAPE, parts[part].words,
                       FACTS(TEXT("reason", parts[part].reason), NUMBER("found", found)));
}

bool problem_several_boards(problem *error) {
    return problem_set(error, PROBLEM_INVALID_SHAPE, SAY_SEVERAL_BOARDS,
                       FACTS(TEXT("reason", "several_boards")));
}

/* A bit for each, with fish 1 as the lowest. */
static unsigned absent_fish(const teenshark_position *position) {
    unsigned absent = (1U << TEENSHARK_CELLS) - 1;
    for (int i = 0; i < TEENSHARK_CELLS; i++) {
        int fish = position->cells[i].fish;
        if (fish >= 1 && fish <= TEENSHARK_CELLS) {
            absent &= ~(1U << (fish - 1));
        }
    }
    return absent;
}

static bool fail_duplicate(const teenshark_position *position, int cell, problem *error) {
    int fish = position->cells[cell].fish;
    int first = 0;
    while (position->cells[first].fish != fish) {
        first++;
    }
    unsigned absent = absent_fish(position);
    sentence words = __builtin_popcount(absent) == 1 ? SAY_ONE_FISH_MISSING : SAY_MANY_FISH_MISSING;
    fact missing = NUMBER("missing", __builtin_ctz(absent) + 1);
    if (position->shark_direction != 0) { /* a fish that is absent may have been eaten */
        words = SAY_FISH_TWICE;
        missing = (fact){0};
    }
    return problem_set(error, PROBLEM_DUPLICATE_FISH, words,
                       FACTS(PHRASE("twice", SAY_FISH_TWICE), NUMBER("fish", fish),
                             CELL("first_row", "first_col", first), CELL("row", "col", cell),
                             missing));
}

/* Anything that is neither a fish nor a direction becomes a byte that the core rejects. */
static uint8_t to_byte(double number) {
    bool fits = number >= 1 && number < UINT8_MAX && number == (int)number;
    return fits ? (uint8_t)number : UINT8_MAX;
}

bool board_from_numbers(const double numbers[BOARD_NUMBERS], unsigned empty,
                        teenshark_position *position, int *at, problem *error) {
    for (size_t i = 0; i < TEENSHARK_CELLS; i++) {
        teenshark_cell written = {to_byte(numbers[2 * i]), to_byte(numbers[2 * i + 1])};
        bool is_empty = (empty & (1U << i)) != 0;
        position->cells[i] = is_empty ? (teenshark_cell){0, 0} : written;
    }
    int cell;
    teenshark_status status = teenshark_validate(position, &cell);
    *at = -1;
    if (status == TEENSHARK_OK) {
        return true;
    }
    if (status == TEENSHARK_INVALID_SHARK) {
        return problem_set(error, PROBLEM_INVALID_STATE, SAY_SHARK_ON_FISH,
                           FACTS(NUMBER("fish", position->cells[position->shark_cell].fish)));
    }
    if (cell < 0) {
        return problem_set(error, PROBLEM_INVALID_STATE, SAY_SCORE_TOO_HIGH,
                           FACTS(NUMBER("max", TEENSHARK_MAX_SCORE)));
    }
    *at = 2 * cell;
    if (status == TEENSHARK_DUPLICATE_FISH) {
        return fail_duplicate(position, cell, error);
    }
    if (status == TEENSHARK_INVALID_FISH) {
        return problem_set(error, PROBLEM_INVALID_FISH, SAY_BAD_FISH,
                           FACTS(NUMBER("value", numbers[*at]), CELL("row", "col", cell)));
    }
    *at = 2 * cell + 1;
    double direction = numbers[*at];
    return problem_set(
        error, PROBLEM_INVALID_DIRECTION, SAY_BAD_DIRECTION,
        FACTS(NUMBER("value", direction), CELL("row", "col", cell), direction_rule(direction)));
}

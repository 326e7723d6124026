#include "core/rules.h"

enum { OFF_GRID = -1 };

static int neighbour(int cell, int direction) {
    static const int row_step[] = {-1, -1, 0, 1, 1, 1, 0, -1};
    static const int col_step[] = {0, -1, -1, -1, 0, 1, 1, 1};
    int row = cell / TEENSHARK_SIDE + row_step[direction - 1];
    int col = cell % TEENSHARK_SIDE + col_step[direction - 1];
    if (row < 0 || row >= TEENSHARK_SIDE || col < 0 || col >= TEENSHARK_SIDE) {
        return OFF_GRID;
    }
    return row * TEENSHARK_SIDE + col;
}

static int find_fish(const teenshark_position *position, int fish) {
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        if (position->cells[cell].fish == fish) {
            return cell;
        }
    }
    return OFF_GRID;
}

/* The loop ends because even a corner has three neighbours, and the shark blocks only one. */
static teenshark_swim swim_from(teenshark_position *position, int from) {
    teenshark_cell self = position->cells[from];
    teenshark_swim swim = {.fish = self.fish, .from = from, .direction = self.direction};
    swim.to = neighbour(from, swim.direction);
    while (swim.to == OFF_GRID || swim.to == position->shark_cell) {
        swim.turns++;
        if (swim.to != OFF_GRID) {
            swim.shark_turn = swim.turns;
        }
        swim.direction = swim.direction % TEENSHARK_DIRECTIONS + 1;
        swim.to = neighbour(from, swim.direction);
    }
    swim.swapped_with = position->cells[swim.to].fish;
    position->cells[from] = position->cells[swim.to];
    position->cells[swim.to] = (teenshark_cell){self.fish, (uint8_t)swim.direction};
    return swim;
}

int teenshark_rules_targets(const teenshark_position *position, int cells[TEENSHARK_MAX_CHOICES]) {
    int direction = position->shark_direction;
    if (direction == 0) {
        cells[0] = 0;
        return 1;
    }
    int count = 0;
    for (int cell = neighbour(position->shark_cell, direction); cell != OFF_GRID;
         cell = neighbour(cell, direction)) {
        if (position->cells[cell].fish != 0) {
            cells[count++] = cell;
        }
    }
    return count;
}

teenshark_move teenshark_rules_meal(const teenshark_position *position, int cell) {
    teenshark_cell prey = position->cells[cell];
    return (teenshark_move){cell, prey.fish, prey.direction, position->score + prey.fish};
}

void teenshark_rules_play(const teenshark_position *position, int cell, teenshark_round *round) {
    round->eaten = teenshark_rules_meal(position, cell);

    teenshark_position next = *position;
    next.cells[cell] = (teenshark_cell){0, 0};
    next.shark_cell = (uint8_t)cell;
    next.shark_direction = (uint8_t)round->eaten.direction;
    next.score = round->eaten.score;

    round->swim_count = 0;
    for (int fish = 1; fish <= TEENSHARK_CELLS; fish++) {
        int from = find_fish(&next, fish);
        if (from != OFF_GRID) {
            round->swims[round->swim_count++] = swim_from(&next, from);
        }
    }
    round->after = next;
}

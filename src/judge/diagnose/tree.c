#include "judge/diagnose/tree.h"

#include "core/rules.h"

#include <stdlib.h>
#include <string.h>

game_round starting_round(const teenshark_position *position) {
    game_round start = {.parent = NO_ROUND, .play = {.eaten.cell = NO_CELL, .after = *position}};
    memcpy(start.moments[0].cells, position->cells, sizeof position->cells);
    start.alive = fish_in(&start.moments[0]);
    return start;
}

/* Fills in the moments after the first from the round's swims. */
static void record_swims(game_round *round) {
    for (int step = 0; step < last_step(round); step++) {
        const teenshark_swim *swim = &round->play.swims[step];
        moment now = round->moments[step];
        now.cells[swim->from] = now.cells[swim->to];
        now.cells[swim->to] = (teenshark_cell){(uint8_t)swim->fish, (uint8_t)swim->direction};
        round->moments[step + 1] = now;
    }
}

game_round round_after(const game_round *before, int cell) {
    game_round round = {.parent = NO_ROUND};
    teenshark_rules_play(&before->play.after, cell, &round.play);
    round.alive = before->alive & ~only(round.play.eaten.fish);
    memcpy(round.eaten_at, before->eaten_at, sizeof round.eaten_at);
    round.eaten_at[cell] = (uint8_t)round.play.eaten.fish;
    round.moments[0] = before->moments[last_step(before)];
    round.moments[0].cells[cell].direction = 0;
    record_swims(&round);
    return round;
}

static int rounds_from(const teenshark_position *position) {
    int cells[TEENSHARK_MAX_CHOICES];
    int choices = teenshark_rules_targets(position, cells);
    int count = 1;
    for (int i = 0; i < choices; i++) {
        teenshark_round round;
        teenshark_rules_play(position, cells[i], &round);
        count += rounds_from(&round.after);
    }
    return count;
}

static void add_branches(game_tree *tree, int parent) {
    int cells[TEENSHARK_MAX_CHOICES];
    int choices = teenshark_rules_targets(&tree->rounds[parent].play.after, cells);
    for (int i = 0; i < choices; i++) {
        int branch = tree->count++;
        tree->rounds[branch] = round_after(&tree->rounds[parent], cells[i]);
        tree->rounds[branch].parent = parent;
        add_branches(tree, branch);
    }
}

bool grow_tree(game_tree *tree, const teenshark_position *board) {
    *tree = (game_tree){1, calloc((size_t)rounds_from(board), sizeof *tree->rounds)};
    if (tree->rounds == NULL) {
        return false;
    }
    tree->rounds[START] = starting_round(board);
    add_branches(tree, START);
    return true;
}

teenshark_position position_at(const game_round *round, int step) {
    teenshark_position position = round->play.after;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        teenshark_cell content = round->moments[step].cells[cell];
        position.cells[cell] = content.direction != 0 ? content : (teenshark_cell){0, 0};
    }
    return position;
}

fish_set fish_in(const picture *board) {
    fish_set set = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        set |= only(board->cells[cell].fish);
    }
    return set & ~only(0);
}

int filled_in(const picture *board) {
    int filled = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        filled += board->cells[cell].fish != 0;
    }
    return filled;
}

int doubles_in(const picture *board) {
    return filled_in(board) - size_of(fish_in(board));
}

static fish_set numbers_in_row(const picture *board, int row, bool with_directions) {
    fish_set numbers = 0;
    for (int column = 0; column < TEENSHARK_SIDE; column++) {
        teenshark_cell content = board->cells[row * TEENSHARK_SIDE + column];
        numbers |= only(content.fish) | (with_directions ? only(content.direction) : 0);
    }
    return numbers;
}

bool is_taken_from_input(const picture *board, const game_round *start) {
    for (int row = 0; row < TEENSHARK_SIDE; row++) {
        fish_set shown = numbers_in_row(board, row, false);
        fish_set own_line = numbers_in_row(&start->moments[0], row, true);
        fish_set last_line = numbers_in_row(&start->moments[0], TEENSHARK_SIDE - 1, false);
        if ((shown & ~own_line) != 0 && shown != last_line) {
            return false;
        }
    }
    return true;
}

int cell_with(const moment *board, int fish) {
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        if (board->cells[cell].fish == fish) {
            return cell;
        }
    }
    return NO_CELL;
}

bool shows(const picture *board, const game_round *round, int step) {
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        if (!may_show(round, step, cell, board->cells[cell].fish)) {
            return false;
        }
    }
    return true;
}

bool shows_swap(const picture *board, const game_round *round, int step) {
    const teenshark_swim *swim = &round->play.swims[step];
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        int fish = board->cells[cell].fish;
        bool is_lifted = fish == 0 && (cell == swim->from || cell == swim->to);
        if (!is_lifted && !may_show(round, step, cell, fish) &&
            !may_show(round, step + 1, cell, fish)) {
            return false;
        }
    }
    return board->cells[shark_of(round)].fish != swim->fish;
}

int cells_wrong(const picture *board, const game_round *round, int step) {
    int count = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        count += !may_show(round, step, cell, board->cells[cell].fish);
    }
    return count;
}

/* The bits of the two cells that change after a step. */
static unsigned cells_in_motion(const game_round *round, int step) {
    if (step < 0 || step >= last_step(round)) {
        return 0;
    }
    return 1U << round->play.swims[step].from | 1U << round->play.swims[step].to;
}

int fish_facing_wrongly(const picture *board, const game_round *round, int step) {
    unsigned moving = cells_in_motion(round, step - 1) | cells_in_motion(round, step);
    fish_set right = 0;
    fish_set wrong = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        teenshark_cell truth = round->moments[step].cells[cell];
        int direction = board->cells[cell].direction;
        if (direction != 0 && truth.direction != 0 && (moving >> cell & 1) == 0) {
            *(direction == truth.direction ? &right : &wrong) |= only(truth.fish);
        }
    }
    bool is_numbered_otherwise = 3 * size_of(right) <= size_of(wrong);
    bool is_mid_swap = shark_of(round) != NO_CELL &&
                       (round->alive & only(board->cells[shark_of(round)].fish)) != 0;
    if (is_numbered_otherwise || is_mid_swap) {
        return FACING_UNKNOWN;
    }
    return wrong == 0 ? 0 : lowest_of(wrong);
}

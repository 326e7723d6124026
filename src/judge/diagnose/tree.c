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

fish_set doubles_in(const picture *board) {
    fish_set once = 0;
    fish_set twice = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        twice |= once & only(board->cells[cell].fish);
        once |= only(board->cells[cell].fish);
    }
    return twice & ~only(0);
}

cell_set changes_between(const picture *one, const picture *other) {
    cell_set changed = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        if (one->cells[cell].fish != other->cells[cell].fish) {
            changed |= only(cell);
        }
    }
    return changed;
}

bool are_neighbours(cell_set cells) {
    if (size_of(cells) != 2) {
        return false;
    }
    div_t one = div(lowest_of(cells), TEENSHARK_SIDE);
    div_t other = div(highest_of(cells), TEENSHARK_SIDE);
    return abs(one.quot - other.quot) <= 1 && abs(one.rem - other.rem) <= 1;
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
    bool is_meal = step == 0 && shark_of(round) != NO_CELL;
    return !is_meal || board->cells[shark_of(round)].fish != round->play.eaten.fish;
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
    int on_shark = board->cells[shark_of(round)].fish;
    return on_shark == 0 || (on_shark != swim->fish && on_shark != swim->swapped_with);
}

cell_set cells_wrong(const picture *board, const game_round *round, int step) {
    cell_set wrong = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        if (!may_show(round, step, cell, board->cells[cell].fish)) {
            wrong |= only(cell);
        }
    }
    return wrong;
}

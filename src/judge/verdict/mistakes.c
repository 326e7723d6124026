/* Each mistake is a hook and a row of the table at the end. Its words are in base/en/judge.def. */
#include "judge/verdict/mistakes.h"

#include <string.h>

/* How the fish swim */

static bool entered_empty_cell(const model_round *round) {
    return round->sea->grid[round->swim.from] <= 0;
}

static void turn_clockwise(model_round *round) {
    round->swim.angle = -round->swim.angle;
}

static void turn_further_each_time(model_round *round) {
    round->swim.angle *= round->swim.turns + 1;
}

static void avoid_empty_cells(model_round *round) {
    round->swim.blocked = round->swim.blocked || round->sea->grid[round->swim.to] <= 0;
}

static void forget_turn(model_round *round) {
    round->sea->direction_of[round->swim.fish] = (uint8_t)round->swim.old_direction;
}

static void forget_turn_into_empty(model_round *round) {
    if (entered_empty_cell(round)) {
        forget_turn(round);
    }
}

static void forget_move_into_empty(model_round *round) {
    if (entered_empty_cell(round)) {
        round->sea->cell_of[round->swim.fish] = (uint8_t)round->swim.from;
    }
}

static void ignore_shark(model_round *round) {
    round->swim.blocked = round->swim.to == MODEL_OFF_GRID;
}

/* Either the shark's first mark is never erased, or the fish are never told that it has moved. */
static void avoid_first_cell(model_round *round) {
    if ((round->style & MARKS_SHARK) == 0) {
        ignore_shark(round);
    }
    round->swim.blocked |= round->swim.to == 0;
}

/* The program clears the shark's cell without looking, and so wipes out a fish that went there. */
static void clear_under_shark(model_round *round) {
    if (round->style & CLEARS_SHARK_CELL) {
        round->sea->grid[round->shark] = 0;
    }
}

static void avoid_row_and_column(model_round *round) {
    bool same_row = round->swim.to / TEENSHARK_SIDE == round->avoided / TEENSHARK_SIDE;
    bool same_column = round->swim.to % TEENSHARK_SIDE == round->avoided % TEENSHARK_SIDE;
    round->swim.blocked |= same_row || same_column;
}

/* With a table, entering an empty cell is a branch of its own, which has no swap to get wrong. */
static void leave_directions_behind(model_round *round) {
    if ((round->style & KEEPS_TABLE) && entered_empty_cell(round)) {
        return;
    }
    uint8_t *direction_of = round->sea->direction_of;
    int other = model_owner(round->sea->grid[round->swim.from]);
    uint8_t own = direction_of[round->swim.fish];
    direction_of[round->swim.fish] = direction_of[other];
    direction_of[other] = own;
}

static void trade_eaten_mark(model_round *round) {
    model_sea *sea = round->sea;
    int eaten = model_owner(sea->grid[round->swim.from]);
    if (entered_empty_cell(round) && eaten != 0) {
        sea->grid[round->swim.from] = (int8_t)eaten;
        sea->grid[round->swim.to] = (int8_t)-round->swim.fish;
        sea->cell_of[eaten] = (uint8_t)round->swim.from;
        sea->alive = (sea->alive | 1U << eaten) & ~(1U << round->swim.fish);
    }
}

static void stop_at_eaten_fish(model_round *round) {
    for (int fish = 1; fish <= round->last_swimmer; fish++) {
        if ((round->sea->alive >> fish & 1) == 0) {
            round->last_swimmer = fish - 1;
        }
    }
}

/* Each direction is one too high. That makes 8 an index past the end, unless it is wrapped. */
static void keep_directions_from_1(model_round *round) {
    for (int fish = 1; round->meals == 1 && fish <= TEENSHARK_CELLS; fish++) {
        uint8_t *direction = &round->sea->direction_of[fish];
        *direction = (uint8_t)((*direction + 1) % TEENSHARK_DIRECTIONS);
        bool wrapped = (round->style & TURNS_IN_PLACE) == 0;
        if (fish == round->sea->grid[0]) {
            wrapped = (round->style & WRAPS_DIRECTION) != 0;
        }
        round->crashed |= *direction == 0 && !wrapped;
    }
}

static void stop_at_fish_15(model_round *round) {
    round->last_swimmer = 15;
}

/* Where the shark goes */

static int fish_ahead(const model_round *round, int index) {
    return round->sea->grid[round->line[index]];
}

static void limit_reach(model_round *round, int reach) {
    round->reach = round->reach < reach ? round->reach : reach;
}

static void reach_one_cell(model_round *round) {
    limit_reach(round, 1);
}

static void reach_two_cells(model_round *round) {
    limit_reach(round, 2);
}

static void stop_at_empty_cell(model_round *round) {
    for (int i = 0; i < round->reach; i++) {
        if (fish_ahead(round, i) <= 0) {
            limit_reach(round, i);
        }
    }
}

static void stop_beside_empty_cell(model_round *round) {
    if (round->reach > 0 && fish_ahead(round, 0) <= 0) {
        limit_reach(round, 0);
    }
}

/* The score that is kept last is that of the line which always takes the farthest fish. */
static void take_farthest(model_round *round) {
    for (int i = 1; i < round->reach; i++) {
        if (fish_ahead(round, i) > 0) {
            round->line[0] = round->line[i];
        }
    }
    limit_reach(round, 1);
}

static void take_biggest(model_round *round) {
    for (int i = 1; i < round->reach; i++) {
        if (fish_ahead(round, i) > fish_ahead(round, 0)) {
            round->line[0] = round->line[i];
        }
    }
    limit_reach(round, 1);
}

static void empty_cell_before_target(model_round *round) {
    int rows = round->shark / TEENSHARK_SIDE - round->left / TEENSHARK_SIDE;
    int cols = round->shark % TEENSHARK_SIDE - round->left % TEENSHARK_SIDE;
    int step = ((rows > 0) - (rows < 0)) * TEENSHARK_SIDE + (cols > 0) - (cols < 0);
    int before = round->shark - step;
    if (before != round->left) {
        round->sea->grid[before] = 0;
        if (round->style & MARKS_SHARK) {
            /* Usually the shark's mark, but a fish that only the table knows may have erased it. */
            round->sea->grid[round->left] = round->backup.grid[round->left];
        }
    }
}

/* The slip is in the recursive call, and the callee eats. */
static void land_transposed(model_round *round) {
    if ((round->style & (SWIMS_APART | UNDOES_MEALS)) == 0) {
        round->shark = model_transposed(round->shark);
    }
}

/* The slip is in a call made after the meal: of the swim, or else of the search. */
static void pass_transposed(model_round *round) {
    if (round->style & SWIMS_APART) {
        round->avoided = model_transposed(round->shark);
    } else if (round->style & UNDOES_MEALS) {
        round->avoided = round->shark = model_transposed(round->shark);
    }
}

/* What backtracking restores */

/* Just before the restore, this leaves nothing to undo. */
static void back_up_now(model_round *round) {
    round->backup = *round->sea;
}

static void restore_newest_backup(model_round *round) {
    round->backup = *round->newest_backup;
}

static void leak_directions(model_round *round) {
    memcpy(round->backup.direction_of, round->sea->direction_of, sizeof round->sea->direction_of);
}

/* Only the grid is restored. It holds the fish themselves, or just numbers if there is a table. */
static void leak_fish(model_round *round) {
    model_sea leaked = *round->sea;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        int8_t fish = round->backup.grid[cell];
        bool gone = fish > 0 && (leaked.alive >> fish & 1) == 0 && !(round->style & KEEPS_TABLE);
        leaked.grid[cell] = (int8_t)(gone ? -fish : fish);
    }
    round->backup = leaked;
}

static void leak_score(model_round *round) {
    round->restored_score =
        round->style & GLOBAL_SCORE ? round->score : round->restored_score + round->prey;
}

/* What is printed */

static void count_first_fish_again(model_round *round) {
    round->score += round->meals == 1 ? round->prey : 0;
}

static void skip_first_fish(model_round *round) {
    round->score -= round->meals == 1 ? round->prey : 0;
}

static void score_only_near_edge(model_round *round) {
    int cell = round->shark;
    for (int i = 0; i < TEENSHARK_MAX_CHOICES; i++) {
        cell = model_neighbour(cell, round->direction);
    }
    round->scored = cell == MODEL_OFF_GRID;
}

static void score_only_after_a_jump(model_round *round) {
    round->scored = round->scored && round->meals > 1;
}

static void skip_sixteenth_meal(model_round *round) {
    round->scored = round->scored && round->meals < TEENSHARK_CELLS;
}

/* After the first meal every other cell has a fish, so only the edge can leave no move. */
static void crash_if_stuck_at_once(model_round *round) {
    round->crashed |= round->meals == 1 && round->reach == 0;
}

/* Programs that turn by (d + i) % 8 map 8 to 0 as each fish swims, but the first never does. */
static void crash_if_first_faces_8(model_round *round) {
    round->crashed |= round->meals == 1 && round->direction == TEENSHARK_DIRECTIONS - 1;
}

/* In a pair, hooks of the same moment run in this order. */
const mistake MISTAKES[] = {
    {"clockwise", {[AT_LOOK] = turn_clockwise}, {0}},
    {"turn_not_kept", {[AT_SWIM] = forget_turn}, {0}},
    {"turn_not_kept_into_empty", {[AT_SWIM] = forget_turn_into_empty}, {0}},
    {"turns_accumulate", {[AT_LOOK] = turn_further_each_time}, {0}},
    {"empty_blocks", {[AT_LOOK] = avoid_empty_cells}, {0}},
    {"stops_at_empty", {[AT_CHOICE] = stop_at_empty_cell}, {0}},
    {"range1", {[AT_CHOICE] = reach_one_cell}, {0}},
    {"range2", {[AT_CHOICE] = reach_two_cells}, {0}},
    {"greedy", {[AT_CHOICE] = take_biggest}, {0}},
    {"directions_shared", {[AT_RESTORE] = leak_directions}, {0}},
    {"empty_line_unscored", {[AT_MEAL] = score_only_near_edge}, {0}},
    {"crash_without_move", {[AT_CHOICE] = crash_if_stuck_at_once}, {0}},
    {"board_shared",
     {[AT_RESTORE] = back_up_now},
     {0, LISTS_TARGETS, LISTS_TARGETS | EMPTY_IS_MINUS_ONE, MARKS_SHARK}},
    {"cells_shared",
     {[AT_RESTORE] = leak_fish},
     {0, LISTS_TARGETS, LISTS_TARGETS | EMPTY_IS_MINUS_ONE, KEEPS_TABLE | MARKS_SHARK}},
    {"one_backup",
     {[AT_RESTORE] = restore_newest_backup},
     {0, LISTS_TARGETS, LISTS_TARGETS | EMPTY_IS_MINUS_ONE, UNDOES_MEALS,
      UNDOES_MEALS | MARKS_SHARK | KEEPS_TABLE}},
    {"restore_rebinds",
     {[AT_RESTORE] = back_up_now},
     {UNDOES_MEALS, UNDOES_MEALS | MARKS_SHARK, UNDOES_MEALS | KEEPS_TABLE,
      UNDOES_MEALS | MARKS_SHARK | KEEPS_TABLE}},
    {"stale_position",
     {[AT_SWIM] = forget_move_into_empty},
     {KEEPS_TABLE, KEEPS_TABLE | MARKS_SHARK, KEEPS_TABLE | MOVES_CELLS,
      KEEPS_TABLE | MARKS_SHARK | UNDOES_MEALS, KEEPS_TABLE | DEAD_OFF_TABLE}},
    {"wrong_cell_emptied",
     {[AT_MEAL] = empty_cell_before_target},
     {0, MARKS_SHARK, KEEPS_TABLE, KEEPS_TABLE | MARKS_SHARK}},
    {"first_fish_twice", {[AT_MEAL] = count_first_fish_again}, {0}},
    {"first_fish_unscored", {[AT_MEAL] = skip_first_fish}, {0}},
    {"shark_transposed",
     {[AT_JUMP] = land_transposed, [AT_MEAL] = pass_transposed},
     {SWIMS_APART, UNDOES_MEALS, LISTS_TARGETS, LISTS_TARGETS | EMPTY_IS_MINUS_ONE,
      SWIMS_APART | READS_LATE}},
    {"fish_16_still", {[AT_MEAL] = stop_at_fish_15}, {0}},
    {"direction_8_index", {[AT_MEAL] = crash_if_first_faces_8}, {0}},
    {"shark_ignored",
     {[AT_LOOK] = ignore_shark, [AT_CHOICE] = clear_under_shark},
     {0, READS_LATE, CLEARS_SHARK_CELL, MARKS_SHARK, MARKS_SHARK | KEEPS_TABLE}},
    {"first_cell_avoided", {[AT_LOOK] = avoid_first_cell}, {0, MARKS_SHARK}},
    {"ends_beside_empty", {[AT_CHOICE] = stop_beside_empty_cell}, {0}},
    {"backup_after_meal", {[AT_MEAL] = back_up_now}, {0, MARKS_SHARK}},
    {"sixteenth_meal_unscored", {[AT_MEAL] = skip_sixteenth_meal}, {0}},
    {"eaten_mark_swapped", {[AT_SWIM] = trade_eaten_mark}, {0}},
    {"stops_at_eaten", {[AT_MEAL] = stop_at_eaten_fish}, {0}},
    {"row_and_column_avoided", {[AT_LOOK] = avoid_row_and_column}, {0}},
    {"directions_not_swapped", {[AT_SWIM] = leave_directions_behind}, {0, KEEPS_TABLE}},
    {"directions_from_1",
     {[AT_JUMP] = keep_directions_from_1},
     {0, WRAPS_DIRECTION, TURNS_IN_PLACE}},
    {"best_overwritten", {[AT_CHOICE] = take_farthest}, {0}},
    {"score_leaks", {[AT_RESTORE] = leak_score}, {0, GLOBAL_SCORE}},
    {"zero_without_move", {[AT_MEAL] = score_only_after_a_jump}, {0}},
};

const int MISTAKE_COUNT = sizeof MISTAKES / sizeof MISTAKES[0];

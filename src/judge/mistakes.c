/* Each mistake is a hook and a row of the table at the end. */
#include "judge/mistakes.h"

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

static int transposed(int cell) {
    return cell % TEENSHARK_SIDE * TEENSHARK_SIDE + cell / TEENSHARK_SIDE;
}

/* The slip is in the recursive call, and the callee eats. */
static void land_transposed(model_round *round) {
    if ((round->style & (SWIMS_APART | UNDOES_MEALS)) == 0) {
        round->shark = transposed(round->shark);
    }
}

/* The slip is in a call made after the meal: of the swim, or else of the search. */
static void pass_transposed(model_round *round) {
    if (round->style & SWIMS_APART) {
        round->avoided = transposed(round->shark);
    } else if (round->style & UNDOES_MEALS) {
        round->avoided = round->shark = transposed(round->shark);
    }
}

/* What backtracking restores */

static void restore_nothing(model_round *round) {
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
    {"clockwise",
     "Blocked fish turn clockwise. They must turn counter-clockwise, to direction + 1: check the "
     "sign of the turn.",
     {[AT_LOOK] = turn_clockwise},
     {0}},
    {"turn_not_kept",
     "A blocked fish moves in its new direction but keeps the old one. Store the direction after "
     "turning, before the swap.",
     {[AT_SWIM] = forget_turn},
     {0}},
    {"turn_not_kept_into_empty",
     "A fish that turns and enters an empty cell keeps its old direction. Store the new direction "
     "in that branch too, not only in the swap.",
     {[AT_SWIM] = forget_turn_into_empty},
     {0}},
    {"turns_accumulate",
     "A blocked fish tries d, d+1, d+3, d+6 and so on. Look for d = (d + i) % 8 in a loop: add i "
     "to the original direction, or add 1 each time.",
     {[AT_LOOK] = turn_further_each_time},
     {0}},
    {"empty_blocks",
     "Fish turn away from empty cells. Only the edge and the shark block a fish: check that an "
     "empty cell and the shark have different marks, and that the cell that the shark leaves is "
     "cleared.",
     {[AT_LOOK] = avoid_empty_cells},
     {0}},
    {"stops_at_empty",
     "The shark stops looking at the first empty cell. It may jump over empty cells: continue the "
     "loop there, and break only at the edge.",
     {[AT_CHOICE] = stop_at_empty_cell},
     {0}},
    {"range1",
     "The shark jumps only to the next cell. It may jump one, two or three cells: loop over the "
     "distance.",
     {[AT_CHOICE] = reach_one_cell},
     {0}},
    {"range2",
     "The shark jumps two cells at most. It may jump three: check the loop's upper bound.",
     {[AT_CHOICE] = reach_two_cells},
     {0}},
    {"greedy",
     "The shark always takes the biggest fish in reach. A smaller one can lead to more: try every "
     "target and keep the best total.",
     {[AT_CHOICE] = take_biggest},
     {0}},
    {"directions_shared",
     "Backtracking restores where the fish are but not which way they face, so turns leak into the "
     "next branch. Copy or restore the directions too, and look for a shallow copy of the rows, "
     "such as row[:], that shares the fish in them.",
     {[AT_RESTORE] = leak_directions},
     {0}},
    {"empty_line_unscored",
     "A game that ends with three empty cells ahead of the shark is never scored. Update the best "
     "score after every meal, not only when the shark's line leaves the grid.",
     {[AT_MEAL] = score_only_near_edge},
     {0}},
    {"crash_without_move",
     "The program crashes when the shark can't move after its first meal. Look for the maximum of "
     "an empty list, or a result that only a later move sets.",
     {[AT_CHOICE] = crash_if_stuck_at_once},
     {0}},
    {"board_shared",
     "All branches play on one board, so each starts from what the last one left. Look for a "
     "missing copy or restore, or a copy such as board[:] or clone() that shares the rows.",
     {[AT_RESTORE] = restore_nothing},
     {0, LISTS_TARGETS, LISTS_TARGETS | EMPTY_IS_MINUS_ONE, MARKS_SHARK}},
    {"cells_shared",
     "The board's copy is shallow: its rows are new but the fish in them are shared, so meals and "
     "turns leak into the next branch. Copy each fish too.",
     {[AT_RESTORE] = leak_fish},
     {0, LISTS_TARGETS, LISTS_TARGETS | EMPTY_IS_MINUS_ONE, KEEPS_TABLE | MARKS_SHARK}},
    {"one_backup",
     "One backup of the board serves every depth, so a deeper call overwrites it. Make the backup "
     "a local variable of the recursive function.",
     {[AT_RESTORE] = restore_newest_backup},
     {0, LISTS_TARGETS, LISTS_TARGETS | EMPTY_IS_MINUS_ONE, UNDOES_MEALS,
      UNDOES_MEALS | MARKS_SHARK | KEEPS_TABLE}},
    {"restore_rebinds",
     "After a branch the eaten fish is put back, but the swim is never undone. Look for board = "
     "backup, which only rebinds a local name: copy the cells back instead.",
     {[AT_RESTORE] = restore_nothing},
     {UNDOES_MEALS, UNDOES_MEALS | MARKS_SHARK, UNDOES_MEALS | KEEPS_TABLE,
      UNDOES_MEALS | MARKS_SHARK | KEEPS_TABLE}},
    {"stale_position",
     "A fish that enters an empty cell keeps its old entry in the table of positions. Update the "
     "table in that branch too, not only in the swap.",
     {[AT_SWIM] = forget_move_into_empty},
     {KEEPS_TABLE, KEEPS_TABLE | MARKS_SHARK, KEEPS_TABLE | MOVES_CELLS,
      KEEPS_TABLE | MARKS_SHARK | UNDOES_MEALS, KEEPS_TABLE | DEAD_OFF_TABLE}},
    {"wrong_cell_emptied",
     "A jump of two or three cells empties the cell just before the target, not the one that the "
     "shark left. Keep the shark's starting cell apart from the loop's cursor.",
     {[AT_MEAL] = empty_cell_before_target},
     {0, MARKS_SHARK, KEEPS_TABLE, KEEPS_TABLE | MARKS_SHARK}},
    {"first_fish_twice",
     "The first fish is counted twice. Add it before the search or inside it, not both.",
     {[AT_MEAL] = count_first_fish_again},
     {0}},
    {"first_fish_unscored",
     "The first fish is not counted. Start the score at the number of the fish in the top-left "
     "cell.",
     {[AT_MEAL] = skip_first_fish},
     {0}},
    {"shark_transposed",
     "The shark's row and column are swapped, so the fish avoid the wrong cell or the shark lands "
     "on it. Check the order of x and y wherever its cell is passed or compared.",
     {[AT_JUMP] = land_transposed, [AT_MEAL] = pass_transposed},
     {SWIMS_APART, UNDOES_MEALS, LISTS_TARGETS, LISTS_TARGETS | EMPTY_IS_MINUS_ONE,
      SWIMS_APART | READS_LATE}},
    {"fish_16_still",
     "Fish 16 never takes its own move. The loop over the fish must include 16: look for range(1, "
     "16) or i < 16.",
     {[AT_MEAL] = stop_at_fish_15},
     {0}},
    {"direction_8_index",
     "The program crashes when the first fish faces 8, which it uses as an index into eight "
     "directions. Subtract 1 from that direction too, or take it modulo 8.",
     {[AT_MEAL] = crash_if_first_faces_8},
     {0}},
};

const int MISTAKE_COUNT = sizeof MISTAKES / sizeof MISTAKES[0];

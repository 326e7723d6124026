#include "judge/mistakes.h"

const mistake MISTAKES[MISTAKE_COUNT] = {
    {"clockwise", "Blocked fish turn clockwise. They must turn counter-clockwise, to direction + "
                  "1: check the sign of the turn."},
    {"turn_not_kept", "A blocked fish moves in its new direction but keeps the old one. Store the "
                      "direction after turning, before the swap."},
    {"turn_not_kept_into_empty",
     "A fish that turns and enters an empty cell keeps its old direction. Store the new direction "
     "in that branch too, not only in the swap."},
    {"turns_accumulate", "A blocked fish tries d, d+1, d+3, d+6 and so on. Look for d = (d + i) % "
                         "8 in a loop: add i to the original direction, or add 1 each time."},
    {"empty_blocks", "Fish turn away from empty cells. Only the edge and the shark block a fish: "
                     "check that an empty cell and the shark have different marks."},
    {"stops_at_empty", "The shark stops looking at the first empty cell. It may jump over empty "
                       "cells: continue the loop there, and break only at the edge."},
    {"range1", "The shark jumps only to the next cell. It may jump one, two or three cells: loop "
               "over the distance."},
    {"range2",
     "The shark jumps two cells at most. It may jump three: check the loop's upper bound."},
    {"greedy", "The shark always takes the biggest fish in reach. A smaller one can lead to more: "
               "try every target and keep the best total."},
    {"directions_shared",
     "Backtracking restores where the fish are but not which way they face, so turns leak into the "
     "next branch. Copy or restore the directions too."},
    {"empty_line_unscored",
     "A game that ends with three empty cells ahead of the shark is never scored. Update the best "
     "score after every meal, not only when the shark's line leaves the grid."},
    {"crash_without_move",
     "The program crashes when the shark can't move after its first meal. Look for the maximum of "
     "an empty list, or a result that only a later move sets."},
    {"board_shared",
     "All branches play on one board, so each starts from what the last one left. Look for a "
     "missing copy, or one such as board[:] or clone() that shares the rows."},
    {"cells_shared", "The board's copy is shallow: its rows are new but the fish in them are "
                     "shared, so meals and turns leak into the next branch. Copy each fish too."},
    {"one_backup", "One backup of the board serves every depth, so a deeper call overwrites it. "
                   "Make the backup a local variable of the recursive function."},
    {"restore_rebinds",
     "After a branch the eaten fish is put back, but the swim is never undone. Look for board = "
     "backup, which only rebinds a local name: copy the cells back instead."},
    {"stale_position", "A fish that enters an empty cell keeps its old entry in the table of "
                       "positions. Update the table in that branch too, not only in the swap."},
    {"wrong_cell_emptied",
     "A jump of two or three cells empties the cell just before the target, not the one that the "
     "shark left. Keep the shark's starting cell apart from the loop's cursor."},
    {"first_fish_twice",
     "The first fish is counted twice. Add it before the search or inside it, not both."},
    {"first_fish_unscored", "The first fish is not counted. Start the score at the number of the "
                            "fish in the top-left cell."},
    {"shark_transposed", "Fish avoid the cell with the shark's row and column swapped. Check the "
                         "order of x and y where the shark's cell is passed or compared."},
    {"fish_16_still", "Fish 16 never takes its own move. The loop over the fish must include 16: "
                      "look for range(1, 16) or i < 16."},
    {"direction_8_index",
     "The program crashes when the first fish faces 8, which it uses as an index into eight "
     "directions. Subtract 1 from that direction too, or take it modulo 8."},
};

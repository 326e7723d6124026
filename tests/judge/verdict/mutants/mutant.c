#include "judge/verdict/mutants/mutant.h"

#include <teenshark/teenshark.h>

#include <assert.h>
#include <stddef.h>

enum {
    WHOLE = 0,
    BY_ROUND = 1 << IN_ROUND,
    BY_DIRECTION = 1 << IN_DIRECTION,
    BY_ALL = BY_ROUND | 1 << IN_CELL | BY_DIRECTION | 1 << IN_FISH
};

/* Mistakes of the judge's catalogue, written so that each can be narrowed to one place. */
static const kind CATALOGUE[] = {
    {CLOCKWISE, 0, BY_ALL, "fish that turn clockwise"},
    {TURN_NOT_KEPT, 0, BY_ALL, "fish that forget their turn"},
    {TURN_NOT_KEPT_INTO_EMPTY, 0, BY_ALL, "a turn forgotten on entering an empty cell"},
    {TURNS_ACCUMULATE, 0, BY_ALL, "turns that grow: d, d+1, d+3"},
    {EMPTY_BLOCKS, 0, BY_ALL, "fish that turn away from empty cells"},
    {STOPS_AT_GAPS, 1, BY_ALL, "a shark that stops at an empty cell"},
    {RANGE, 1, BY_ALL, "jumps of one cell at most"},
    {RANGE, 2, BY_ALL, "jumps of two cells at most"},
    {GREEDY, 0, BY_ALL, "always taking the biggest fish"},
    {DIRECTIONS_SHARED, 0, BY_ALL, "directions not restored on backtracking"},
    {ROOM_UNSCORED, 3, BY_DIRECTION, "no score when three empty cells lie ahead"},
    {NOTHING_RESTORED, 0, BY_ALL, "a board not restored on backtracking"},
    {CELLS_SHARED, 0, BY_ALL, "cells shared between branches"},
    {ONE_BACKUP, 0, BY_ALL, "one backup for all depths"},
    {STALE_AFTER_EMPTY, 0, BY_ALL, "a stale position after entering an empty cell"},
    {EMPTIES_WRONG_CELL, 0, BY_ALL, "a long jump that empties the wrong cell"},
    {SCORED_TIMES, 0, BY_ALL, "a meal not counted"},
    {SCORED_TIMES, 2, BY_ALL, "a meal counted twice"},
    {TRANSPOSED, 0, BY_ALL, "the shark's row and column swapped"},
    {STAYS, 0, BY_ALL, "a fish that never moves"},
};

static const kind OTHERS[] = {
    {FOUND_AGAIN, 0, BY_ALL, "a scan that finds and moves a fish again"},
    {TURNS_BY, 2, BY_ALL, "turns of 90 degrees"},
    {TURNS_BY, 4, BY_ALL, "fish that bounce back"},
    {TRIES_ONLY, 1, BY_ALL, "fish that never turn"},
    {TRIES_ONLY, 2, BY_ALL, "fish that try only 2 directions"},
    {TRIES_ONLY, 3, BY_ALL, "fish that try only 3 directions"},
    {TRIES_ONLY, 4, BY_ALL, "fish that try only 4 directions"},
    {TRIES_ONLY, 5, BY_ALL, "fish that try only 5 directions"},
    {TRIES_ONLY, 6, BY_ALL, "fish that try only 6 directions"},
    {STOPS_AT_8, 0, BY_ALL, "turns that don't wrap from 8 to 1"},
    {TURNS_FIRST, 0, BY_ALL, "fish that turn before they look"},
    {TURN_IS_MOVE, 0, BY_ALL, "fish that turn instead of moving"},
    {WAITS_AT_EMPTY, 0, BY_ALL, "fish that never enter empty cells"},
    {WAITS_AT_SHARK, 0, BY_ALL, "fish that wait when the shark is in the way"},
    {OLD_CELL_BLOCKS, 0, BY_ALL, "the shark's last cell staying blocked"},
    {START_BLOCKS, 0, BY_ALL, "the top-left cell staying blocked"},
    {SHARK_UNSEEN, 0, BY_ALL, "fish that swim into the shark"},
    {FISH_WRAPS, 0, BY_ALL, "fish that wrap to the next row"},
    {PARTNER_LOSES_MOVE, 0, BY_ALL, "a swapped fish losing its own move"},
    {PARTNER_TAKES_DIRECTION, 0, BY_ALL, "a swapped fish taking the mover's direction"},
    {PARTNER_STALE, 0, BY_ALL, "a stale position for a swapped fish"},
    {LEAVES_COPY, 0, BY_ALL, "a fish left behind on entering an empty cell"},
    {CELL_ORDER, 0, BY_ROUND, "fish moving in the order of cells"},
    {SWIMS_LATE, 0, BY_ALL, "a fish moving after the next one"},
    {GHOST_SWIMS, 0, BY_ALL, "eaten fish that still swim"},
    {EATEN_ENDS_ROUND, 0, BY_ALL, "a round that stops at an eaten fish"},
    {KEEPS_DIRECTION, 0, BY_ALL, "a shark that keeps its old direction"},
    {NOT_REMOVED, 0, BY_ALL, "an eaten fish left on the board"},
    {NO_SWIM, 0, BY_ALL, "a round in which no fish swims"},
    {RANGE, 0, BY_ALL, "a search that stops too soon"},
    {SKIPS_DISTANCE, 1, BY_ALL, "a shark that skips the next cell"},
    {SKIPS_DISTANCE, 2, BY_ALL, "jumps that grow: 1, then 3"},
    {STOPS_AT_GAPS, 2, BY_ALL, "a shark that can't pass two empty cells"},
    {NEAREST_ONLY, 0, BY_ALL, "trying only the nearest fish"},
    {FARTHEST_ONLY, 0, BY_ALL, "trying only the farthest fish"},
    {TWO_TARGETS, 0, BY_ALL, "trying only two of three fish"},
    {LANDS_ON_EMPTY, 0, BY_ALL, "a shark that lands on empty cells"},
    {SHARK_TURNS, 0, BY_ALL, "a shark that turns at the edge"},
    {TARGET_UNSEEN, 0, BY_ALL, "a target overlooked"},
    {NO_RETURN, 0, BY_ALL, "a shark that never returns to a cell"},
    {NO_RETURN_TO_START, 0, BY_DIRECTION, "a shark that never returns to the top left"},
    {LAST_UNSCORED, 0, BY_ALL, "the last meal not counted"},
    {ROOM_UNSCORED, 0, BY_DIRECTION, "no score when the shark faces the edge"},
    {ROOM_UNSCORED, 1, BY_DIRECTION, "no score when one empty cell lies ahead"},
    {ROOM_UNSCORED, 2, BY_DIRECTION, "no score when two empty cells lie ahead"},
    {PLACES_SHARED, 0, BY_ALL, "the table of positions not restored"},
    {SCORE_SHARED, 0, BY_ALL, "the score not restored on backtracking"},
    {LONGEST, 0, WHOLE, "taking the longest line for the best"},
    {BEAM, 2, WHOLE, "keeping only the 2 best lines of each round"},
    {BEAM, 5, WHOLE, "keeping only the 5 best lines of each round"},
    {BEAM, 10, WHOLE, "keeping only the 10 best lines of each round"},
    {BEAM, 16, WHOLE, "keeping only the 16 best lines of each round"},
    {BEAM, 20, WHOLE, "keeping only the 20 best lines of each round"},
    {LOOKAHEAD, 2, WHOLE, "looking only 2 meals ahead"},
    {LOOKAHEAD, 5, WHOLE, "looking only 5 meals ahead"},
    {LOOKAHEAD, 8, WHOLE, "looking only 8 meals ahead"},
    {LOOKAHEAD, 11, WHOLE, "looking only 11 meals ahead"},
    {DROPS_TRAILING, 1, WHOLE, "dropping a line that falls behind"},
    {DROPS_TRAILING, 20, WHOLE, "dropping a line that falls 20 behind"},
    {DROPS_TRAILING, 32, WHOLE, "dropping a line that falls 32 behind"},
    {DROPS_TRAILING, 42, WHOLE, "dropping a line that falls 42 behind"},
    {BOUND, 48, WHOLE, "a bound of 48 on what is left to eat"},
    {BOUND, 100, WHOLE, "a bound of 100 on what is left to eat"},
    {MEMO, KEY_EATEN, WHOLE, "a memo on the fish eaten"},
    {MEMO, KEY_EATEN | KEY_CELL, WHOLE, "a memo on the shark's cell and the fish eaten"},
    {MEMO, KEY_EATEN | KEY_FISH, WHOLE, "a memo on the fish eaten and the last of them"},
    {MEMO, KEY_EATEN | KEY_CELL | KEY_DIRECTION, WHOLE,
     "a memo on the shark's cell, its direction and the fish eaten"},
    {MEMO, KEY_CELL | KEY_DIRECTION | KEY_FISH, WHOLE, "a memo on the last meal"},
    {MEMO, KEY_CELL | KEY_DIRECTION | KEY_SCORE, WHOLE, "a memo on the shark and its score"},
    {MEMO_FARTHEST_FIRST, KEY_EATEN | KEY_CELL, WHOLE,
     "a memo on cell and fish eaten, farthest target first"},
    {POSITION_LIMIT, 100, WHOLE, "room for only 100 positions"},
    {MEMO, KEY_CELL | KEY_GAPS, WHOLE, "a memo on the shark's cell and the empty cells"},
    {MEMO, KEY_CELL | KEY_DIRECTION | KEY_GAPS, WHOLE, "a memo on the shark and the empty cells"},
    {ONE_BACKUP, 11, WHOLE, "backups that run out in a long game"},
    {BOUND_SHORT, 1, WHOLE, "a bound on what is left to eat that is 1 short"},
    {MEMO, KEY_CELL | KEY_DIRECTION | KEY_NUMBERS, WHOLE, "a memo without the fish's directions"},
    {POSITION_LIMIT, 240, WHOLE, "room for only 240 positions"},
};

/* These played no part in choosing the boards, so they measure the suite fairly. */
static const kind HELD_OUT[] = {
    {SWIMS_TWICE, 0, BY_ALL, "fish that move twice"},
    {CLOCKWISE_AT_SHARK, 0, BY_ALL, "fish that turn clockwise from the shark"},
    {SKIPS_1, 0, BY_ALL, "turns that wrap from 8 to 2"},
    {TURNS_AFTER, 0, BY_ALL, "fish that turn once more after moving"},
    {TURN_NOT_KEPT_ON_SWAP, 0, BY_ALL, "a turn forgotten on a swap"},
    {WAITS_AT_EDGE, 0, BY_ALL, "fish that wait at the edge"},
    {TRAIL_BLOCKS, 0, BY_ALL, "every cell of the shark's staying blocked"},
    {DIRECTIONS_STAY, 0, BY_ALL, "a swap of numbers but not directions"},
    {PARTNER_VANISHES, 0, BY_ALL, "a swapped fish overwritten"},
    {DESCENDING, 0, BY_ROUND, "fish moving in descending order"},
    {COUNTS_SURVIVORS, 0, BY_ALL, "moving only the numbers up to the count of fish left"},
    {MISREADS_DIRECTION, 0, BY_ALL, "the shark's direction off by one"},
    {EATS_ON_THE_WAY, 0, BY_ALL, "a jump that removes the fish it passes"},
    {SKIPS_SMALLEST, 0, BY_ALL, "never trying the smallest of several fish"},
    {SHARK_WRAPS, 0, BY_ALL, "a shark that wraps to the next row"},
    {MEAL_NOT_UNDONE, 0, BY_ALL, "a fish still marked as eaten after backtracking"},
    {BOUND_PER_FISH, 4, WHOLE, "a bound of 4 for each fish left"},
    {BOUND_PER_FISH, 8, WHOLE, "a bound of 8 for each fish left"},
};

/* Every fourth place is held out, starting at another one for each kind. */
static role role_of_place(int kind_index, int place) {
    return (kind_index + place) % 4 == 0 ? HELD_OUT_PLACE : CHOOSING;
}

static int add_kinds(mutant *mutants, int count, const kind *kinds, size_t size, role whole) {
    for (int i = 0; i < (int)(size / sizeof *kinds); i++) {
        assert(count + SCOPES * TEENSHARK_CELLS <= MAX_MUTANTS);
        mutants[count++] = (mutant){kinds[i], EVERYWHERE, 0, whole};
        for (scope narrow = IN_ROUND; narrow < SCOPES; narrow++) {
            int places = narrow == IN_DIRECTION ? TEENSHARK_DIRECTIONS : TEENSHARK_CELLS;
            for (int n = 0; (kinds[i].scopes >> narrow & 1) != 0 && n < places; n++) {
                mutants[count++] = (mutant){kinds[i], narrow, narrow == IN_CELL ? n : n + 1,
                                            whole == HELD_OUT_KIND ? whole : role_of_place(i, n)};
            }
        }
    }
    return count;
}

int list_mutants(mutant mutants[MAX_MUTANTS]) {
    int count = add_kinds(mutants, 0, CATALOGUE, sizeof CATALOGUE, CATALOGUED);
    count = add_kinds(mutants, count, OTHERS, sizeof OTHERS, CHOOSING);
    return add_kinds(mutants, count, HELD_OUT, sizeof HELD_OUT, HELD_OUT_KIND);
}

/* Wrong solvers. A mutant is one kind of fault, made everywhere or narrowed to one place. */
#ifndef TEENSHARK_TESTS_JUDGE_VERDICT_MUTANTS_MUTANT_H
#define TEENSHARK_TESTS_JUDGE_VERDICT_MUTANTS_MUTANT_H

#include <stdbool.h>

/* The table in mutant.c says what each one does. */
/* clang-format off */
typedef enum {
    NO_FAULT,
    /* swim.c: one fish's move */
    STAYS, SWIMS_TWICE, FOUND_AGAIN, CLOCKWISE, CLOCKWISE_AT_SHARK, TURNS_BY, TURNS_ACCUMULATE,
    TRIES_ONLY, STOPS_AT_8, SKIPS_1, TURNS_FIRST, TURNS_AFTER, TURN_IS_MOVE, TURN_NOT_KEPT,
    TURN_NOT_KEPT_INTO_EMPTY, TURN_NOT_KEPT_ON_SWAP, EMPTY_BLOCKS, WAITS_AT_EMPTY, WAITS_AT_SHARK,
    WAITS_AT_EDGE, OLD_CELL_BLOCKS, TRAIL_BLOCKS, START_BLOCKS, SHARK_UNSEEN, FISH_WRAPS,
    PARTNER_LOSES_MOVE, PARTNER_TAKES_DIRECTION, DIRECTIONS_STAY, PARTNER_VANISHES, PARTNER_STALE,
    STALE_AFTER_EMPTY, LEAVES_COPY,
    /* swim.c: whose turn it is */
    CELL_ORDER, DESCENDING, SWIMS_LATE, GHOST_SWIMS, EATEN_ENDS_ROUND, COUNTS_SURVIVORS,
    LAST_SWIM_FAULT = COUNTS_SURVIVORS,
    /* hunt.c: the meal */
    SCORED_TIMES, KEEPS_DIRECTION, MISREADS_DIRECTION, NOT_REMOVED, EMPTIES_WRONG_CELL,
    EATS_ON_THE_WAY, TRANSPOSED, NO_SWIM,
    /* hunt.c: the targets */
    RANGE, SKIPS_DISTANCE, STOPS_AT_GAPS, NEAREST_ONLY, FARTHEST_ONLY, TWO_TARGETS, GREEDY,
    SKIPS_SMALLEST, LANDS_ON_EMPTY, SHARK_TURNS, SHARK_WRAPS, TARGET_UNSEEN, NO_RETURN,
    NO_RETURN_TO_START,
    /* hunt.c: scoring and backtracking */
    LAST_UNSCORED, ROOM_UNSCORED, DIRECTIONS_SHARED, CELLS_SHARED,
    PLACES_SHARED, SCORE_SHARED, NOTHING_RESTORED, ONE_BACKUP, MEAL_NOT_UNDONE,
    /* shortcut.c: the right rules, but only a part of the tree */
    LONGEST, FIRST_SHORTCUT = LONGEST, BEAM, LOOKAHEAD, DROPS_TRAILING, BOUND, BOUND_PER_FISH,
    BOUND_SHORT, MEMO, MEMO_FARTHEST_FIRST, POSITION_LIMIT
} fault;
/* clang-format on */

/* What a memo's key is made of. */
enum {
    KEY_EATEN = 1,
    KEY_CELL = 2,
    KEY_DIRECTION = 4,
    KEY_FISH = 8,
    KEY_SCORE = 16,
    KEY_GAPS = 32,
    KEY_NUMBERS = 64
};

typedef enum { EVERYWHERE, IN_ROUND, IN_CELL, IN_DIRECTION, IN_FISH, SCOPES } scope;

typedef struct {
    fault fault;
    int amount;       /* the fault's parameter, if it has one */
    unsigned scopes;  /* a bit for each way to narrow it */
    const char *text; /* what it does, for a failed test to print */
} kind;

typedef enum {
    CATALOGUED, /* a mistake that the judge names, so several boards should show it */
    CHOOSING,
    HELD_OUT_PLACE, /* this kind guided the choice of boards, but not in this place */
    HELD_OUT_KIND
} role;

typedef struct {
    kind kind;
    scope scope;
    int place; /* the round, cell, direction or fish that it is narrowed to */
    role role;
} mutant;

enum { MAX_MUTANTS = 6000 };

/* Lists every mutant, held out or not, and returns their number. */
int list_mutants(mutant mutants[MAX_MUTANTS]);

#endif

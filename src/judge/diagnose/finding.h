/* The first wrong step, as three things that can be checked: the last right board, the step that
 * was due, and the change that the program made instead. */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_FINDING_H
#define TEENSHARK_JUDGE_DIAGNOSE_FINDING_H

#include "judge/diagnose/tree.h"

#include <stddef.h>

/* The step that was due. */
typedef enum {
    FINDING_NONE,
    FINDING_NO_GRIDS,
    FINDING_WRONG_SCORE,
    FINDING_MISSED_MOVE,
    FINDING_WRONG_BOARD, /* from here on, a wrong board was seen */
    FINDING_WRONG_START,
    FINDING_WRONG_MEAL,
    FINDING_WRONG_SWIM,
    FINDING_BAD_RESTORE,
    FINDING_ILLEGAL_MOVE
} finding_code;

/* What the log shows in its place. */
typedef enum {
    SEEN_BOARD,      /* a board, and not how it came about */
    SEEN_MEAL,       /* a board that fits a round's meal, and not the swim after it */
    SEEN_CHANGE,     /* a change of a cell or two, from `was` */
    SEEN_DIRECTION,  /* the right cells, and `fish` facing wrongly */
    SEEN_JUMP,       /* what the rules give if the shark goes to `cell` */
    SEEN_TRANSPOSED, /* the input, with its rows and columns exchanged */
    SEEN_OTHER_GAME, /* a board of the test `other_board` */
    SEEN_ALL_RIGHT,  /* no wrong board, and the best line to its end */
    SEEN_PART        /* no wrong board, but not all of the best line */
} seen_kind;

typedef struct {
    size_t grids;
    finding_code code;
    seen_kind seen;
    bool is_watched;
    bool is_later_branch;
    int meal_count;
    int meals[TEENSHARK_CELLS];
    int meals_done; /* how many of them come before the step that was due */

    teenshark_swim swim; /* that was due; its `fish` is 0 if the log doesn't show one */
    game_point swim_at;  /* just before it */
    int last_to_swim;    /* the fish before that one, or 0 */
    int fish;            /* that is at fault, or 0 */
    int cell;            /* where the shark went, or in a missed move should have gone */
    const char *other_board;

    bool has_before;
    teenshark_position before;
    bool has_expected;
    teenshark_position expected;
    picture was; /* the program's board before `got` */
    picture got;
    cell_set marked;    /* where `got` is wrong, or where the shark went */
    size_t log_line;    /* 0 if no board is at fault, and then there is no `got` */
    size_t source_line; /* or 0 */

    size_t unclear_line; /* with FINDING_NO_GRIDS: where a board has no clear start, or 0 */

    int answer;
    int64_t output;
} finding;

/* Whether a wrong board was seen. */
static inline bool is_wrong_step(const finding *found) {
    return found->code >= FINDING_WRONG_BOARD;
}

/* Whether the log leaves out how the wrong board came about. */
static inline bool skips_steps(const finding *found) {
    return found->seen == SEEN_BOARD || found->seen == SEEN_MEAL;
}

/* Such as "wrong_swim". Null for FINDING_NONE. */
const char *finding_name(finding_code code);

#endif

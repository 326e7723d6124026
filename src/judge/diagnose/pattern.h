/* From where to why: a trait that a program's first wrong steps share, and its right steps lack. */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_PATTERN_H
#define TEENSHARK_JUDGE_DIAGNOSE_PATTERN_H

#include "judge/diagnose/course.h"
#include "judge/diagnose/finding.h"

/* What may be true of the move that the rules call for. Of two traits that stand out equally, the
 * earlier is reported. */
typedef enum {
    TRAIT_NONE,
    TRAIT_LATER_BRANCH,
    TRAIT_AFTER_EATEN_FISH,
    TRAIT_BLOCKED_BY_SHARK,
    TRAIT_BLOCKED_BY_EDGE,
    TRAIT_TURNS_PAST_8,
    TRAIT_ENTERS_EMPTY,
    TRAIT_WAS_PUSHED,
    TRAIT_SECOND_SWIM,
    TRAIT_MANY_TURNS, /* from here on, a trait has a value */
    TRAIT_FISH,
    TRAIT_ROW,
    TRAIT_COL,
    TRAIT_DIRECTION,
    TRAIT_COUNT
} trait;

/* Of a step: for each trait, the values with which it holds. One that has no value holds with 0. */
typedef struct {
    uint32_t values[TRAIT_COUNT];
} step_traits;

typedef struct {
    int steps;
    int with[TRAIT_COUNT][TEENSHARK_CELLS + 1];
} trait_tally;

typedef struct {
    trait_tally wrong;
    trait_tally right;
} step_tallies;

typedef struct {
    trait code;
    int value;
    int wrong;
    int of_wrong;
    int right;
    int of_right;
} fault_pattern;

/* Counts a run's wrong step, and the right swims before it. Returns the wrong step's traits. */
step_traits tally_run(step_tallies *tallies, const course *run, const finding *found);

/* Its code is TRAIT_NONE if no trait stands out. */
fault_pattern find_pattern(const step_tallies *tallies);

/* Such as "turns_past_8". */
const char *trait_name(trait code);

static inline bool trait_has_value(trait code) {
    return code >= TRAIT_MANY_TURNS;
}

#endif

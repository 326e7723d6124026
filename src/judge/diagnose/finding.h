/* The first thing that a program did wrong. */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_FINDING_H
#define TEENSHARK_JUDGE_DIAGNOSE_FINDING_H

#include <teenshark/teenshark.h>

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    FINDING_NONE,
    FINDING_NO_GRIDS,
    FINDING_WRONG_START,
    FINDING_WRONG_MEAL,
    FINDING_WRONG_SWIM,
    FINDING_BAD_RESTORE,
    FINDING_ILLEGAL_MOVE,
    FINDING_MISSED_MOVE,
    FINDING_WRONG_SCORE
} finding_code;

enum { NO_CELL = -1 };

/* What a program did with a fish, beside what it should have done. */
typedef struct {
    teenshark_swim right; /* its `fish` is 0 if the log doesn't show which went wrong */
    int went_to;          /* or NO_CELL if the fish vanished */
    int faced;            /* or 0 if the log doesn't show it */
} wrong_swim;

typedef struct {
    size_t grids;
    finding_code code;
    int meal_count;
    int meals[TEENSHARK_CELLS];
    int cell;          /* where the shark went in an illegal move, or should in a missed one */
    bool ate_nothing;  /* an illegal move was to a cell with no fish, so it adds no meal */
    bool may_be_later; /* the log leaves out rounds in which the fault may lie */
    wrong_swim swim;
    size_t log_line;    /* 0 if no grid is at fault, and then there is no `got` */
    size_t source_line; /* 0; a caller that knows it may set it */
    bool has_expected;
    teenshark_position expected;
    teenshark_cell got[TEENSHARK_CELLS]; /* a direction is 0 if it wasn't printed */
    int answer;
    int64_t output;
} finding;

#endif

/* Which fish went wrong first. One wrong move pushes other fish about, so a board after the swim
 * doesn't show it directly. This looks for the fewest wrong moves that lead to that board. */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_SWIM_H
#define TEENSHARK_JUDGE_DIAGNOSE_SWIM_H

#include "judge/diagnose/tree.h"

typedef struct {
    int slips;        /* the wrong moves; 0 if no few explain the board */
    int step;         /* how many fish had swum when the board was printed */
    wrong_swim first; /* no fish, if two explanations are as good and blame different ones */
} swim_account;

typedef struct {
    int first_step; /* the round is known to be right up to here */
    int most_slips; /* the work grows steeply with this */
    bool may_end_early;
    long *moves_left; /* to try; nothing is explained once they run out */
} swim_limits;

/* A fish that the board lacks may be anywhere. */
swim_account explain_swim(const picture *board, const game_round *round, swim_limits limits);

/* Moves a fish rightly on a board that may be wrong, if it is there. */
void swim_by_rule(moment *now, int fish, int shark);

/* Whether each living fish of the moment is in the same cell of the picture. */
bool has_fish_of(const picture *board, const moment *now);

#endif

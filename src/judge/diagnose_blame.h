/* Names the step that led to a wrong board, given what the whole log shows to have gone right. */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_BLAME_H
#define TEENSHARK_JUDGE_DIAGNOSE_BLAME_H

#include "judge/diagnose_grids.h"

#define NEVER SIZE_MAX

typedef struct {
    size_t first_seen; /* the index of the first board of this round or of one after it, or NEVER */
    bool finished;     /* some board shows its end, or a round after it */
    int facing_right;  /* the last step that was shown with the right directions, or -1 */
} round_record;

typedef struct {
    const printed_log *log;
    game_tree tree;
    sightings seen;
    round_record *records; /* one for each round */
    bool shows_ends;       /* some board shows the end of a round */
    bool shows_middles;    /* some board shows an earlier moment of one */
} evidence;

/* Sets the meals, up to and including that round's. */
void set_meals(finding *found, const game_tree *tree, int round);

/* For a board that no right game has. Returns false if no step that the log leaves in doubt
 * explains it, and so it is best taken for something other than the board. Sets `certain` if a
 * replay of the wrong step gives exactly that board. */
bool blame_stray(const evidence *all, size_t index, finding *found, bool *certain);

/* For a board whose fish are in the right cells, and of which `fish` is the first to face wrongly.
 */
void blame_direction(const evidence *all, size_t index, int fish, finding *found);

#endif

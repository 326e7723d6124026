/* Names the step that led to a wrong board, given what the whole log shows to have gone right. */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_BLAME_H
#define TEENSHARK_JUDGE_DIAGNOSE_BLAME_H

#include "judge/diagnose/evidence.h"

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

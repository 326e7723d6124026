/* Finds the boards among a log's rows. */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_GRIDS_H
#define TEENSHARK_JUDGE_DIAGNOSE_GRIDS_H

#include "judge/diagnose/printed_log.h"
#include "judge/diagnose/tree.h"

typedef struct {
    picture board;
    const log_row *row; /* its first */
    bool is_right;      /* some moment of the tree has the fish in these cells */
    bool is_half_swap;  /* or else, it lies between two moments that follow one another */
} sighting;

typedef struct {
    sighting *boards; /* in the log's order; to be freed */
    size_t count;
    bool is_watched;
    bool is_whole;         /* no boards are left out, by a watcher or for the limit on work */
    uint32_t unclear_line; /* where reading stopped at a board that has no clear start, or 0 */
} sightings;

/* Stops after about `most_work` comparisons of a board with a moment. Returns false for lack of
 * memory. */
bool find_boards(sightings *found, printed_log *log, const game_tree *tree, long most_work);

#endif

/* Finds the boards among a log's rows, and the moment of the game that each one shows. */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_GRIDS_H
#define TEENSHARK_JUDGE_DIAGNOSE_GRIDS_H

#include "judge/diagnose/printed_log.h"
#include "judge/diagnose/tree.h"

enum { CELLS_IN_A_WRITE = TEENSHARK_SIDE }; /* a copy or a restore may write a whole row at once */

typedef struct {
    picture board;
    uint32_t row; /* its first in the log */
    int round;    /* NO_ROUND if no right game has the fish so: the board is a stray */
    uint8_t step;
    bool mid_swap; /* the two cells that change after `step` are neither as before nor after */
    uint8_t field; /* of a cell, that has the fish */
    bool is_noise; /* a stray that is taken for something else in the shape of a board */
} sighting;

typedef struct {
    sighting *boards; /* in the log's order; to be freed */
    size_t count;
    bool by_columns;   /* the log has a column of the board on each line */
    size_t uncompared; /* further boards, after the limit on work was reached */
} sightings;

bool find_boards(sightings *found, const printed_log *log, const game_tree *tree);

#endif

/* Tests of a wrong board: play a round with one thing changed, and see if that gives the board. A
 * board has so many arrangements that an exact match is no accident. */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_REPLAY_H
#define TEENSHARK_JUDGE_DIAGNOSE_REPLAY_H

#include "judge/diagnose/evidence.h"
#include "judge/diagnose/swim.h"

/* A wrong board, in its place in the log. */
typedef struct {
    const evidence *all;
    size_t index;
    size_t end;           /* it and the boards before this one may all be of one round */
    const sighting *seen; /* the one at `index` */
    const sighting *last; /* the last right one before it, or the start */
    fish_set shown;
    long moves_left; /* for `explain_swim` */
} suspect_board;

suspect_board suspect_at(const evidence *all, size_t index);

/* The input was read with its rows and columns exchanged. */
bool replays_transposed(const suspect_board *wrong);

/* The program is putting back, cell by cell, the board at the end of this earlier round. */
bool replays_restore(const suspect_board *wrong, const game_round *round);

/* The shark made this jump, which the rules don't allow. */
bool replays_jump(const suspect_board *wrong, int from, const game_round *jump);

/* The meal took another fish too, or left the prey alive. */
bool replays_bad_meal(suspect_board *wrong, const game_round *round);

/* The fish still faced as they did at the end of the branch before. */
bool replays_stale_directions(const suspect_board *wrong, const game_round *round);

/* These fish, which other branches ate, were never put back. */
bool replays_without(const suspect_board *wrong, const game_round *round, fish_set gone);

/* Some of the fish that other branches ate are back on the board, but no longer swim. */
bool replays_still_eaten(const suspect_board *wrong, const game_round *round, fish_set revived);

/* Up to that many fish swam wrongly, and the rest of the round was right. */
bool replays_slips(suspect_board *wrong, const game_round *round, int most_slips);

/* The board is one swap away from the last right one, in a round that is never shown to end. */
bool is_one_swap_on(const suspect_board *wrong);

/* That swap, once it is complete, is one fish's wrong move to a neighbouring cell. */
bool replays_next_swap(suspect_board *wrong);

/* The last of the first `step` fish swam once more, as when a scan of the grid meets it again. */
bool replays_second_swim(const suspect_board *wrong, const game_round *round, int step);

/* The fewest wrong moves after `step` that give the board. */
swim_account account_for(suspect_board *wrong, const game_round *round, int step);

#endif

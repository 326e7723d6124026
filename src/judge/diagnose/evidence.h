/* What a whole log shows a program to have done rightly. */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_EVIDENCE_H
#define TEENSHARK_JUDGE_DIAGNOSE_EVIDENCE_H

#include "judge/diagnose/grids.h"

#define NEVER SIZE_MAX

typedef struct {
    size_t first_seen; /* the index of the first board of this round or of one after it, or NEVER */
    bool end_is_shown;
    bool is_finished; /* its end is shown, or a round after it */
    int facing_right; /* the last step that is shown with the right directions, or -1 */
} round_record;

typedef struct {
    const printed_log *log;
    game_tree tree;
    sightings seen;
    size_t grids;          /* recognised, whether or not they are in `seen` */
    round_record *records; /* one for each round */
    bool shows_meals;      /* some board is from before a round's first swim */
    bool shows_swims;      /* some board is from between two swims */
    bool shows_ends;       /* some board is from after a round's last swim */
    bool is_noisy; /* some stray stands where nothing is missing, so others may mean nothing */
} evidence;

/* Returns false for lack of memory. Free the evidence either way. */
bool gather_evidence(evidence *all, const teenshark_position *board, const printed_log *log);
void free_evidence(evidence *all);

static inline const game_round *round_of(const evidence *all, int index) {
    return &all->tree.rounds[index];
}

static inline bool is_reached(const evidence *all, int round) {
    return round == START || all->records[round].first_seen != NEVER;
}

/* Whether the program gets to where the round starts, and is never seen to finish it. */
static inline bool is_in_doubt(const evidence *all, int round) {
    return !all->records[round].is_finished &&
           all->records[round_of(all, round)->parent].is_finished;
}

/* Whether a stray is the input, read wrongly. */
bool is_misread(const evidence *all, const picture *board);

/* Whether another move from the same position was tried before the board with that index. */
bool is_later_branch(const evidence *all, int round, size_t index);

/* The fish that some branch had eaten before the board with that index. */
fish_set eaten_before(const evidence *all, size_t index);

/* The step of a round that a wrong board is most like, of those at which the log prints. */
int nearest_step(const evidence *all, const picture *board, const game_round *round);

#endif

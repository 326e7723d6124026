/* Follows a log's boards through the game tree, up to the first that no right game has. */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_COURSE_H
#define TEENSHARK_JUDGE_DIAGNOSE_COURSE_H

#include "judge/diagnose/grids.h"

enum { NO_STEP = -1 };

/* What the log shows of one moment. */
typedef struct {
    const sighting *first; /* null if no board is of this moment and no other */
    const sighting *last;  /* of those that follow the first directly */
    bool is_on_way_back;   /* a later moment was shown before it */
    fish_set faced_rightly;
    fish_set faced_wrongly;
} moment_record;

typedef struct {
    int reached;          /* the program got this many swims right, or NO_STEP */
    bool may_be_shown;    /* some board fits it, though it may fit another round too */
    bool is_later_branch; /* it, or a round that leads to it, was begun after a sibling */
    moment_record moments[TEENSHARK_CELLS];
} round_record;

typedef struct {
    const game_tree *tree;
    const sightings *seen;
    round_record *records;      /* one for each round; to be freed */
    const sighting *last_right; /* or null */
    game_point at;              /* of that board, or the start */
    bool is_in_doubt;           /* later boards were right too, but fit more than one round */
    const sighting *wrong;      /* the first wrong board, or null */
} course;

/* Returns false for lack of memory. */
bool follow_course(course *run, const game_tree *tree, const sightings *seen);

static inline const game_round *round_of(const course *run, int round) {
    return &run->tree->rounds[round];
}

static inline int parent_of(const course *run, int round) {
    return round_of(run, round)->parent;
}

static inline bool is_begun(const course *run, int round) {
    return run->records[round].reached != NO_STEP;
}

static inline bool is_finished(const course *run, int round) {
    return run->records[round].reached == last_step(round_of(run, round));
}

static inline const sighting *end_of_log(const course *run) {
    return run->seen->boards + run->seen->count;
}

/* Passes over a watcher's wrong boards from `seen` on, as long as each write puts back what a cell
 * had on the way to the present round. Returns the next board, or the end of the log. */
const sighting *end_of_restore(const course *run, const sighting *seen);

/* Whether the round is, or would be if it were begun now, in a branch that comes after another. */
bool is_later_branch(const course *run, int round);

#endif

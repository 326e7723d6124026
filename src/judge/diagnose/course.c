/* A board may fit several moments: two fish swap and swap back, or eaten fish keep their numbers,
 * so that two branches look alike at first. All that fit are kept until a later board decides. */
#include "judge/diagnose/course.h"

#include <stdlib.h>

enum { MAX_FITS = 8 };

typedef struct {
    int count;
    game_point points[MAX_FITS];
} fits;

static void add_fit(fits *found, int round, int step) {
    for (int i = 0; i < found->count; i++) {
        if (found->points[i].round == round) {
            return;
        }
    }
    if (step != NO_STEP && found->count < MAX_FITS) {
        found->points[found->count++] = (game_point){round, step};
    }
}

/* Of the steps from `next` on that the board shows: that one, or else the last, or else any. */
static int step_shown(const picture *board, const game_round *round, int next) {
    int last = last_step(round);
    if (next > last || (round->alive & ~fish_in(board)) != 0) {
        return NO_STEP;
    }
    if (!shows(board, round, next) && shows(board, round, last)) {
        return last;
    }
    for (int step = next; step <= last; step++) {
        if (shows(board, round, step)) {
            return step;
        }
    }
    return NO_STEP;
}

/* The moments that come on from the ones before: in the same round, or in the next. */
static fits fits_going_on(const course *run, const fits *before, const picture *board) {
    fits found = {0};
    for (const game_point *at = before->points; at < before->points + before->count; at++) {
        const game_round *round = round_of(run, at->round);
        add_fit(&found, at->round, step_shown(board, round, at->step + 1));
        if (at->step < last_step(round)) {
            continue;
        }
        for (int next = at->round + 1; next < run->tree->count; next++) {
            if (parent_of(run, next) == at->round && !is_finished(run, next)) {
                add_fit(&found, next, step_shown(board, round_of(run, next), 0));
            }
        }
    }
    return found;
}

/* The program has gone back, or on to another branch, or its log leaves out rounds. */
static fits fits_anywhere(const course *run, const picture *board) {
    fits old = {0};
    fits next = {0};
    fits any = {0};
    for (int round = START; round < run->tree->count; round++) {
        int step = step_shown(board, round_of(run, round), 0);
        if (step <= run->records[round].reached) {
            add_fit(&old, round, step);
        } else if (is_begun(run, parent_of(run, round))) {
            add_fit(&next, round, step);
        } else {
            add_fit(&any, round, step);
        }
    }
    if (old.count > 0) {
        return old;
    }
    return next.count > 0 ? next : any;
}

static void leave_in_doubt(course *run, const fits *undecided) {
    for (int i = 0; i < undecided->count; i++) {
        run->records[undecided->points[i].round].may_be_shown = true;
    }
}

static fits fits_next(course *run, const fits *before, const picture *board) {
    fits same = {0};
    for (const game_point *at = before->points; at < before->points + before->count; at++) {
        if (shows(board, round_of(run, at->round), at->step)) {
            add_fit(&same, at->round, at->step);
        }
    }
    if (same.count > 0) {
        return same;
    }
    fits later = fits_going_on(run, before, board);
    if (later.count > 0) {
        return later;
    }
    leave_in_doubt(run, before);
    return fits_anywhere(run, board);
}

bool is_later_branch(const course *run, int round) {
    if (is_begun(run, round)) {
        return run->records[round].is_later_branch;
    }
    int parent = parent_of(run, round);
    for (int other = parent + 1; other < run->tree->count; other++) {
        if (parent_of(run, other) == parent && is_begun(run, other)) {
            return true;
        }
    }
    return is_later_branch(run, parent);
}

/* To be at a moment, the program has played every round that leads to it. */
static void reach(course *run, game_point at) {
    round_record *record = &run->records[at.round];
    if (!is_begun(run, at.round)) {
        int parent = parent_of(run, at.round);
        reach(run, (game_point){parent, last_step(round_of(run, parent))});
        record->is_later_branch = is_later_branch(run, at.round);
    }
    record->may_be_shown = true;
    if (at.step > record->reached) {
        record->reached = at.step;
    }
}

/* The fish whose direction a program may be writing at a point: the next to swim, which may be in
 * mid-turn, and at the start the first prey. */
static fish_set fish_in_hand(const course *run, game_point at) {
    const teenshark_round *play = &round_of(run, at.round)->play;
    if (at.round == START) {
        play = &round_of(run, FIRST_ROUND)->play;
        return only(play->eaten.fish) | only(play->swims[0].fish);
    }
    return at.step < play->swim_count ? only(play->swims[at.step].fish) : 0;
}

static void record_board(course *run, game_point at, const sighting *seen) {
    moment_record *record = &run->records[at.round].moments[at.step];
    if (record->first == NULL) {
        record->first = seen;
        record->is_on_way_back = at.round != START && at.step <= run->records[at.round].reached;
    }
    if (record->first == seen || record->last + 1 == seen) {
        record->last = seen;
    }
    const moment *right = &round_of(run, at.round)->moments[at.step];
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        teenshark_cell fish = right->cells[cell];
        int shown = seen->board.cells[cell].direction;
        if (fish.direction == 0 || shown == 0) {
            continue;
        }
        if (shown == fish.direction) {
            record->faced_rightly |= only(fish.fish);
        } else if (!record->is_on_way_back && at.step >= run->records[at.round].reached) {
            record->faced_wrongly |= only(fish.fish) & ~fish_in_hand(run, at);
        }
    }
    reach(run, at);
    run->at = at;
    run->last_right = seen;
}

/* A wrong swim may put the fish back as they were a moment ago. That is no undoing of the round,
 * since the round isn't over. */
static void rewind_false_return(course *run) {
    const round_record *record = &run->records[run->at.round];
    const sighting *furthest = record->moments[record->reached].last;
    if (furthest == NULL || is_finished(run, run->at.round) || run->at.step == record->reached) {
        return;
    }
    run->at.step = record->reached;
    run->last_right = furthest;
    run->wrong = run->last_right + 1;
}

/* A program that prints on its way back shows a right round after the wrong ones that follow it. */
static void reach_round_printed_later(course *run) {
    const sighting *next = run->wrong;
    while (!next->is_right && next + 1 < end_of_log(run)) {
        next++;
    }
    fits later = fits_anywhere(run, &next->board);
    bool has_more_fish = (fish_in(&run->wrong->board) & ~fish_in(&next->board)) == 0 &&
                         fish_in(&run->wrong->board) != fish_in(&next->board);
    if (later.count == 1 && has_more_fish && !run->seen->is_watched) {
        reach(run, later.points[0]);
    }
}

/* Whether each changed cell now has what it had before some round on the way to the present one. */
static bool is_going_back(const course *run, const picture *was, const picture *board) {
    cell_set changed = changes_between(was, board);
    for (int at = run->at.round; at != START; at = parent_of(run, at)) {
        const game_round *round = round_of(run, at);
        changed &= cells_wrong(board, round, 0) & changes_between(board, &round->moments[0]);
    }
    return changed == 0;
}

const sighting *end_of_restore(const course *run, const sighting *seen) {
    bool may_restore =
        run->seen->is_watched && run->last_right != NULL && is_finished(run, run->at.round);
    while (may_restore && seen < end_of_log(run) && !seen->is_right &&
           is_going_back(run, &seen[-1].board, &seen->board)) {
        seen++;
    }
    return seen;
}

bool follow_course(course *run, const game_tree *tree, const sightings *seen) {
    *run = (course){tree, seen, .at = {START, 0}};
    run->records = calloc((size_t)tree->count, sizeof *run->records);
    if (run->records == NULL) {
        return false;
    }
    for (int round = FIRST_ROUND; round < tree->count; round++) {
        run->records[round].reached = NO_STEP;
    }
    fits now = {1, {{START, 0}}};
    for (const sighting *next = seen->boards; next < end_of_log(run); next++) {
        const sighting *restored = end_of_restore(run, next);
        if (restored == end_of_log(run)) {
            break;
        }
        if (restored->is_right) {
            next = restored;
        } else {
            run->wrong = next;
            rewind_false_return(run);
            reach_round_printed_later(run);
            break;
        }
        now = fits_next(run, &now, &next->board);
        run->is_in_doubt = now.count > 1;
        /* The shark's cell may hold anything, so a restore that lacks one write fits a meal. */
        bool may_be_restore = now.points[0].step == 0 && doubles_in(&next->board) != 0;
        if (now.count == 1 && !may_be_restore) {
            record_board(run, now.points[0], next);
        }
    }
    leave_in_doubt(run, &now);
    return true;
}

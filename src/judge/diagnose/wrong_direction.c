/* Boards with the right cells, on which a fish faces wrongly. A program may write a direction a
 * little before or after the fish, or keep a stale copy. So a direction is wrong only if that
 * moment is never shown with the right one, and nothing later in the log belies it. */
#include "judge/diagnose/describe.h"

#include "judge/verdict/model.h"

static const moment_record *record_at(const course *run, game_point at) {
    return &run->records[at.round].moments[at.step];
}

static int cell_swum_to(const game_round *round, int from, int direction) {
    for (int turned = direction - 1;; turned = (turned + 1) % TEENSHARK_DIRECTIONS) {
        int to = model_neighbour(from, turned);
        if (to != MODEL_OFF_GRID && to != shark_of(round)) {
            return to;
        }
    }
}

/* Whether the fish is seen to face rightly before its next swim, or to swim where it couldn't have
 * if it faced that way. */
static bool is_belied(const course *run, game_point at, int fish, int direction) {
    const game_round *round = round_of(run, at.round);
    for (; at.step <= run->records[at.round].reached; at.step++) {
        if ((record_at(run, at)->faced_rightly & only(fish)) != 0) {
            return true;
        }
        if (at.step < last_step(round) && round->play.swims[at.step].fish == fish) {
            const teenshark_swim *swim = &round->play.swims[at.step];
            return at.step < run->records[at.round].reached &&
                   cell_swum_to(round, swim->from, direction) != swim->to;
        }
    }
    for (int next = at.round + 1; next < run->tree->count; next++) {
        if (parent_of(run, next) == at.round &&
            is_belied(run, (game_point){next, 0}, fish, direction)) {
            return true;
        }
    }
    return false;
}

/* The lowest fish that faces wrongly at a point, or 0. */
static int fish_facing_wrongly(const course *run, game_point at) {
    const moment_record *record = record_at(run, at);
    const sightings *seen = run->seen;
    bool may_be_torn = record->last == &seen->boards[seen->count - 1] && run->is_watched;
    fish_set suspects = may_be_torn ? 0 : record->faced_wrongly & ~record->faced_rightly;
    for (; suspects != 0; suspects &= suspects - 1) {
        int fish = lowest_of(suspects);
        int direction = direction_of(&record->first->board, fish);
        if (direction != 0 && !is_belied(run, at, fish, direction)) {
            return fish;
        }
    }
    return 0;
}

/* The latest moment on the way to a point that the log shows, if there is one. */
static bool find_shown_before(const course *run, game_point *at) {
    while (at->round != START) {
        at->step--;
        if (at->step < 0) {
            *at = end_of(run, parent_of(run, at->round));
        }
        if (record_at(run, *at)->first != NULL) {
            return true;
        }
    }
    return false;
}

static void describe_direction(finding *found, const course *run, game_point at, int fish) {
    game_point before = at;
    bool has_before = find_shown_before(run, &before);
    bool follows_directly = has_before && before.round == at.round && before.step == at.step - 1;
    bool has_swum = at.step > 0 && fish <= round_of(run, at.round)->play.swims[at.step - 1].fish;
    bool may_be_restore = is_later_branch(run, at.round) && before.round != at.round;
    if (at.round == START) {
        set_step(found, run, FINDING_WRONG_START, START);
    } else if (follows_directly) {
        set_swim(found, run, before);
    } else if (may_be_restore) {
        set_step(found, run, has_swum ? FINDING_WRONG_BOARD : FINDING_BAD_RESTORE, at.round);
    } else {
        set_step(found, run, at.step == 0 ? FINDING_WRONG_MEAL : FINDING_WRONG_SWIM, at.round);
    }
    if (has_before) {
        set_before(found, run, before);
    }
    found->seen = SEEN_DIRECTION;
    found->fish = fish;
    set_got(found, record_at(run, at)->first);
    set_expected(found, run, at);
}

bool describe_wrong_direction(finding *found, const course *run, bool only_after_swims) {
    game_point earliest = {NO_ROUND, NO_STEP};
    for (game_point at = {START, 0}; at.round < run->tree->count; at.round++) {
        at.step = only_after_swims ? end_of(run, at.round).step : 0;
        for (; at.step <= run->records[at.round].reached; at.step++) {
            const sighting *first = record_at(run, at)->first;
            bool is_earlier = first != NULL && (earliest.round == NO_ROUND ||
                                                first < record_at(run, earliest)->first);
            if (is_earlier && fish_facing_wrongly(run, at) != 0) {
                earliest = at;
            }
        }
    }
    if (earliest.round == NO_ROUND) {
        return false;
    }
    describe_direction(found, run, earliest, fish_facing_wrongly(run, earliest));
    return true;
}

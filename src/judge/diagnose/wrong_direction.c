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

/* What the rest of the log says of a fish that was seen to face that way. */
typedef enum {
    SEQUEL_NONE,
    SEQUEL_MENDED, /* it is seen to face rightly before its next swim */
    SEQUEL_BELIED  /* it swims where it couldn't have, so the program goes by another direction */
} sequel;

static sequel sequel_of(const course *run, game_point at, int fish, int direction) {
    const game_round *round = round_of(run, at.round);
    for (; at.step <= run->records[at.round].reached; at.step++) {
        if ((record_at(run, at)->faced_rightly & only(fish)) != 0) {
            return SEQUEL_MENDED;
        }
        if (at.step < last_step(round) && round->play.swims[at.step].fish == fish) {
            const teenshark_swim *swim = &round->play.swims[at.step];
            bool has_swum = at.step < run->records[at.round].reached;
            bool went_elsewhere = cell_swum_to(round, swim->from, direction) != swim->to;
            return has_swum && went_elsewhere ? SEQUEL_BELIED : SEQUEL_NONE;
        }
    }
    sequel found = SEQUEL_NONE;
    for (int next = at.round + 1; next < run->tree->count && found == SEQUEL_NONE; next++) {
        if (parent_of(run, next) == at.round) {
            found = sequel_of(run, (game_point){next, 0}, fish, direction);
        }
    }
    return found;
}

static int count_facing_wrongly(const picture *board, const moment *right) {
    int count = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        int direction = right->cells[cell].direction;
        count += direction != 0 && board->cells[cell].direction != direction;
    }
    return count;
}

/* Late in a game, two lines may have the fish in the same cells. */
static bool is_right_elsewhere(const course *run, const picture *board) {
    for (const game_round *round = run->tree->rounds; round < round_of(run, run->tree->count);
         round++) {
        for (int step = 0; step <= last_step(round); step++) {
            if (shows(board, round, step) &&
                count_facing_wrongly(board, &round->moments[step]) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* Of the boards that show a point, the one on which the program has done writing directions. */
static const sighting *settled_at(const course *run, game_point at) {
    const moment_record *record = record_at(run, at);
    const moment *right = &round_of(run, at.round)->moments[at.step];
    const sighting *best = record->last;
    for (const sighting *seen = record->last; seen-- > record->first;) {
        if (count_facing_wrongly(&seen->board, right) < count_facing_wrongly(&best->board, right)) {
            best = seen;
        }
    }
    return best;
}

/* The lowest fish that faces wrongly at a point, or 0. */
static int fish_facing_wrongly(const course *run, game_point at) {
    const moment_record *record = record_at(run, at);
    const sightings *seen = run->seen;
    fish_set suspects = record->faced_wrongly & ~record->faced_rightly;
    bool may_be_torn = run->seen->is_watched && record->last == &seen->boards[seen->count - 1];
    /* Undoing a swim may look like the first swim of another branch. */
    bool may_be_undoing =
        run->seen->is_watched && at.step == 1 && run->records[at.round].reached == 1;
    /* And a fish that turns but stays leaves the board as it was at the start. */
    bool may_have_swum = !run->seen->is_watched && at.round == START && size_of(suspects) == 1;
    if (may_be_torn || may_be_undoing || may_have_swum) {
        return 0;
    }
    for (; suspects != 0; suspects &= suspects - 1) {
        int fish = lowest_of(suspects);
        int direction = direction_of(&settled_at(run, at)->board, fish);
        if (direction != 0 && sequel_of(run, at, fish, direction) == SEQUEL_NONE) {
            return is_right_elsewhere(run, &settled_at(run, at)->board) ? 0 : fish;
        }
    }
    return 0;
}

/* Whether the log's directions are a copy that the program doesn't keep up or go by. */
static bool are_directions_stale(const course *run) {
    for (int round = FIRST_ROUND; round < run->tree->count; round++) {
        game_point end = end_of(run, round);
        const moment_record *record = record_at(run, end);
        fish_set suspects = record->faced_wrongly & ~record->faced_rightly;
        for (; suspects != 0; suspects &= suspects - 1) {
            int fish = lowest_of(suspects);
            int direction = direction_of(&settled_at(run, end)->board, fish);
            if (direction != 0 && sequel_of(run, end, fish, direction) == SEQUEL_BELIED) {
                return true;
            }
        }
    }
    return false;
}

/* A watcher may pair a grid with directions that the program doesn't go by. They are believed only
 * if the program later goes astray where they would make it: in a round, at a fish that faces
 * wrongly. */
static bool are_directions_borne_out(const course *run) {
    if (run->wrong == NULL || run->last_right == NULL) {
        return false;
    }
    if (is_finished(run, run->at.round)) {
        return true;
    }
    const game_round *round = round_of(run, run->at.round);
    const teenshark_swim *due = &round->play.swims[run->at.step];
    const sighting *first = record_at(run, run->at)->first;
    int right = round->moments[run->at.step].cells[due->from].direction;
    return first->board.cells[due->from].direction != right;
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
    const teenshark_swim *swim =
        at.step > 0 ? &round_of(run, at.round)->play.swims[at.step - 1] : NULL;
    bool has_swum = swim != NULL && fish <= swim->fish;
    bool was_in_swap = swim != NULL && (fish == swim->fish || fish == swim->swapped_with);
    bool was_right = has_before && (record_at(run, before)->faced_rightly & only(fish)) != 0;
    bool is_one_swim_on = before.round == at.round ? before.step == at.step - 1 : at.step == 1;
    bool may_be_restore =
        is_later_branch(run, at.round) && !(was_right && before.round == at.round);
    if (at.round == START) {
        set_step(found, run, FINDING_WRONG_START, START);
    } else if (was_right && was_in_swap && is_one_swim_on && !may_be_restore) {
        set_swim(found, run, (game_point){at.round, at.step - 1});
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
    set_got(found, settled_at(run, at));
    set_expected(found, run, at);
}

bool describe_wrong_direction(finding *found, const course *run, bool only_after_swims) {
    if (run->seen->is_watched && !are_directions_borne_out(run)) {
        return false;
    }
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
    if (earliest.round == NO_ROUND || are_directions_stale(run)) {
        return false;
    }
    describe_direction(found, run, earliest, fish_facing_wrongly(run, earliest));
    return true;
}

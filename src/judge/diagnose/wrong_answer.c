/* A wrong answer from right boards: a line was not tried, or not scored. */
#include "judge/diagnose/describe.h"

static int score_of(const course *run, int round) {
    return round_of(run, round)->play.after.score;
}

/* The first round on the way to this one that no board shows, or NO_ROUND. */
static int first_unseen(const course *run, int round) {
    int first = NO_ROUND;
    for (; round != START && !run->records[round].may_be_shown; round = parent_of(run, round)) {
        first = round;
    }
    return first;
}

/* The last round of a best line: one that the log shows, if there is one. */
static int best_ending(const course *run) {
    int best = FIRST_ROUND;
    for (int round = FIRST_ROUND; round < run->tree->count; round++) {
        int gain = score_of(run, round) - score_of(run, best);
        if (gain > 0 || (gain == 0 && run->records[round].may_be_shown)) {
            best = round;
        }
    }
    return best;
}

/* Many programs print nothing for the last meal of a line. This one does if the log shows some
 * line to its end. And if its answer is the best score shown, then the log has all that it tried.
 */
static bool shows_all_meals(const course *run, int64_t output) {
    bool shows_an_ending = run->seen->is_watched;
    int best_shown = 0;
    for (int round = FIRST_ROUND; round < run->tree->count; round++) {
        if (!is_begun(run, round)) {
            continue;
        }
        shows_an_ending |= round + 1 == run->tree->count || parent_of(run, round + 1) != round;
        if (score_of(run, round) > best_shown) {
            best_shown = score_of(run, round);
        }
    }
    return run->seen->is_whole && shows_an_ending && output == best_shown;
}

void describe_wrong_answer(finding *found, const course *run, int64_t output) {
    int best = best_ending(run);
    int missed = first_unseen(run, best);
    found->seen = is_finished(run, best) ? SEEN_ALL_RIGHT : SEEN_PART;
    if (missed == NO_ROUND || !shows_all_meals(run, output)) {
        set_step(found, run, FINDING_WRONG_SCORE, best);
        return;
    }
    set_step(found, run, FINDING_MISSED_MOVE, missed);
    set_before(found, run, end_of(run, parent_of(run, missed)));
    found->has_expected = true;
    found->expected = found->before;
    found->cell = shark_of(round_of(run, missed));
    found->marked = only(found->cell);
}

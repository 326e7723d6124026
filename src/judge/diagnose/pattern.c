#include "judge/diagnose/pattern.h"

const char *trait_name(trait code) {
    static const char *const names[TRAIT_COUNT] = {
        [TRAIT_LATER_BRANCH] = "later_branch",
        [TRAIT_AFTER_EATEN_FISH] = "after_eaten_fish",
        [TRAIT_BLOCKED_BY_SHARK] = "blocked_by_shark",
        [TRAIT_BLOCKED_BY_EDGE] = "blocked_by_edge",
        [TRAIT_TURNS_PAST_8] = "turns_past_8",
        [TRAIT_ENTERS_EMPTY] = "enters_empty",
        [TRAIT_WAS_PUSHED] = "was_pushed",
        [TRAIT_SECOND_SWIM] = "second_swim",
        [TRAIT_MANY_TURNS] = "many_turns",
        [TRAIT_FISH] = "fish",
        [TRAIT_ROW] = "row",
        [TRAIT_COL] = "col",
        [TRAIT_DIRECTION] = "direction",
    };
    return names[code];
}

static step_traits traits_of_swim(const course *run, game_point at) {
    const teenshark_swim *swims = round_of(run, at.round)->play.swims;
    const teenshark_swim *swim = &swims[at.step];
    int fish_before = at.step > 0 ? swims[at.step - 1].fish : 0;
    int shark_turns = swim->shark_turn != 0;
    bool was_pushed = false;
    for (int step = 0; step < at.step; step++) {
        was_pushed |= swims[step].swapped_with == swim->fish;
    }
    return (step_traits){{
        [TRAIT_LATER_BRANCH] = is_later_branch(run, at.round),
        [TRAIT_AFTER_EATEN_FISH] = swim->fish > fish_before + 1,
        [TRAIT_BLOCKED_BY_SHARK] = shark_turns > 0,
        [TRAIT_BLOCKED_BY_EDGE] = swim->turns > shark_turns,
        [TRAIT_TURNS_PAST_8] = swim->turns >= swim->direction,
        [TRAIT_ENTERS_EMPTY] = swim->swapped_with == 0,
        [TRAIT_WAS_PUSHED] = was_pushed,
        [TRAIT_SECOND_SWIM] = at.step == 1,
        [TRAIT_MANY_TURNS] = only(swim->turns + 1) - only(1), /* each number from 1 to `turns` */
        [TRAIT_FISH] = only(swim->fish),
        [TRAIT_ROW] = only(swim->to / TEENSHARK_SIDE),
        [TRAIT_COL] = only(swim->to % TEENSHARK_SIDE),
        [TRAIT_DIRECTION] = only(swim->direction),
    }};
}

static void count_step(trait_tally *tally, step_traits traits) {
    tally->steps++;
    for (trait code = TRAIT_NONE; code < TRAIT_COUNT; code++) {
        for (uint32_t rest = traits.values[code]; rest != 0; rest &= rest - 1) {
            tally->with[code][lowest_of(rest)]++;
        }
    }
}

/* Whether the log shows the moment after a swim, and shows it before the wrong step. */
static bool is_seen_right(const course *run, game_point swim, const finding *found) {
    const round_record *record = &run->records[swim.round];
    for (int step = swim.step + 1; step <= record->reached; step++) {
        if (record->moments[step].first != NULL) {
            return record->moments[step].last->row->line < found->log_line;
        }
    }
    return false;
}

step_traits tally_run(step_tallies *tallies, const course *run, const finding *found) {
    for (game_point at = {FIRST_ROUND, 0}; at.round < run->tree->count; at.round++) {
        for (at.step = 0; is_seen_right(run, at, found); at.step++) {
            count_step(&tallies->right, traits_of_swim(run, at));
        }
    }
    step_traits traits = {{[TRAIT_LATER_BRANCH] = found->is_later_branch}};
    if (found->swim.fish != 0) {
        traits = traits_of_swim(run, found->swim_at);
    }
    count_step(&tallies->wrong, traits);
    return traits;
}

/* A trait stands out if at least four wrong steps have it, if they are three quarters of all the
 * wrong steps, and if at most 15% of the right steps have it, of which there are no fewer. */
static bool stands_out(const fault_pattern *counts) {
    return counts->wrong >= 4 && 4 * counts->wrong >= 3 * counts->of_wrong &&
           100 * counts->right <= 15 * counts->of_right && counts->of_right >= counts->of_wrong;
}

/* The trait's share of the wrong steps less its share of the right ones, times both totals. */
static int64_t contrast(const fault_pattern *counts) {
    return (int64_t)counts->wrong * counts->of_right - (int64_t)counts->right * counts->of_wrong;
}

fault_pattern find_pattern(const step_tallies *tallies) {
    fault_pattern best = {0};
    for (trait code = TRAIT_NONE; code < TRAIT_COUNT; code++) {
        for (int value = 0; value <= TEENSHARK_CELLS; value++) {
            fault_pattern counts = {
                .code = code,
                .value = value,
                .wrong = tallies->wrong.with[code][value],
                .of_wrong = tallies->wrong.steps,
                .right = tallies->right.with[code][value],
                .of_right = tallies->right.steps,
            };
            if (stands_out(&counts) && contrast(&counts) > contrast(&best)) {
                best = counts;
            }
        }
    }
    return best;
}

#include "judge/diagnose/diagnose.h"

#include "judge/diagnose/describe.h"
#include "judge/diagnose/log.h"
#include "judge/diagnose/settle.h"

#include <stdlib.h>

/* Comparisons of a board with a round or a moment, for all the runs together. */
enum { MAX_WORK = 100000000 };

typedef struct {
    finding found;
    step_traits traits; /* of its wrong step */
} diagnosed_run;

static void describe_run(finding *found, const course *run, const logged_run *logged) {
    int answer = 0;
    teenshark_best_score(&logged->board, &answer);
    bool is_wrong_answer = logged->has_output && logged->output != answer;

    /* A wrong direction comes first: it is why a fish goes astray later. With nothing else wrong,
     * it may be a right program's copy that is out of date. */
    bool is_suspect = run->wrong != NULL || is_wrong_answer;
    if (is_suspect || !logged->has_output) {
        describe_wrong_direction(found, run, !is_suspect);
    }
    if (found->code == FINDING_NONE) {
        describe_wrong_board(found, run);
    }
    bool is_unclear = run->seen->unclear_line != 0;
    if (found->code == FINDING_NONE && (run->seen->count == 0 || is_unclear)) {
        found->code = FINDING_NO_GRIDS;
        found->unclear_line = run->seen->unclear_line;
    }
    if (found->code == FINDING_NONE && is_wrong_answer) {
        describe_wrong_answer(found, run, logged->output);
    }
    found->is_watched = run->seen->is_watched;
    found->answer = answer;
    found->output = logged->output;
}

static bool diagnose_log(const logged_run *logged, printed_log *log, long most_work,
                         step_tallies *tallies, diagnosed_run *result) {
    game_tree tree = {0};
    sightings seen = {0};
    course run = {0};
    *result = (diagnosed_run){0};
    bool has_memory = grow_tree(&tree, &logged->board) && find_boards(&seen, log, &tree, most_work);
    size_t grids = seen.count;
    if (has_memory) {
        drop_mid_writes(&seen);
        has_memory = follow_course(&run, &tree, &seen);
    }
    if (has_memory) {
        describe_run(&result->found, &run, logged);
        result->found.grids = result->found.code == FINDING_NO_GRIDS ? 0 : grids;
    }
    if (is_wrong_step(&result->found)) {
        result->traits = tally_run(tallies, &run, &result->found);
    }
    free(run.records);
    free(seen.boards);
    free(tree.rounds);
    return has_memory;
}

/* Choosing a run to show */

static int how_much_it_tells(finding_code code) {
    switch (code) {
    case FINDING_NO_GRIDS:
        return 0;
    case FINDING_NONE:
        return 1;
    case FINDING_WRONG_SCORE:
    case FINDING_MISSED_MOVE:
    case FINDING_WRONG_BOARD:
        return (int)code;
    default:
        return FINDING_WRONG_BOARD + 1;
    }
}

/* What makes a run the one to show. Each member counts only if those before it are equal. */
enum {
    HAS_TRAIT,
    TELLS,
    RUNS_ALIKE,
    SHOWS_THE_CHANGE,
    NAMES_THE_SWIM,
    FEW_MEALS,
    FEW_SWIMS,
    MERITS
};

static void rate(int merits[MERITS], const diagnosed_run *runs, size_t count, size_t index,
                 const fault_pattern *pattern) {
    const finding *found = &runs[index].found;
    merits[HAS_TRAIT] = (runs[index].traits.values[pattern->code] & only(pattern->value)) != 0;
    merits[TELLS] = how_much_it_tells(found->code);
    merits[RUNS_ALIKE] = 0;
    for (size_t i = 0; i < count; i++) {
        merits[RUNS_ALIKE] += runs[i].found.code == found->code;
    }
    merits[SHOWS_THE_CHANGE] = !skips_steps(found) && found->seen != SEEN_PART;
    merits[NAMES_THE_SWIM] = found->swim.fish != 0;
    merits[FEW_MEALS] = -found->meal_count;
    merits[FEW_SWIMS] = -found->swim_at.step;
}

static size_t simplest_run(const diagnosed_run *runs, size_t count, const fault_pattern *pattern) {
    size_t best = 0;
    for (size_t index = 1; index < count; index++) {
        int own[MERITS];
        int to_beat[MERITS];
        rate(own, runs, count, index, pattern);
        rate(to_beat, runs, count, best, pattern);
        int merit = 0;
        while (merit < MERITS - 1 && own[merit] == to_beat[merit]) {
            merit++;
        }
        if (own[merit] > to_beat[merit]) {
            best = index;
        }
    }
    return best;
}

bool diagnose_runs(const logged_run *runs, size_t count, diagnosis *result) {
    diagnosed_run diagnosed[MAX_DIAGNOSED_RUNS] = {0};
    step_tallies tallies = {0};
    for (size_t i = 0; i < count; i++) {
        printed_log log;
        if (!read_log(&log, runs[i].log, runs[i].length)) {
            return false;
        }
        bool has_memory =
            diagnose_log(&runs[i], &log, MAX_WORK / (long)count, &tallies, &diagnosed[i]);
        free_log(&log);
        if (!has_memory) {
            return false;
        }
    }
    result->pattern = find_pattern(&tallies);
    result->index = simplest_run(diagnosed, count, &result->pattern);
    result->found = diagnosed[result->index].found;
    return true;
}

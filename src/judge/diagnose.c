#include "judge/diagnose.h"

#include "judge/diagnose_blame.h"

/* If so many strays have no explanation, the log prints something else in the shape of a board. */
enum { MAX_STRAYS_TRIED = 8 };

const char *finding_name(finding_code code) {
    static const char *const names[] = {
        [FINDING_NO_GRIDS] = "no_grids",       [FINDING_WRONG_START] = "wrong_start",
        [FINDING_WRONG_MEAL] = "wrong_meal",   [FINDING_WRONG_SWIM] = "wrong_swim",
        [FINDING_BAD_RESTORE] = "bad_restore", [FINDING_ILLEGAL_MOVE] = "illegal_move",
        [FINDING_MISSED_MOVE] = "missed_move", [FINDING_WRONG_SCORE] = "wrong_score",
    };
    return names[code];
}

/* A program that prints on its way back shows a wrong round after the rounds that follow from it.
 * So a later stray is the cause if it has more fish, exactly those of a round that is in doubt. */
static size_t earliest_in_play(const evidence *all, size_t index) {
    size_t earliest = index;
    fish_set fewest = fish_in(&all->seen.boards[index].board);
    for (size_t i = index + 1; i < all->seen.count && all->seen.boards[i].round == NO_ROUND; i++) {
        fish_set shown = fish_in(&all->seen.boards[i].board);
        if ((fewest & ~shown) != 0 || shown == fewest) {
            continue;
        }
        for (int round = FIRST_ROUND; round < all->tree.count; round++) {
            if (is_in_doubt(all, round) && round_of(all, round)->alive == shown) {
                earliest = i;
                fewest = shown;
            }
        }
    }
    return earliest;
}

static bool prints_parents_first(const evidence *all, size_t before) {
    return all->records[FIRST_ROUND].first_seen < before &&
           all->seen.boards[all->records[FIRST_ROUND].first_seen].round == FIRST_ROUND;
}

/* Returns the index of the stray, or NEVER. Only a replay that gives exactly the printed board
 * counts if the answer is right, if the log has strays that mean nothing, or if a list of 16 has
 * never been a right board. */
static size_t find_wrong_board(const evidence *all, bool answer_is_right, finding *found) {
    bool needs_proof = answer_is_right || all->is_noisy;
    int tried = 0;
    for (size_t i = 0; i < all->seen.count && tried < MAX_STRAYS_TRIED; i++) {
        if (all->seen.boards[i].round != NO_ROUND || all->seen.boards[i].is_noise) {
            continue;
        }
        tried++;
        size_t index = prints_parents_first(all, i) ? i : earliest_in_play(all, i);
        finding candidate = {0};
        bool certain = false;
        bool may_be_a_table =
            all->log->rows[all->seen.boards[index].row].from_list && !is_reached(all, FIRST_ROUND);
        if (blame_stray(all, index, &candidate, &certain) &&
            (certain || !(needs_proof || may_be_a_table))) {
            *found = candidate;
            return index;
        }
    }
    return NEVER;
}

/* Directions count only if that moment is never shown with the right ones: a program may restore
 * them later than the fish. With few fish left, other numbers pass for directions too easily. */
static void find_wrong_direction(const evidence *all, size_t before, finding *found) {
    enum { FEWEST_FISH = 10 };
    for (size_t i = 0; i < all->seen.count && i < before; i++) {
        const sighting *seen = &all->seen.boards[i];
        if (seen->round == NO_ROUND || seen->mid_swap ||
            seen->step <= all->records[seen->round].facing_right) {
            continue;
        }
        const game_round *round = round_of(all, seen->round);
        int fish = fish_facing_wrongly(&seen->board, round, seen->step);
        if (fish > 0 && size_of(round->alive) >= FEWEST_FISH) {
            *found = (finding){0};
            blame_direction(all, i, fish, found);
            return;
        }
    }
}

static int score_of(const game_tree *tree, int round) {
    return tree->rounds[round].play.after.score;
}

/* The last round of a best line: of those, one that the log follows furthest. */
static int best_ending(const evidence *all, int *first_unseen) {
    int best = FIRST_ROUND;
    int fewest_unseen = TEENSHARK_CELLS + 1;
    for (int round = FIRST_ROUND; round < all->tree.count; round++) {
        int unseen = 0;
        int first = NO_ROUND;
        for (int at = round; at != START && all->records[at].first_seen == NEVER;
             at = round_of(all, at)->parent) {
            unseen++;
            first = at;
        }
        int gain = score_of(&all->tree, round) - score_of(&all->tree, best);
        if (gain > 0 || (gain == 0 && unseen < fewest_unseen)) {
            best = round;
            fewest_unseen = unseen;
            *first_unseen = first;
        }
    }
    return best;
}

/* Whether the log shows that the program stopped where it seems to. A log may be cut short, and
 * programs often print nothing for a line's last meal. So the output must be the score of a round
 * that is shown, or that comes next; and if only a last meal is missing, the best such score. */
static bool accounts_for(const evidence *all, int64_t output, bool lacks_only_last_meal) {
    int best_seen = 0;
    bool is_next_score = false;
    for (int round = FIRST_ROUND; round < all->tree.count; round++) {
        int score = score_of(&all->tree, round);
        if (all->records[round].first_seen != NEVER && score > best_seen) {
            best_seen = score;
        }
        bool is_next = all->records[round_of(all, round)->parent].first_seen != NEVER;
        is_next_score |= is_next && score == output;
    }
    bool is_explained = output < best_seen ? !lacks_only_last_meal : is_next_score;
    return is_explained && all->seen.uncompared == 0;
}

static void blame_output(const evidence *all, int64_t output, finding *found) {
    int missed = NO_ROUND;
    int best = best_ending(all, &missed);
    bool is_too_low = output < score_of(&all->tree, best);
    if (is_too_low && missed > FIRST_ROUND && accounts_for(all, output, missed == best)) {
        const game_round *round = &all->tree.rounds[missed];
        *found = (finding){.code = FINDING_MISSED_MOVE,
                           .cell = shark_of(round),
                           .has_expected = true,
                           .expected = round_of(all, round->parent)->play.after};
        set_meals(found, &all->tree, missed);
    } else {
        *found = (finding){.code = FINDING_WRONG_SCORE, .may_be_later = missed != NO_ROUND};
        set_meals(found, &all->tree, best);
    }
}

static void weigh(const evidence *all, const int64_t *output, finding *found) {
    int answer = 0;
    teenshark_best_score(&round_of(all, START)->play.after, &answer);
    bool answer_is_right = output != NULL && *output == answer;

    *found = (finding){.code = all->grids == 0 ? FINDING_NO_GRIDS : FINDING_NONE};
    size_t first_stray = find_wrong_board(all, answer_is_right, found);
    if (first_stray != NEVER || !answer_is_right) {
        find_wrong_direction(all, first_stray, found);
    }
    if (found->code == FINDING_NONE && output != NULL && !answer_is_right) {
        blame_output(all, *output, found);
    }
    found->grids = all->grids;
    found->answer = answer;
    found->output = output != NULL ? *output : 0;
}

bool diagnose(const teenshark_position *board, const printed_log *log, const int64_t *output,
              finding *found) {
    evidence all;
    bool has_memory = gather_evidence(&all, board, log);
    if (has_memory) {
        weigh(&all, output, found);
    }
    free_evidence(&all);
    return has_memory;
}

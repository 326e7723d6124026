#include "judge/diagnose/diagnose.h"

#include "judge/diagnose/blame.h"

/* If so many strays have no explanation, the log prints something else in the shape of a board. */
enum { MAX_STRAYS_TRIED = 8 };

typedef enum { ANSWER_UNKNOWN, ANSWER_RIGHT, ANSWER_WRONG } answer_kind;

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

/* Whether a stray is to be believed although no replay gives exactly that board. */
static bool is_credible(const evidence *all, size_t index, const finding *found,
                        answer_kind answer) {
    bool may_be_a_table =
        all->log->rows[all->seen.boards[index].row].from_list && !is_reached(all, FIRST_ROUND);
    if (answer == ANSWER_RIGHT || all->is_noisy || may_be_a_table) {
        return false;
    }
    bool lacks_fish = found->may_be_later; /* as a layout that was misread does */
    return answer == ANSWER_WRONG || !lacks_fish;
}

/* Returns the index of the stray, or NEVER. */
static size_t find_wrong_board(const evidence *all, answer_kind answer, finding *found) {
    int tried = 0;
    for (size_t i = 0; i < all->seen.count && tried < MAX_STRAYS_TRIED; i++) {
        if (all->seen.boards[i].round != NO_ROUND || all->seen.boards[i].is_noise) {
            continue;
        }
        tried++;
        size_t index = prints_parents_first(all, i) ? i : earliest_in_play(all, i);
        finding candidate = {0};
        bool certain = false;
        if (blame_stray(all, index, &candidate, &certain) &&
            (certain || is_credible(all, index, &candidate, answer))) {
            *found = candidate;
            return index;
        }
    }
    return NEVER;
}

/* The first fish that faces wrongly on a board with the right cells, or 0. Directions count only if
 * that moment is never shown with the right ones: a program may restore them later than the fish.
 * With few fish left, other numbers pass for directions too easily. */
static int fish_turned_wrongly(const evidence *all, const sighting *seen) {
    enum { FEWEST_FISH = 10 };
    if (seen->round == NO_ROUND || seen->mid_swap ||
        seen->step <= all->records[seen->round].facing_right) {
        return 0;
    }
    const game_round *round = round_of(all, seen->round);
    int fish = fish_facing_wrongly(&seen->board, round, seen->step);
    return fish > 0 && size_of(round->alive) >= FEWEST_FISH ? fish : 0;
}

/* A right program's directions may be ahead of its fish or behind them, in mid-turn or mid-restore.
 * That can't be so at the end of a swim, on a board that no later round could have. */
static bool shows_settled_wrong_turn(const evidence *all) {
    for (const sighting *seen = all->seen.boards; seen < all->seen.boards + all->seen.count;
         seen++) {
        if (fish_turned_wrongly(all, seen) == 0) {
            continue;
        }
        const game_round *round = round_of(all, seen->round);
        bool is_end = seen->step == last_step(round) && fish_in(&seen->board) == round->alive;
        if (seen->round == START ? !is_reached(all, FIRST_ROUND) : is_end) {
            return true;
        }
    }
    return false;
}

static void find_wrong_direction(const evidence *all, size_t before, finding *found) {
    for (size_t i = 0; i < all->seen.count && i < before; i++) {
        int fish = fish_turned_wrongly(all, &all->seen.boards[i]);
        if (fish > 0) {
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
    int best = 0;
    teenshark_best_score(&round_of(all, START)->play.after, &best);
    answer_kind answer = ANSWER_UNKNOWN;
    if (output != NULL) {
        answer = *output == best ? ANSWER_RIGHT : ANSWER_WRONG;
    }

    *found = (finding){.code = all->grids == 0 ? FINDING_NO_GRIDS : FINDING_NONE};
    size_t first_stray = find_wrong_board(all, answer, found);
    if (first_stray != NEVER || answer == ANSWER_WRONG ||
        (answer == ANSWER_UNKNOWN && shows_settled_wrong_turn(all))) {
        find_wrong_direction(all, first_stray, found);
    }
    if (found->code == FINDING_NONE && answer == ANSWER_WRONG) {
        blame_output(all, *output, found);
    }
    found->grids = all->grids;
    found->answer = best;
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

/* A board that no right game has. Each function here names the step that was due if the log shows
 * it in one way, and returns whether it did. */
#include "judge/diagnose/describe.h"

#include "judge/diagnose/layout.h"
#include "judge/verdict/suite.h"

enum { MAX_BOARDS_AHEAD = 64 }; /* a round: a few turns and writes for each fish */

static const sighting *end_of_log(const course *run) {
    return run->seen->boards + run->seen->count;
}

/* Whether a board is from before the first round of a game, or from within it. */
static bool shows_opening(const picture *board, const teenshark_position *position) {
    game_round start = starting_round(position);
    game_round first = round_after(&start, 0);
    for (int step = 0; step <= last_step(&first); step++) {
        if (shows(board, &first, step)) {
            return true;
        }
    }
    return shows(board, &start, 0);
}

static bool describe_start(finding *found, const course *run) {
    const picture *board = &run->wrong->board;
    picture transposed = as_printed(board, true);
    if (shows(&transposed, round_of(run, START), 0) ||
        shows(&transposed, round_of(run, FIRST_ROUND), 0)) {
        found->seen = SEEN_TRANSPOSED;
    }
    for (const suite_test *test = SUITE; test < SUITE + SUITE_SIZE; test++) {
        if (found->seen == SEEN_BOARD && shows_opening(board, &test->board)) {
            found->seen = SEEN_OTHER_GAME;
            found->other_board = test->name;
        }
    }
    bool has_eaten = board->cells[0].fish == 0 && doubles_in(board) == 0;
    if (found->seen == SEEN_BOARD && (!run->is_watched || has_eaten)) {
        return false;
    }
    set_step(found, run, FINDING_WRONG_START, START);
    set_expected(found, run, (game_point){START, 0});
    return true;
}

/* Swims */

/* How many fish, other than `mover`, face otherwise than on an earlier board. */
static int turns_since(const picture *was, const picture *board, int mover) {
    int count = 0;
    for (fish_set rest = fish_in(was) & fish_in(board) & ~only(mover); rest != 0;
         rest &= rest - 1) {
        count += direction_of(was, lowest_of(rest)) != direction_of(board, lowest_of(rest));
    }
    return count;
}

/* The board at the end of the swap that made `wrong`. It may take a second write to lose a fish,
 * and further ones to move the directions. */
static const sighting *end_of_writes(const course *run, const picture *was, int mover) {
    const sighting *best = run->wrong;
    for (const sighting *next = best + 1; next < end_of_log(run); next++) {
        cell_set changed = changes_between(was, &best->board);
        cell_set further = changes_between(&best->board, &next->board);
        if (further == 0) {
            if (turns_since(was, &next->board, mover) < turns_since(was, &best->board, mover)) {
                best = next;
            }
        } else if (size_of(changed) == 1 && size_of(further) == 1 &&
                   are_neighbours(changed | further)) {
            best = next;
        } else {
            break;
        }
    }
    return best;
}

/* The wrong board is a change of a cell or two from `was`, which shows that point. */
static bool describe_one_swim(finding *found, const course *run, game_point at,
                              const picture *was) {
    if (size_of(changes_between(was, &run->wrong->board)) > 2) {
        return false;
    }
    set_swim(found, run, at);
    found->seen = SEEN_CHANGE;
    found->was = *was;
    set_got(found, end_of_writes(run, was, found->fish));
    set_expected(found, run, (game_point){at.round, at.step + 1});
    return true;
}

/* How many rounds may come next after that one and aren't finished, and the first of them. */
static int open_branches(const course *run, int parent, int *first) {
    int count = 0;
    for (int round = run->tree->count - 1; round > parent; round--) {
        if (parent_of(run, round) == parent && !is_finished(run, round)) {
            *first = round;
            count++;
        }
    }
    return count;
}

/* The meal left no mark, or wasn't printed, and then came one wrong swap. */
static bool describe_first_swim(finding *found, const course *run) {
    int next = NO_ROUND;
    if (open_branches(run, run->at.round, &next) != 1) {
        return false;
    }
    const game_round *round = round_of(run, next);
    const picture *board = &run->wrong->board;
    picture was = *board;
    cell_set swapped = cells_wrong(board, round, 0);
    if (!are_neighbours(swapped)) {
        return false;
    }
    was.cells[lowest_of(swapped)] = board->cells[highest_of(swapped)];
    was.cells[highest_of(swapped)] = board->cells[lowest_of(swapped)];
    return cells_wrong(&was, round, 0) == 0 &&
           describe_one_swim(found, run, (game_point){next, 0}, &was);
}

/* Ways in which a wrong board may be of a round, each narrower than the one before. */
typedef enum { FITS_NOT, FITS_MEAL, FITS_MEAL_AND_FISH, FITS_EXACTLY } round_fit;

static round_fit fit_of(const picture *board, const game_round *round) {
    fish_set shown = fish_in(board);
    int at_shark = board->cells[shark_of(round)].fish;
    bool is_prey_gone = at_shark == 0 && (shown & only(round->play.eaten.fish)) == 0;
    if (shown == round->alive) {
        return FITS_EXACTLY;
    }
    if (!is_prey_gone && at_shark != round->play.eaten.fish) {
        return FITS_NOT;
    }
    return (round->alive & ~shown) == 0 ? FITS_MEAL_AND_FISH : FITS_MEAL;
}

/* The one round that is due and that the board fits so well, or NO_ROUND. */
static int only_round_fitting(const course *run, const picture *board, round_fit fit) {
    int fitting = NO_ROUND;
    int count = 0;
    for (int round = FIRST_ROUND; round < run->tree->count; round++) {
        bool is_due = !is_finished(run, round) && is_finished(run, parent_of(run, round));
        if (is_due && fit_of(board, round_of(run, round)) >= fit) {
            fitting = round;
            count++;
        }
    }
    return count == 1 ? fitting : NO_ROUND;
}

/* Unless the log shows the board that a later branch starts from, that may be what was wrong. */
static void describe_whole_swim(finding *found, const course *run, int round) {
    bool shows_start = run->at.round == round || run->at.round == parent_of(run, round);
    bool is_swim = shows_start || !is_later_branch(run, round);
    set_step(found, run, is_swim ? FINDING_WRONG_SWIM : FINDING_WRONG_BOARD, round);
    set_expected(found, run, end_of(run, round));
}

/* A program that prints on its way back shows a wrong round after those that follow from it, so a
 * later board with more fish may be the one. */
static bool describe_printed_round(finding *found, const course *run) {
    const sighting *end = run->wrong;
    while (end < end_of_log(run) && end < run->wrong + MAX_BOARDS_AHEAD && !end->is_right) {
        end++;
    }
    for (round_fit fit = FITS_EXACTLY; fit > FITS_NOT; fit--) {
        for (const sighting *seen = run->wrong; seen < end; seen++) {
            fish_set gained = fish_in(&seen->board) ^ fish_in(&run->wrong->board);
            bool comes_before = gained != 0 && (gained & ~fish_in(&seen->board)) == 0;
            int round = only_round_fitting(run, &seen->board, fit);
            if (round != NO_ROUND && (seen == run->wrong || comes_before)) {
                found->seen = SEEN_BOARD;
                set_got(found, seen);
                describe_whole_swim(found, run, round);
                return true;
            }
        }
    }
    return false;
}

/* Meals and restores */

/* A round not yet begun that starts from before the present one: the latest that eats in `cell`, or
 * in any for NO_CELL. NO_ROUND if there is none. */
static int branch_left_behind(const course *run, int cell) {
    for (int at = parent_of(run, run->at.round); at != NO_ROUND; at = parent_of(run, at)) {
        for (int round = at + 1; round < run->tree->count; round++) {
            bool eats_there = cell == NO_CELL || shark_of(round_of(run, round)) == cell;
            if (parent_of(run, round) == at && !is_begun(run, round) && eats_there) {
                return round;
            }
        }
    }
    return NO_ROUND;
}

static bool describe_restore(finding *found, const course *run, int cell) {
    int next = NO_ROUND;
    int branch = branch_left_behind(run, cell);
    if (branch == NO_ROUND || open_branches(run, run->at.round, &next) > 0) {
        return false;
    }
    set_step(found, run, FINDING_BAD_RESTORE, branch);
    set_expected(found, run, end_of(run, parent_of(run, branch)));
    return true;
}

/* Whether the wrong board is of that round, and either shows its meal or leads on to its end. */
static bool is_played(const course *run, const game_round *round) {
    const picture *board = &run->wrong->board;
    if (shows(board, round, 0) && round->play.eaten.fish != 0) {
        return true;
    }
    int step = 1;
    while (step <= last_step(round) && !shows(board, round, step)) {
        step++;
    }
    const sighting *seen = run->wrong;
    for (int i = 0; step <= last_step(round) && i < MAX_BOARDS_AHEAD; i++) {
        if (seen + i < end_of_log(run) && shows(&seen[i].board, round, last_step(round))) {
            return true;
        }
    }
    return false;
}

/* The cell to which a jump after that round gives the wrong board, or NO_CELL. Jumps to several
 * cells with no fish may give the same board, and then any of them will do. */
static int jump_played(const course *run, int from) {
    int found = NO_CELL;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        game_round jump = round_after(round_of(run, from), cell);
        if (is_played(run, &jump)) {
            if (jump.play.eaten.fish != 0) {
                return cell;
            }
            found = cell;
        }
    }
    return found;
}

static bool describe_jump(finding *found, const course *run) {
    for (int from = run->at.round; from != NO_ROUND; from = parent_of(run, from)) {
        int cell = jump_played(run, from);
        if (cell == NO_CELL) {
            continue;
        }
        found->cell = cell;
        found->seen = SEEN_JUMP;
        if (from == run->at.round && describe_restore(found, run, cell)) {
            return true;
        }
        set_step(found, run, FINDING_ILLEGAL_MOVE, from);
        found->has_expected = true;
        found->expected = round_of(run, from)->play.after;
        found->marked = only(cell);
        if (found->expected.cells[cell].fish != 0) {
            found->meals[found->meal_count++] = found->expected.cells[cell].fish;
        }
        return true;
    }
    return false;
}

/* The prey of a legal meal has left its cell, and not by a swim. Something else has changed too. */
static bool describe_bad_meal(finding *found, const course *run, cell_set changed) {
    for (int round = run->at.round + 1; round < run->tree->count; round++) {
        const teenshark_move *meal = &round_of(run, round)->play.eaten;
        bool is_gone = (fish_in(&found->got) & only(meal->fish)) == 0;
        bool is_taken = (changed & only(meal->cell)) != 0 && (is_gone || !are_neighbours(changed));
        if (parent_of(run, round) == run->at.round && is_taken) {
            set_step(found, run, FINDING_WRONG_MEAL, round);
            set_expected(found, run, (game_point){round, 0});
            return true;
        }
    }
    return false;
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

/* The board that the program goes on from, after a restore that leaves it wrong. Null if the log
 * ends first. */
static const sighting *end_of_restore(const course *run) {
    const sighting *seen = run->wrong;
    for (; seen + 1 < end_of_log(run) && !seen[1].is_right; seen++) {
        if (!is_going_back(run, &seen->board, &seen[1].board)) {
            return seen;
        }
    }
    return seen + 1 < end_of_log(run) ? seen : NULL;
}

static bool describe_between_rounds(finding *found, const course *run) {
    if (describe_jump(found, run) || describe_first_swim(found, run)) {
        return true;
    }
    if (run->last_right == NULL) {
        return false;
    }
    const picture *was = &run->last_right->board;
    cell_set changed = changes_between(was, &found->got);
    if (run->is_watched && is_going_back(run, was, &found->got)) {
        const sighting *restored = end_of_restore(run);
        if (restored == NULL) {
            *found = (finding){0};
            return true;
        }
        set_got(found, restored);
    } else if (size_of(changed) <= 2) {
        found->seen = SEEN_CHANGE;
        found->was = *was;
        set_got(found, end_of_writes(run, was, 0));
        if (describe_bad_meal(found, run, changed)) {
            return true;
        }
    }
    return run->is_watched && describe_restore(found, run, NO_CELL);
}

static bool describe_within_round(finding *found, const course *run) {
    if (describe_one_swim(found, run, run->at, &run->last_right->board) ||
        describe_jump(found, run)) {
        return true;
    }
    if ((fish_in(&found->got) & ~fish_in(&run->last_right->board)) != 0) {
        return false; /* a fish is back, so this may be another branch */
    }
    describe_whole_swim(found, run, run->at.round);
    return true;
}

static bool describe_due_step(finding *found, const course *run) {
    if (run->is_in_doubt) {
        return false;
    }
    if (run->last_right == NULL && describe_start(found, run)) {
        return true;
    }
    bool is_within = !is_finished(run, run->at.round);
    if (is_within ? describe_within_round(found, run) : describe_between_rounds(found, run)) {
        return true;
    }
    return !run->is_watched && describe_printed_round(found, run);
}

bool describe_wrong_board(finding *found, const course *run) {
    if (run->wrong == NULL) {
        return false;
    }
    set_got(found, run->wrong);
    if (run->last_right != NULL) {
        set_before(found, run, run->at);
    }
    if (!describe_due_step(found, run)) {
        set_step(found, run, FINDING_WRONG_BOARD, run->at.round);
        if (found->seen == SEEN_CHANGE) {
            found->marked = changes_between(&found->was, &found->got);
        }
    }
    return true;
}

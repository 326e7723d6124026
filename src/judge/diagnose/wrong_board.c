/* A board that no right game has. Each function here names the step that was due if the log shows
 * it in one way, and returns whether it did. */
#include "judge/diagnose/describe.h"

#include "judge/diagnose/layout.h"
#include "judge/verdict/model.h"
#include "judge/verdict/suite.h"

enum { MAX_BOARDS_AHEAD = 64 }; /* a round: a few turns and writes for each fish */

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
    if (found->seen == SEEN_BOARD && (!run->seen->is_watched || has_eaten)) {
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

/* Whether `next` comes from a further statement of the swap that has turned `was` into `seen`.
 * Those all write the same two cells, and a watcher shows that they stand one below the other. */
static bool goes_on_swapping(const course *run, const picture *was, const sighting *seen,
                             const sighting *next) {
    cell_set changed = changes_between(was, &seen->board);
    cell_set touched = changed | changes_between(&seen->board, &next->board);
    if (size_of(touched) > 2 || changes_between(was, &next->board) == 0) {
        return false;
    }
    if (run->seen->is_watched) {
        return next->row->source_line > seen->row->source_line;
    }
    return size_of(changed) == 1 && are_neighbours(touched);
}

/* The board at the end of the swap that made `wrong`, with its directions written too. */
static const sighting *end_of_writes(const course *run, const picture *was, int mover) {
    const sighting *best = run->wrong;
    for (const sighting *next = best + 1; next < end_of_log(run); next++) {
        if (changes_between(&best->board, &next->board) == 0) {
            if (turns_since(was, &next->board, mover) < turns_since(was, &best->board, mover)) {
                best = next;
            }
        } else if (goes_on_swapping(run, was, best, next)) {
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

/* Whether a board shows the meal of a round that is due. It has each of the round's fish once, and
 * no other unless eaten ones keep their numbers. Or it has lost fish, as a wrong swim may, but
 * comes straight after the round before and has a mark in place of the prey. */
static bool fits_meal(const course *run, const picture *board, int index) {
    const game_round *round = round_of(run, index);
    if (is_finished(run, index) || !is_finished(run, round->parent)) {
        return false;
    }
    int prey = round->play.eaten.fish;
    int on_shark = board->cells[shark_of(round)].fish;
    if ((round->alive & ~fish_in(board)) == 0 && doubles_in(board) == 0) {
        return fish_in(board) == round->alive || on_shark == prey;
    }
    bool comes_next = run->last_right != NULL && run->at.round == round->parent;
    return comes_next && on_shark == 0 && cell_with(board, prey) == NO_CELL &&
           !is_later_branch(run, index);
}

/* NO_ROUND unless the board fits the meal of one round alone. */
static int only_round_of(const course *run, const picture *board) {
    int fitting = NO_ROUND;
    int count = 0;
    for (int round = FIRST_ROUND; round < run->tree->count; round++) {
        if (fits_meal(run, board, round)) {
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
    fish_set shown = fish_in(&run->wrong->board);
    for (const sighting *seen = run->wrong; seen < end_of_log(run) && !seen->is_right; seen++) {
        bool has_more_fish =
            fish_in(&seen->board) != shown && (shown & ~fish_in(&seen->board)) == 0;
        int round = only_round_of(run, &seen->board);
        if (round != NO_ROUND && (seen == run->wrong || has_more_fish)) {
            found->seen = SEEN_MEAL;
            set_got(found, seen);
            describe_whole_swim(found, run, round);
            return true;
        }
        if (seen == run->wrong + MAX_BOARDS_AHEAD) {
            break;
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
    if (found->seen == SEEN_CHANGE) {
        found->seen = SEEN_BOARD; /* the fault is what was not changed back, not the last write */
    }
    set_step(found, run, FINDING_BAD_RESTORE, branch);
    set_expected(found, run, end_of(run, parent_of(run, branch)));
    return true;
}

/* Whether the wrong board is of that round, and it or one soon after shows the round's end. */
static bool is_played_out(const course *run, const game_round *round) {
    bool is_of_round = false;
    for (int step = 0; step <= last_step(round); step++) {
        is_of_round |= shows(&run->wrong->board, round, step);
    }
    for (int i = 0; is_of_round && i < MAX_BOARDS_AHEAD && run->wrong + i < end_of_log(run); i++) {
        if (shows(&run->wrong[i].board, round, last_step(round))) {
            return true;
        }
    }
    return false;
}

static bool is_in_sight(const game_round *round, int cell) {
    int direction = round->play.eaten.direction - 1;
    int at = model_neighbour(shark_of(round), direction);
    while (at != MODEL_OFF_GRID && at != cell) {
        at = model_neighbour(at, direction);
    }
    return at == cell;
}

/* The cell to which a jump after that round gives the program's next boards, or NO_CELL. Jumps to
 * several cells may give the same boards, if no fish is seen to be eaten. */
static int jump_played(const course *run, const game_round *from) {
    cell_set in_sight = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        game_round jump = round_after(from, cell);
        if (!is_played_out(run, &jump)) {
            continue;
        }
        if (jump.play.eaten.fish != 0 && run->wrong->board.cells[cell].fish == 0) {
            return cell;
        }
        if (jump.play.eaten.fish == 0 && shark_of(from) != NO_CELL && is_in_sight(from, cell)) {
            in_sight |= only(cell);
        }
    }
    return in_sight != 0 ? lowest_of(in_sight) : NO_CELL;
}

/* Whether a shark before the present one could go to that cell, on a board that isn't restored. */
static bool is_in_earlier_sight(const course *run, int cell) {
    for (int at = parent_of(run, run->at.round); at > START; at = parent_of(run, at)) {
        if (is_in_sight(round_of(run, at), cell)) {
            return true;
        }
    }
    return false;
}

static void describe_jump(finding *found, const course *run, int from, int cell) {
    int next = NO_ROUND;
    found->cell = cell;
    found->seen = SEEN_JUMP;
    set_got(found, run->wrong);
    bool may_have_gone_back = from == run->at.round && open_branches(run, from, &next) == 0;
    if (may_have_gone_back && is_in_earlier_sight(run, cell)) {
        if (!describe_restore(found, run, cell)) {
            set_step(found, run, FINDING_WRONG_BOARD, from);
        }
        return;
    }
    set_step(found, run, FINDING_ILLEGAL_MOVE, from);
    found->has_expected = true;
    found->expected = round_of(run, from)->play.after;
    found->marked = only(cell);
    if (found->expected.cells[cell].fish != 0) {
        found->meals[found->meal_count++] = found->expected.cells[cell].fish;
    }
}

/* The shark jumped where it can't, and the fish then swam rightly. */
static bool describe_round_played(finding *found, const course *run) {
    for (int from = START; from < run->tree->count; from++) {
        int cell = is_begun(run, from) ? jump_played(run, round_of(run, from)) : NO_CELL;
        if (cell != NO_CELL) {
            describe_jump(found, run, from, cell);
            return true;
        }
    }
    return false;
}

/* The board is the end of a round, less one fish that the shark can't reach. */
static bool describe_fish_taken(finding *found, const course *run) {
    const picture *board = &run->wrong->board;
    for (int from = FIRST_ROUND; from < run->tree->count; from++) {
        const game_round *round = round_of(run, from);
        cell_set taken = cells_wrong(board, round, last_step(round));
        if (!is_begun(run, from) || size_of(taken) != 1 || is_in_sight(round, lowest_of(taken))) {
            continue;
        }
        int cell = lowest_of(taken);
        bool marks_meals = (fish_in(board) & ~round->alive) == 0;
        if (marks_meals && board->cells[cell].fish == 0) {
            describe_jump(found, run, from, cell);
            return true;
        }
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

/* The last wrong board of a copy, in which one source line writes cell after cell. A line that
 * exchanges two neighbours at once is a swap, and no copy. */
static const sighting *end_of_copy(const course *run, const sighting *seen) {
    while (seen > run->wrong && changes_between(&seen[-1].board, &seen->board) == 0) {
        seen--; /* another line wrote only a direction */
    }
    for (const sighting *next = seen + 1; run->seen->is_watched && next < end_of_log(run); next++) {
        cell_set changed = changes_between(&seen->board, &next->board);
        if (changed == 0) {
            continue;
        }
        bool is_same_line = next->row->source_line == seen->row->source_line;
        if (next->is_right || !is_same_line || are_neighbours(changed)) {
            break;
        }
        seen = next;
    }
    return seen;
}

static bool describe_between_rounds(finding *found, const course *run) {
    if (describe_round_played(found, run) || describe_first_swim(found, run)) {
        return true;
    }
    if (run->last_right == NULL) {
        return false;
    }
    const picture *was = &run->last_right->board;
    cell_set changed = changes_between(was, &run->wrong->board);
    const sighting *restored = end_of_restore(run, run->wrong);
    const sighting *last = end_of_copy(run, restored == run->wrong ? restored : restored - 1);
    if (restored != run->wrong || last != run->wrong) {
        set_got(found, last);
    } else if (describe_fish_taken(found, run)) {
        return true;
    } else if (size_of(changed) <= 2) {
        found->seen = SEEN_CHANGE;
        found->was = *was;
        if (describe_bad_meal(found, run, changed)) {
            return true;
        }
    }
    return run->seen->is_watched && describe_restore(found, run, NO_CELL);
}

static bool describe_within_round(finding *found, const course *run) {
    const picture *was = &run->last_right->board;
    fish_set lost = fish_in(was) & ~fish_in(&run->wrong->board);
    bool has_fish_back = (fish_in(&run->wrong->board) & ~fish_in(was)) != 0;
    bool shows_each_swim =
        run->seen->is_watched || (!has_fish_back && (run->at.step > 0 || lost == 0));
    /* A jump comes first: a round with no meal starts as does one whose prey keeps its number. */
    if (describe_round_played(found, run) ||
        (shows_each_swim && describe_one_swim(found, run, run->at, was)) ||
        describe_fish_taken(found, run)) {
        return true;
    }
    /* A log of meals alone may have gone on to the next meal, or to another branch. */
    if (has_fish_back || !shows_each_swim) {
        return false;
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
    bool is_within = run->last_right != NULL && !is_finished(run, run->at.round);
    if (is_within ? describe_within_round(found, run) : describe_between_rounds(found, run)) {
        return true;
    }
    return !run->seen->is_watched && describe_printed_round(found, run);
}

bool describe_wrong_board(finding *found, const course *run) {
    if (run->wrong == NULL) {
        return false;
    }
    set_got(found, run->wrong);
    if (run->last_right != NULL) {
        set_before(found, run, run->at);
        set_got(found, end_of_writes(run, &run->last_right->board, 0));
    }
    if (!describe_due_step(found, run)) {
        set_step(found, run, FINDING_WRONG_BOARD, run->at.round);
        if (found->seen == SEEN_CHANGE) {
            found->marked = changes_between(&found->was, &found->got);
        }
    }
    return true;
}

#include "judge/diagnose/blame.h"

#include "judge/diagnose/round.h"

void set_meals(finding *found, const game_tree *tree, int round) {
    found->meal_count = TEENSHARK_CELLS - size_of(tree->rounds[round].alive);
    for (int i = found->meal_count - 1; i >= 0; i--) {
        found->meals[i] = tree->rounds[round].play.eaten.fish;
        round = tree->rounds[round].parent;
    }
}

/* Puts a printed board beside a moment of the round at fault. */
static void blame(finding *found, finding_code code, const evidence *all, const sighting *seen,
                  int index, int step) {
    const game_round *round = round_of(all, index);
    *found = (finding){.code = code,
                       .log_line = all->log->rows[seen->row].line,
                       .has_expected = true,
                       .expected = position_at(round, step)};
    set_meals(found, &all->tree, index);
    bool keeps_eaten =
        size_of(fish_in(&seen->board)) == TEENSHARK_CELLS && code != FINDING_WRONG_MEAL;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        int fish = seen->board.cells[cell].fish;
        bool is_eaten = (round->alive & only(fish)) == 0;
        bool is_left_over = is_eaten && (keeps_eaten || may_show(round, step, cell, fish));
        found->got[cell] = is_left_over ? (teenshark_cell){0, 0} : seen->board.cells[cell];
    }
}

static void blame_round(finding *found, finding_code code, const suspect_board *wrong, int round) {
    const game_round *played = round_of(wrong->all, round);
    bool must_be_end = wrong->last->round == round && !wrong->all->shows_swims;
    int step =
        must_be_end ? last_step(played) : nearest_step(wrong->all, &wrong->seen->board, played);
    blame(found, code, wrong->all, wrong->seen, round, step);
}

/* A move from an ancestor, not yet tried, that lands on the cell. A program that fails to go back
 * makes it on the board of the branch that it has just left. */
static int untried_move_to(const evidence *all, int round, int cell) {
    for (int above = round_of(all, round)->parent; above > START;
         above = round_of(all, above)->parent) {
        for (int other = above + 1; other < all->tree.count; other++) {
            const game_round *branch = round_of(all, other);
            if (branch->parent == above && shark_of(branch) == cell && !is_reached(all, other)) {
                return other;
            }
        }
    }
    return NO_ROUND;
}

static void blame_jump(const suspect_board *wrong, int from, const game_round *jump,
                       finding *found) {
    int meant = untried_move_to(wrong->all, from, shark_of(jump));
    if (meant != NO_ROUND) {
        blame_round(found, FINDING_BAD_RESTORE, wrong, meant);
        return;
    }
    blame(found, FINDING_ILLEGAL_MOVE, wrong->all, wrong->seen, from,
          last_step(round_of(wrong->all, from)));
    found->cell = shark_of(jump);
    found->ate_nothing = jump->play.eaten.fish == 0;
    if (!found->ate_nothing) {
        found->meals[found->meal_count++] = jump->play.eaten.fish;
    }
}

/* The board that comes closest to the round's end, which shows best what wasn't put back. */
static const sighting *end_of_restore(const suspect_board *wrong, const game_round *round) {
    const sighting *best = wrong->seen;
    for (const sighting *seen = best; seen < wrong->all->seen.boards + wrong->end; seen++) {
        if (cells_wrong(&seen->board, round, last_step(round)) <
            cells_wrong(&best->board, round, last_step(round))) {
            best = seen;
        }
    }
    return best;
}

/* A restore that ended rightly is no longer among the boards, so this one went wrong. */
static bool find_bad_restore(const suspect_board *wrong, finding *found) {
    const evidence *all = wrong->all;
    if (!all->records[wrong->last->round].end_is_shown) {
        return false;
    }
    bool is_restoring = false;
    for (int above = round_of(all, wrong->last->round)->parent; above > START;
         above = round_of(all, above)->parent) {
        is_restoring = is_restoring || replays_restore(wrong, round_of(all, above));
        for (int next = above + 1; next < all->tree.count && is_restoring; next++) {
            if (round_of(all, next)->parent == above && !is_reached(all, next)) {
                blame(found, FINDING_BAD_RESTORE, all, end_of_restore(wrong, round_of(all, above)),
                      above, last_step(round_of(all, above)));
                set_meals(found, &all->tree, next);
                return true;
            }
        }
    }
    return false;
}

/* A later branch lacks only fish that the branches before it ate. */
static bool find_missing_prey(const suspect_board *wrong, finding *found) {
    const evidence *all = wrong->all;
    fish_set eaten = eaten_before(all, wrong->index);
    for (int round = FIRST_ROUND; round < all->tree.count; round++) {
        fish_set gone = round_of(all, round)->alive & ~wrong->shown;
        bool is_untried = all->records[round].first_seen > wrong->index;
        bool lacks_only_prey = gone != 0 && (gone & ~eaten) == 0;
        if (lacks_only_prey && is_untried && is_later_branch(all, round, wrong->index) &&
            replays_without(wrong, round_of(all, round), gone)) {
            blame_round(found, FINDING_BAD_RESTORE, wrong, round);
            return true;
        }
    }
    return false;
}

/* After one more meal, a board lacks one more fish at most. It shows all the fish eaten earlier or
 * none, unless the program is putting them back. */
static bool may_follow(const suspect_board *wrong, const game_round *before) {
    fish_set eaten = round_of(wrong->all, START)->alive & ~before->alive;
    fish_set still_shown = eaten & wrong->shown;
    return size_of(before->alive & ~wrong->shown) <= 1 &&
           (still_shown == 0 || still_shown == eaten);
}

static bool find_illegal_jump(const suspect_board *wrong, finding *found) {
    const evidence *all = wrong->all;
    for (int back = 0; back < all->tree.count; back++) {
        int from = (wrong->last->round + all->tree.count - back) % all->tree.count;
        const game_round *before = round_of(all, from);
        if (from == START || !is_reached(all, from) || !may_follow(wrong, before)) {
            continue;
        }
        for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
            game_round jump = round_after(before, cell);
            if (replays_jump(wrong, from, &jump)) {
                blame_jump(wrong, from, &jump, found);
                return true;
            }
        }
    }
    return false;
}

/* A board that has just lost a fish passes for a swap caught half way. If that swap is never
 * finished, the board may be the wrong one. */
static bool find_meal_taken_for_swap(const suspect_board *wrong, finding *found) {
    if (!wrong->last->mid_swap || is_one_swap_on(wrong)) {
        return false;
    }
    suspect_board earlier = suspect_at(wrong->all, (size_t)(wrong->last - wrong->all->seen.boards));
    return find_missing_prey(&earlier, found) || find_illegal_jump(&earlier, found);
}

static bool find_bad_meal(suspect_board *wrong, finding *found) {
    const evidence *all = wrong->all;
    for (int round = FIRST_ROUND; round < all->tree.count; round++) {
        bool is_open =
            is_reached(all, round_of(all, round)->parent) && !all->records[round].is_finished;
        if (is_open && replays_bad_meal(wrong, round_of(all, round))) {
            bool is_later = is_later_branch(all, round, wrong->index);
            blame_round(found, is_later ? FINDING_BAD_RESTORE : FINDING_WRONG_MEAL, wrong, round);
            return true;
        }
    }
    return false;
}

static void blame_next_fish(const evidence *all, const sighting *seen, int round, int step,
                            finding *found) {
    blame(found, FINDING_WRONG_SWIM, all, seen, round, step + 1);
    found->swim = (wrong_swim){round_of(all, round)->play.swims[step], .went_to = NO_CELL};
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        bool is_news = found->swim.went_to == NO_CELL || cell != found->swim.right.from;
        if (found->got[cell].fish == found->swim.right.fish && is_news) {
            found->swim.went_to = cell;
            found->swim.faced = found->got[cell].direction;
        }
    }
}

static bool has_swapped(const picture *board, const game_round *round, int step) {
    const teenshark_swim *swim = &round->play.swims[step];
    return board->cells[swim->to].fish == swim->fish &&
           may_show(round, step + 1, swim->from, board->cells[swim->from].fish);
}

/* A board from the middle of a swim, with none from the swims before it, was meant as its end. */
static bool stops_early(const evidence *all, const sighting *seen) {
    if (seen->step <= 1 || seen->mid_swap || all->records[seen->round].is_finished) {
        return false;
    }
    return seen == all->seen.boards || seen[-1].round != seen->round || seen[-1].step == 0;
}

/* Returns whether a replay gives exactly the board. */
static bool blame_swim(suspect_board *wrong, int index, finding *found) {
    const evidence *all = wrong->all;
    const game_round *round = round_of(all, index);
    const picture *board = &wrong->seen->board;
    bool lacks_fish = (round->alive & ~wrong->shown) != 0;
    int step = 0;
    if (wrong->last->round == index && wrong->last->step < last_step(round)) {
        step = wrong->last->step;
        bool is_next = is_one_swap_on(wrong);
        while (is_next && step + 1 < last_step(round) && has_swapped(board, round, step)) {
            step++; /* the last right board looked like an earlier step, or was in mid-swap */
        }
        if (is_next && step > 0 && replays_second_swim(wrong, round, step)) {
            step--; /* it is the fish before that ends in the wrong cell */
        }
        bool was_left_half_way = wrong->last->mid_swap || (step > 0 && lacks_fish);
        if (is_next || was_left_half_way) {
            blame_next_fish(all, is_next ? wrong->seen : wrong->last, index, step, found);
            return is_next;
        }
    }
    swim_account account = account_for(wrong, round, step);
    bool is_explained = account.slips > 0;
    blame(found, FINDING_WRONG_SWIM, all, wrong->seen, index,
          is_explained ? account.step : last_step(round));
    found->swim = account.first;
    found->may_be_later = !is_explained && lacks_fish;
    return is_explained;
}

/* For a first board that no swim explains. A misread input has usually lost no fish yet. Then the
 * next board marks the first meal, or the first column is right, or most cells are. */
static bool may_be_misread(const suspect_board *wrong) {
    const picture *board = &wrong->seen->board;
    const game_round *start = round_of(wrong->all, START);
    if (cell_with(board, 0) != NO_CELL) {
        bool has_first_fish = (wrong->shown & only(start->moments[0].cells[0].fish)) != 0;
        return board->cells[0].fish == 0 && has_first_fish &&
               size_of(wrong->shown) == TEENSHARK_CELLS - 1; /* it ate another */
    }
    bool first_column_is_right = true;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell += TEENSHARK_SIDE) {
        first_column_is_right &= may_show(start, 0, cell, board->cells[cell].fish);
    }
    const sightings *seen = &wrong->all->seen;
    bool marks_eaten_fish =
        wrong->index + 1 < seen->count && seen->boards[wrong->index + 1].board.cells[0].fish == 0;
    return marks_eaten_fish || first_column_is_right ||
           cells_wrong(board, start, 0) <= TEENSHARK_SIDE;
}

bool blame_stray(const evidence *all, size_t index, finding *found, bool *certain) {
    suspect_board wrong = suspect_at(all, index);
    bool nothing_is_right = all->records[START].first_seen == NEVER;
    *certain = true;
    bool is_transposed = !is_reached(all, FIRST_ROUND) && replays_transposed(&wrong);
    if (is_transposed || is_misread(all, &wrong.seen->board)) {
        *certain = false; /* it may only be printed that way */
        blame_round(found, FINDING_WRONG_START, &wrong, START);
        return true;
    }
    if (find_meal_taken_for_swap(&wrong, found)) {
        *certain = false; /* a right program may print that board too */
        return true;
    }
    if (find_bad_restore(&wrong, found) || find_missing_prey(&wrong, found) ||
        find_bad_meal(&wrong, found) || find_illegal_jump(&wrong, found)) {
        return true;
    }
    if (stops_early(all, wrong.last) && !is_one_swap_on(&wrong)) {
        *certain = false;
        blame_next_fish(all, wrong.last, wrong.last->round, wrong.last->step, found);
        return true;
    }
    int round = is_one_swap_on(&wrong) ? wrong.last->round : likeliest_round(&wrong);
    if (round == NO_ROUND) {
        return false;
    }
    if (starts_wrongly(&wrong, round)) {
        *certain = false;
        blame_round(found, FINDING_BAD_RESTORE, &wrong, round);
        return true;
    }
    *certain = blame_swim(&wrong, round, found);
    if (!*certain && nothing_is_right && may_be_misread(&wrong)) {
        blame_round(found, FINDING_WRONG_START, &wrong, START);
    }
    return true;
}

/* How many fish swim before this one. */
static int turn_of(const game_round *round, int fish) {
    return size_of(round->alive & (only(fish) - 1));
}

static void blame_turn(const suspect_board *wrong, int index, int step, int fish, finding *found) {
    const game_round *round = round_of(wrong->all, index);
    blame(found, FINDING_WRONG_SWIM, wrong->all, wrong->seen, index, step);
    if (turn_of(round, fish) < step) { /* or else another fish's swim spoilt its direction */
        const teenshark_swim *right = &round->play.swims[turn_of(round, fish)];
        int faced = found->got[cell_with(&wrong->seen->board, fish)].direction;
        found->swim = (wrong_swim){*right, right->to, faced};
    }
}

void blame_direction(const evidence *all, size_t index, int fish, finding *found) {
    suspect_board wrong = suspect_at(all, index);
    int round = wrong.seen->round;
    int step = wrong.seen->step;
    if (round == START || (round == FIRST_ROUND && step == 0)) {
        blame(found, FINDING_WRONG_START, all, wrong.seen, START, 0);
        return;
    }
    int parent = round_of(all, round)->parent;
    int parent_end = last_step(round_of(all, parent));
    bool has_swum = turn_of(round_of(all, round), fish) < step;
    if (has_swum ? starts_wrongly(&wrong, round) : is_later_branch(all, round, index)) {
        blame(found, FINDING_BAD_RESTORE, all, wrong.seen, round, step);
    } else if (step > 0) {
        blame_turn(&wrong, round, step, fish, found);
    } else if (all->records[parent].facing_right == parent_end) {
        blame(found, FINDING_WRONG_MEAL, all, wrong.seen, round, step);
    } else {
        blame_turn(&wrong, parent, parent_end, fish, found);
    }
}

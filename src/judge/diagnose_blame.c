#include "judge/diagnose_blame.h"

#include "judge/diagnose_replay.h"

#include <limits.h>
#include <string.h>

/* So few wrong moves, in a round that is otherwise right, are a swim that goes wrong now and then.
 * A round that starts from the wrong board takes many more to explain. */
enum { FEW_SLIPS = 2 };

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
    int step = nearest_step(wrong->all, &wrong->seen->board, round_of(wrong->all, round));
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

static bool find_illegal_jump(const suspect_board *wrong, finding *found) {
    const evidence *all = wrong->all;
    for (int back = 0; back < all->tree.count; back++) {
        int from = (wrong->last->round + all->tree.count - back) % all->tree.count;
        const game_round *before = round_of(all, from);
        if (from == START || !is_reached(all, from) || size_of(before->alive & ~wrong->shown) > 1) {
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

/* How many branches a depth-first search would have to drop to get from one round to another. */
static int branches_skipped(const evidence *all, int from, int to) {
    int parent = round_of(all, to)->parent;
    int count = 0;
    for (; from > START && from != parent && from != to; from = round_of(all, from)->parent) {
        for (int other = from + 1; other < all->tree.count; other++) {
            count += round_of(all, other)->parent == from && !is_reached(all, other);
        }
    }
    for (int other = parent + 1; other < to; other++) {
        count += round_of(all, other)->parent == parent && !is_reached(all, other) &&
                 is_reached(all, parent + 1);
    }
    bool is_elsewhere = from != parent && from != to;
    return count + (is_elsewhere ? 2 : 0);
}

/* How badly a board suits a round. The fish that are gone say most, since a wrong swim scrambles
 * where the rest are. The weights only need to rank the few rounds that are in doubt. */
static int misfit(const suspect_board *wrong, int index) {
    const evidence *all = wrong->all;
    const game_round *round = round_of(all, index);
    const picture *board = &wrong->seen->board;
    bool keeps_eaten = (wrong->shown & ~round_of(all, FIRST_ROUND)->alive) != 0;
    bool is_under_way = index == wrong->last->round;
    int lost = size_of(round->alive & ~wrong->shown);
    int at_shark = board->cells[shark_of(round)].fish;

    int cost = cells_wrong(board, round, nearest_step(all, board, round)) / 2;
    cost += 4 * (is_under_way && lost > 0 ? lost - 1 : lost); /* one may be the next meal */
    cost += keeps_eaten ? 0 : 5 * size_of(wrong->shown & ~round->alive);
    cost += 3 * branches_skipped(all, wrong->last->round, index);
    if (at_shark != 0 && at_shark != round->play.eaten.fish) {
        cost += keeps_eaten ? 8 : 3;
    }
    if (is_reached(all, index) && !is_under_way) {
        cost += 4;
    }
    return cost;
}

/* A round that a few wrong moves explain beats all others. It may even seem finished, if a later
 * round happens to put the fish right again. */
static int likeliest_round(suspect_board *wrong) {
    enum { UNEXPLAINED = 1000 };
    const evidence *all = wrong->all;
    int best = NO_ROUND;
    int least = INT_MAX;
    for (int index = FIRST_ROUND; index < all->tree.count; index++) {
        const game_round *round = round_of(all, index);
        bool lacks_end =
            all->shows_ends ? !all->records[index].end_is_shown : !all->records[index].is_finished;
        if (!lacks_end || !all->records[round->parent].is_finished) {
            continue;
        }
        int cost = misfit(wrong, index);
        if (cost < least && !replays_slips(wrong, round, FEW_SLIPS)) {
            cost = is_in_doubt(all, index) ? cost + UNEXPLAINED : INT_MAX;
        }
        if (cost < least) {
            least = cost;
            best = index;
        }
    }
    return best;
}

static fish_set eaten_before(const evidence *all, size_t index) {
    fish_set eaten = 0;
    for (int round = FIRST_ROUND; round < all->tree.count; round++) {
        if (all->records[round].first_seen < index) {
            eaten |= only(round_of(all, round)->play.eaten.fish);
        }
    }
    return eaten;
}

/* Whether some later branch was played rightly before the board with that index. */
static bool has_restored_before(const evidence *all, size_t index) {
    for (int round = FIRST_ROUND; round < all->tree.count; round++) {
        const round_record *record = &all->records[round];
        if (record->is_finished && record->first_seen < index &&
            is_later_branch(all, round, record->first_seen)) {
            return true;
        }
    }
    return false;
}

/* Tells a bad restore from a wrong swim that happens to show first in a later branch. */
static bool starts_wrongly(suspect_board *wrong, int index) {
    const game_round *round = round_of(wrong->all, index);
    if (!is_later_branch(wrong->all, index, wrong->index)) {
        return false;
    }
    fish_set revived = round->alive & eaten_before(wrong->all, wrong->index);
    fish_set not_put_back = revived & ~wrong->shown;
    bool is_settled = wrong->all->shows_ends && !is_one_swap_on(wrong);
    if ((is_settled && not_put_back != 0) || replays_stale_directions(wrong, round) ||
        replays_still_eaten(wrong, round, revived)) {
        return true;
    }
    int at_shark = wrong->seen->board.cells[shark_of(round)].fish;
    if (wrong->shown == round->alive && at_shark != 0) {
        return false; /* the right fish are gone, and one of the others swam into the shark */
    }
    if (is_one_swap_on(wrong) && replays_next_swap(wrong)) {
        return false;
    }
    /* A swim that first fails just where the first restore would show needs stronger evidence. */
    int most_slips = has_restored_before(wrong->all, wrong->index) ? FEW_SLIPS : 1;
    return !replays_slips(wrong, round, most_slips);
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
    if (find_bad_restore(&wrong, found) || find_bad_meal(&wrong, found) ||
        find_illegal_jump(&wrong, found)) {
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

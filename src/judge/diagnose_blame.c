#include "judge/diagnose_blame.h"

#include "judge/diagnose_swim.h"

#include <limits.h>
#include <string.h>

enum { MOST_SLIPS = 4, BOARDS_IN_A_ROUND = 80 };

/* A board that no right game has, and the last one before it that is right. */
typedef struct {
    const evidence *all;
    size_t index;
    const picture *board;
    fish_set shown;
    const sighting *last; /* the start, if there is none */
} stray;

static const game_round *round_of(const evidence *all, int index) {
    return &all->tree.rounds[index];
}

void set_meals(finding *found, const game_tree *tree, int round) {
    found->meal_count = TEENSHARK_CELLS - size_of(tree->rounds[round].alive);
    for (int i = found->meal_count - 1; i >= 0; i--) {
        found->meals[i] = tree->rounds[round].play.eaten.fish;
        round = tree->rounds[round].parent;
    }
}

/* Shows a printed board beside a moment. Eaten fish that lie where they may are no difference. */
static void set_boards(finding *found, const evidence *all, const sighting *seen,
                       const game_round *round, int step) {
    found->log_line = all->log->rows[seen->row].line;
    found->has_expected = true;
    found->expected = position_at(round, step);
    picture got = seen->board;
    bool keeps_eaten =
        size_of(fish_in(&got)) == TEENSHARK_CELLS && found->code == FINDING_WRONG_SWIM;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        int fish = got.cells[cell].fish;
        bool is_eaten = (round->alive & only(fish)) == 0;
        bool is_left_over = is_eaten && (keeps_eaten || may_show(round, step, cell, fish));
        found->got[cell] = is_left_over ? (teenshark_cell){0, 0} : got.cells[cell];
    }
}

static void blame(finding *found, finding_code code, const evidence *all, const sighting *seen,
                  int round, int step) {
    found->code = code;
    set_meals(found, &all->tree, round);
    set_boards(found, all, seen, round_of(all, round), step);
}

/* The step at which the log would show a round, if it went right and `board` is from then. */
static int step_to_compare(const evidence *all, const picture *board, const game_round *round) {
    int best = all->shows_middles && !all->shows_ends ? 0 : last_step(round);
    for (int step = 0; step <= last_step(round) && all->shows_middles; step++) {
        if (cells_wrong(board, round, step) < cells_wrong(board, round, best)) {
            best = step;
        }
    }
    return best;
}

static bool is_later_branch(const evidence *all, int round, size_t index) {
    for (int other = FIRST_ROUND; other < all->tree.count; other++) {
        bool is_sibling =
            other != round && round_of(all, other)->parent == round_of(all, round)->parent;
        if (is_sibling && all->records[other].first_seen < index) {
            return true;
        }
    }
    return false;
}

static bool is_reached(const evidence *all, int round) {
    return round == START || all->records[round].first_seen != NEVER;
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

static void blame_jump(const stray *wrong, int from, const game_round *jump, finding *found) {
    const evidence *all = wrong->all;
    const sighting *seen = &all->seen.boards[wrong->index];
    int meant = untried_move_to(all, from, shark_of(jump));
    if (meant != NO_ROUND) {
        blame(found, FINDING_BAD_RESTORE, all, seen, meant,
              step_to_compare(all, wrong->board, round_of(all, meant)));
        return;
    }
    blame(found, FINDING_ILLEGAL_MOVE, all, seen, from, last_step(round_of(all, from)));
    picture got = seen->board;
    memcpy(found->got, got.cells, sizeof found->got);
    found->cell = shark_of(jump);
    found->ate_nothing = jump->play.eaten.fish == 0;
    if (!found->ate_nothing) {
        found->meals[found->meal_count++] = jump->play.eaten.fish;
    }
}

/* Whether one of the next boards shows the end of a round. */
static bool ends_as(const stray *wrong, const game_round *round) {
    const sightings *seen = &wrong->all->seen;
    for (size_t i = wrong->index; i < seen->count && i < wrong->index + BOARDS_IN_A_ROUND; i++) {
        if (shows(&seen->boards[i].board, round, last_step(round))) {
            return true;
        }
    }
    return false;
}

/* Early in a round, one wrong swap can look like a swim after some jump. So the board must lack the
 * prey, or the log must go on to that round's end. */
static bool shows_jump(const stray *wrong, const game_round *jump, bool may_show_meal) {
    int at_shark = wrong->board->cells[shark_of(jump)].fish;
    int step = step_to_compare(wrong->all, wrong->board, jump);
    if (at_shark == 0 && jump->play.eaten.fish != 0) {
        return shows(wrong->board, jump, step) || (may_show_meal && shows(wrong->board, jump, 0));
    }
    bool is_vacated = at_shark == 0 || at_shark == jump->moments[0].cells[shark_of(jump)].fish;
    return is_vacated && step > 0 && shows(wrong->board, jump, step) && ends_as(wrong, jump);
}

/* Is the board what the rules give after a jump that they don't allow? */
static bool replays_as_jump(const stray *wrong, finding *found) {
    const evidence *all = wrong->all;
    for (int i = 0; i < all->tree.count; i++) {
        int from = (wrong->last->round + all->tree.count - i) % all->tree.count;
        const game_round *before = round_of(all, from);
        if (from == START || !is_reached(all, from) || size_of(before->alive & ~wrong->shown) > 1) {
            continue;
        }
        for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
            game_round jump = round_after(before, cell);
            if (shows_jump(wrong, &jump, all->records[from].finished)) {
                blame_jump(wrong, from, &jump, found);
                return true;
            }
        }
    }
    return false;
}

/* Tries to explain a board by a few wrong moves. A board that lacks a fish can be explained if that
 * was the next meal, or if it swam into the shark's cell, where the shark's mark hides it. */
static swim_account account_for(const evidence *all, const sighting *seen, const game_round *round,
                                int step, int most_slips) {
    picture board = seen->board;
    fish_set lost = round->alive & ~fish_in(&board);
    if (size_of(lost) > 1) {
        return (swim_account){0};
    }
    bool may_show_next_meal = all->shows_middles && !all->shows_ends;
    if (lost != 0 && !may_show_next_meal) {
        board.cells[shark_of(round)] = (teenshark_cell){(uint8_t)lowest_of(lost), 0};
    }
    return explain_swim(&board, round, step, most_slips);
}

/* Is the board what the rules give if the meal took another fish too, or if the prey lived on in
 * the cell `kept_at`? */
static bool replays_after_meal(const stray *wrong, const game_round *round, int kept_at) {
    moment now = round->moments[0];
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        if (now.cells[cell].direction == 0 || (wrong->shown & only(now.cells[cell].fish)) == 0) {
            now.cells[cell] = (teenshark_cell){0, 0};
        }
    }
    if (kept_at != NO_CELL) {
        const teenshark_move *prey = &round->play.eaten;
        now.cells[kept_at] = (teenshark_cell){(uint8_t)prey->fish, (uint8_t)prey->direction};
    }
    for (int fish = 1; fish <= TEENSHARK_CELLS; fish++) {
        bool may_be_printed = fish == 1 || wrong->all->shows_middles;
        if (may_be_printed && has_fish_of(wrong->board, &now)) {
            return true;
        }
        swim_by_rule(&now, fish, shark_of(round));
    }
    return has_fish_of(wrong->board, &now);
}

static bool replays_as_meal(const stray *wrong, finding *found) {
    const evidence *all = wrong->all;
    for (int index = FIRST_ROUND; index < all->tree.count; index++) {
        const game_round *round = round_of(all, index);
        int lost = size_of(round->alive & ~wrong->shown);
        bool is_open = is_reached(all, round->parent) && !all->records[index].finished;
        bool has_prey_left = wrong->board->cells[shark_of(round)].fish != round->play.eaten.fish;
        if (!is_open || lost > 1) {
            continue;
        }
        int left = shark_of(round_of(all, round->parent));
        bool may_be_taken =
            lost > 0 && account_for(all, &all->seen.boards[wrong->index], round, 0, 1).slips == 0;
        if ((may_be_taken && replays_after_meal(wrong, round, NO_CELL)) ||
            (left != NO_CELL && replays_after_meal(wrong, round, left)) ||
            (has_prey_left && replays_after_meal(wrong, round, shark_of(round)))) {
            bool is_later = is_later_branch(all, index, wrong->index);
            blame(found, is_later ? FINDING_BAD_RESTORE : FINDING_WRONG_MEAL, all,
                  &all->seen.boards[wrong->index], index,
                  step_to_compare(all, wrong->board, round));
            return true;
        }
    }
    return false;
}

/* Is the board the input with its rows and columns exchanged, or the first round played on that? */
static bool replays_as_transposed(const stray *wrong, finding *found) {
    const teenshark_position *input = &round_of(wrong->all, START)->play.after;
    teenshark_position transposed = *input;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        transposed.cells[cell] =
            input->cells[cell % TEENSHARK_SIDE * TEENSHARK_SIDE + cell / TEENSHARK_SIDE];
    }
    game_round start = starting_round(&transposed);
    game_round first = round_after(&start, 0);
    if (!shows(wrong->board, &first, 0) && !shows(wrong->board, &first, last_step(&first))) {
        return false;
    }
    blame(found, FINDING_WRONG_START, wrong->all, &wrong->all->seen.boards[wrong->index], START, 0);
    return true;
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
    bool is_elsewhere = from != parent && from != to;
    return count + (is_elsewhere ? 2 : 0);
}

/* The round, of those that the program could start and is never seen to finish, that the board is
 * most like. The fish that are gone say most, since a wrong swim scrambles where the rest are. */
static int likeliest_round(const stray *wrong) {
    const evidence *all = wrong->all;
    bool keeps_eaten = (wrong->shown & ~round_of(all, FIRST_ROUND)->alive) != 0;
    int best = NO_ROUND;
    int least = INT_MAX;
    for (int index = FIRST_ROUND; index < all->tree.count; index++) {
        const game_round *round = round_of(all, index);
        if (all->records[index].finished || !all->records[round->parent].finished) {
            continue;
        }
        int at_shark = wrong->board->cells[shark_of(round)].fish;
        int lost = size_of(round->alive & ~wrong->shown);
        int revived = keeps_eaten ? 0 : size_of(wrong->shown & ~round->alive);
        bool shark_is_elsewhere = at_shark != 0 && at_shark != round->play.eaten.fish;
        bool was_left_behind = is_reached(all, index) && index != wrong->last->round;
        lost -= index == wrong->last->round && lost > 0; /* the next meal may be in the picture */
        int unlike = cells_wrong(wrong->board, round, step_to_compare(all, wrong->board, round));
        int cost = 5 * revived + 4 * lost + (keeps_eaten ? 8 : 3) * shark_is_elsewhere +
                   4 * was_left_behind + 3 * branches_skipped(all, wrong->last->round, index) +
                   unlike / 2;
        if (cost < least) {
            least = cost;
            best = index;
        }
    }
    return best;
}

/* Is the board what the rules give if the fish kept the directions from the last round shown? */
static bool replays_with_stale_directions(const stray *wrong, const game_round *round) {
    const evidence *all = wrong->all;
    moment now = round->moments[0];
    fish_set stale = 0;
    for (int left = wrong->last->round; left > START && left != round->parent;
         left = round_of(all, left)->parent) {
        const game_round *other = round_of(all, left);
        for (int step = 0; step < last_step(other) && other != round; step++) {
            const teenshark_swim *swim = &other->play.swims[step];
            if ((round->alive & ~stale & only(swim->fish)) != 0) {
                now.cells[cell_with(&now, swim->fish)].direction = (uint8_t)swim->direction;
                stale |= only(swim->fish);
            }
        }
    }
    for (int fish = 1; fish <= TEENSHARK_CELLS; fish++) {
        swim_by_rule(&now, fish, shark_of(round));
    }
    return stale != 0 && has_fish_of(wrong->board, &now);
}

/* A swim that goes wrong only now and then can first do so in a later branch, and looks like a bad
 * restore. But then one wrong move explains the whole round, where a bad start takes many. */
static bool is_rare_slip(const stray *wrong, const game_round *round) {
    const evidence *all = wrong->all;
    if (replays_with_stale_directions(wrong, round)) {
        return false;
    }
    size_t end = wrong->index + (all->shows_middles ? BOARDS_IN_A_ROUND : 1);
    for (size_t i = wrong->index; i < end && i < all->seen.count; i++) {
        swim_account account = account_for(all, &all->seen.boards[i], round, 0, 1);
        if (account.slips == 1 && account.step == last_step(round)) {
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

/* Returns whether a replay gives exactly the board. */
static bool blame_swim(const stray *wrong, int index, finding *found) {
    const evidence *all = wrong->all;
    const sighting *seen = &all->seen.boards[wrong->index];
    const game_round *round = round_of(all, index);
    int lost = size_of(round->alive & ~wrong->shown);
    int step = 0;
    if (wrong->last->round == index) {
        step = wrong->last->step;
        if (cells_wrong(wrong->board, round, step) <= 2) { /* a board after each fish */
            blame_next_fish(all, seen, index, step, found);
            return true;
        }
        if (wrong->last->mid_swap || (step > 0 && lost > 0)) { /* it went on from half way */
            blame_next_fish(all, wrong->last, index, step, found);
            return false;
        }
    }
    swim_account account = account_for(all, seen, round, step, MOST_SLIPS);
    bool is_mid_round = account.slips > 0 && all->shows_middles && lost == 0;
    blame(found, FINDING_WRONG_SWIM, all, seen, index,
          is_mid_round ? account.step : last_step(round));
    found->swim = account.first;
    found->may_be_later = account.slips == 0 && lost > 0;
    return account.slips > 0;
}

/* No wrong swim leaves the board full, unless the program keeps eaten fish on it. */
static bool is_misread_input(const stray *wrong) {
    const game_round *start = round_of(wrong->all, START);
    int first_fish = start->moments[0].cells[0].fish;
    bool is_full = cell_with(wrong->board, 0) == NO_CELL;
    bool may_have_swum = size_of(wrong->shown) == TEENSHARK_CELLS &&
                         cells_wrong(wrong->board, start, 0) > TEENSHARK_CELLS / 2;
    bool ate_another = !is_full && wrong->board->cells[0].fish == 0 &&
                       (wrong->shown & only(first_fish)) != 0 &&
                       size_of(wrong->shown) == TEENSHARK_CELLS - 1;
    return (is_full && !may_have_swum) || ate_another;
}

bool blame_stray(const evidence *all, size_t index, finding *found, bool *certain) {
    static const sighting start = {.round = START};
    const sighting *seen = &all->seen.boards[index];
    stray wrong = {all, index, &seen->board, fish_in(&seen->board), &start};
    for (size_t i = index; i-- > 0 && wrong.last == &start;) {
        wrong.last = all->seen.boards[i].round != NO_ROUND ? &all->seen.boards[i] : &start;
    }
    bool nothing_is_right = all->records[START].first_seen == NEVER;
    *certain = (nothing_is_right && replays_as_transposed(&wrong, found)) ||
               replays_as_jump(&wrong, found) || replays_as_meal(&wrong, found);
    if (*certain) {
        return true;
    }
    int round = likeliest_round(&wrong);
    if (round == NO_ROUND) {
        return false;
    }
    const game_round *played = round_of(all, round);
    if (is_later_branch(all, round, index) && !is_rare_slip(&wrong, played)) {
        blame(found, FINDING_BAD_RESTORE, all, seen, round,
              step_to_compare(all, &seen->board, played));
        return true;
    }
    *certain = blame_swim(&wrong, round, found);
    if (!*certain && nothing_is_right && is_misread_input(&wrong)) {
        *found = (finding){0};
        blame(found, FINDING_WRONG_START, all, seen, START, 0);
    }
    return true;
}

void blame_direction(const evidence *all, size_t index, int fish, finding *found) {
    const sighting *seen = &all->seen.boards[index];
    int round = seen->round;
    int swim = size_of(round_of(all, round)->alive & (only(fish) - 1));
    bool has_swum = swim < seen->step;
    if (round == START || (round == FIRST_ROUND && seen->step == 0)) {
        blame(found, FINDING_WRONG_START, all, seen, START, 0);
        return;
    }
    int parent = round_of(all, round)->parent;
    stray wrong = {all, index, &seen->board, fish_in(&seen->board), seen};
    if (is_later_branch(all, round, index) &&
        !(has_swum && is_rare_slip(&wrong, round_of(all, round)))) {
        blame(found, FINDING_BAD_RESTORE, all, seen, round, seen->step);
        return;
    }
    if (seen->step == 0 && all->records[parent].facing_right == last_step(round_of(all, parent))) {
        blame(found, FINDING_WRONG_MEAL, all, seen, round, 0);
        return;
    }
    int at_fault = seen->step == 0 ? parent : round;
    const game_round *played = round_of(all, at_fault);
    blame(found, FINDING_WRONG_SWIM, all, seen, at_fault,
          seen->step == 0 ? last_step(played) : seen->step);
    if (has_swum || seen->step == 0) {
        const teenshark_swim *right =
            &played->play.swims[size_of(played->alive & (only(fish) - 1))];
        found->swim =
            (wrong_swim){*right, right->to, found->got[cell_with(&seen->board, fish)].direction};
    }
}

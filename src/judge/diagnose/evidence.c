#include "judge/diagnose/evidence.h"

#include "judge/diagnose/layout.h"

#include <stdlib.h>

/* Drops each stray that is a copy or a restore caught half way: from it to the next right board,
 * the log changes a few cells at a time, and each straight to what that board has. */
static void drop_unfinished_copies(sightings *seen) {
    picture goal = {0};
    picture next = {0};
    bool leads_to_goal = false;
    size_t first_kept = seen->count;
    for (size_t i = seen->count; i-- > 0;) {
        sighting now = seen->boards[i];
        int changes = 0;
        for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
            if (now.board.cells[cell].fish != next.cells[cell].fish) {
                leads_to_goal &= ++changes <= CELLS_IN_A_WRITE;
                leads_to_goal &= next.cells[cell].fish == goal.cells[cell].fish;
            }
        }
        next = now.board;
        if (now.round != NO_ROUND && !now.mid_swap) {
            goal = now.board;
            leads_to_goal = true;
        }
        if (now.round != NO_ROUND || !leads_to_goal) {
            seen->boards[--first_kept] = now;
        }
    }
    seen->count -= first_kept;
    for (size_t i = 0; i < seen->count; i++) {
        seen->boards[i] = seen->boards[first_kept + i];
    }
}

/* With eaten fish left on the board, two branches look alike until a fish avoids the shark. So a
 * board belongs to the branch of the next one, if it can. */
static void settle_branches(evidence *all) {
    for (size_t i = all->seen.count; i-- > 1;) {
        const sighting *next = &all->seen.boards[i];
        sighting *seen = &all->seen.boards[i - 1];
        if (next->round == NO_ROUND || seen->round == NO_ROUND || seen->round == next->round) {
            continue;
        }
        const game_round *round = round_of(all, next->round);
        bool is_sibling = round->parent == round_of(all, seen->round)->parent;
        if (is_sibling && seen->step <= next->step && seen->step < last_step(round) &&
            (seen->mid_swap ? shows_swap : shows)(&seen->board, round, seen->step)) {
            seen->round = next->round;
        }
    }
}

static void record_right_board(evidence *all, size_t index) {
    const sighting *seen = &all->seen.boards[index];
    const game_round *played = round_of(all, seen->round);
    round_record *record = &all->records[seen->round];
    bool is_end = seen->step == last_step(played);
    bool is_meal = seen->step == 0 && !seen->mid_swap;
    if (seen->round != START) {
        all->shows_meals |= is_meal;
        all->shows_swims |= !is_meal && !is_end;
        all->shows_ends |= is_end;
    }
    record->end_is_shown |= is_end;
    record->is_finished |= is_end;
    if (seen->step > record->facing_right &&
        fish_facing_wrongly(&seen->board, played, seen->step) == 0) {
        record->facing_right = seen->step;
    }
    for (int round = seen->round; round != NO_ROUND; round = round_of(all, round)->parent) {
        all->records[round].is_finished |= round != seen->round;
        if (all->records[round].first_seen == NEVER) {
            all->records[round].first_seen = index;
        }
    }
}

/* Whether two boards were printed in the same way. */
static bool look_alike(const evidence *all, const sighting *one, const sighting *other) {
    const log_row *ones = &all->log->rows[one->row];
    const log_row *others = &all->log->rows[other->row];
    return one->field == other->field && ones->from_list == others->from_list &&
           ones[1].line - ones[0].line == others[1].line - others[0].line;
}

/* A line such as "swap 3 12 5" gives a column with no fish. */
static bool fills_all_columns(const evidence *all, const picture *board) {
    picture printed = as_printed(board, all->seen.by_columns);
    unsigned columns = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        columns |= (unsigned)(printed.cells[cell].fish != 0) << cell % TEENSHARK_SIDE;
    }
    return size_of(columns) == TEENSHARK_SIDE;
}

/* Whether the board has more fish than three columns of numbers can give, even if copies have
 * overwritten a few; or about those of a round that the program gets to. */
static bool has_likely_fish(const evidence *all, const picture *board) {
    enum {
        MANY_FISH = 13,
        MANY_WITH_COPIES = 14,
        FEWEST_LEFT = 10,
        MOST_DOUBLES = 2,
        MOST_ASTRAY = 2
    };
    fish_set shown = fish_in(board);
    bool is_overwritten = filled_in(board) >= MANY_WITH_COPIES && size_of(shown) >= FEWEST_LEFT;
    if (size_of(shown) >= MANY_FISH || is_overwritten) {
        return true;
    }
    if (!fills_all_columns(all, board)) {
        return false;
    }
    bool is_tidy = doubles_in(board) <= MOST_DOUBLES;
    for (int round = START; round < all->tree.count; round++) {
        int astray = size_of(shown ^ round_of(all, round)->alive);
        bool is_near = astray == 0 || (astray <= MOST_ASTRAY && is_tidy);
        if (is_near && (round == START || is_reached(all, round_of(all, round)->parent))) {
            return true;
        }
    }
    return false;
}

/* A first swim that overwrites fish leaves few, or many twice, but the shark in its corner. */
static bool may_be_spoilt_first_round(const evidence *all, const picture *board) {
    int first_fish = round_of(all, FIRST_ROUND)->play.eaten.fish;
    bool has_corner = board->cells[0].fish == first_fish ||
                      (board->cells[0].fish == 0 && cell_with(board, first_fish) == NO_CELL);
    bool is_full = filled_in(board) >= TEENSHARK_CELLS - 1;
    return !all->records[FIRST_ROUND].is_finished && has_corner && fills_all_columns(all, board) &&
           (doubles_in(board) == 0 || is_full);
}

bool is_misread(const evidence *all, const picture *board) {
    bool nothing_is_right = all->records[START].first_seen == NEVER;
    return nothing_is_right && is_taken_from_input(board, round_of(all, START));
}

static bool lacks_a_branch(const evidence *all, int parent) {
    for (int round = parent + 1; round < all->tree.count; round++) {
        if (round_of(all, round)->parent == parent && !is_reached(all, round)) {
            return true;
        }
    }
    return false;
}

/* Marks the strays that aren't this game's boards. One that passes, though the play goes on across
 * it with nothing left out, shows that others in the log may pass falsely too. */
static void mark_noise(evidence *all) {
    const sighting *model = NULL; /* the last right board of a round */
    int last_round = START;
    bool is_interrupted = false;
    for (sighting *seen = all->seen.boards; seen < all->seen.boards + all->seen.count; seen++) {
        if (seen->round == NO_ROUND) {
            bool is_likely = has_likely_fish(all, &seen->board) ||
                             may_be_spoilt_first_round(all, &seen->board) ||
                             is_misread(all, &seen->board);
            seen->is_noise = !is_likely || (model != NULL && !look_alike(all, seen, model));
            is_interrupted |= !seen->is_noise;
            continue;
        }
        bool goes_on = round_of(all, seen->round)->parent == last_round &&
                       all->records[seen->round].first_seen == (size_t)(seen - all->seen.boards);
        all->is_noisy |= is_interrupted && goes_on && !lacks_a_branch(all, last_round);
        is_interrupted = false;
        last_round = seen->round;
        model = seen->round != START ? seen : model;
    }
}

static bool has_any_board(const sightings *seen) {
    for (size_t i = 0; i < seen->count; i++) {
        if (!seen->boards[i].is_noise) {
            return true;
        }
    }
    return false;
}

bool gather_evidence(evidence *all, const teenshark_position *board, const printed_log *log) {
    *all = (evidence){.log = log};
    if (!grow_tree(&all->tree, board) || !find_boards(&all->seen, log, &all->tree)) {
        return false;
    }
    all->records = calloc((size_t)all->tree.count, sizeof *all->records);
    if (all->records == NULL) {
        return false;
    }
    for (int round = START; round < all->tree.count; round++) {
        all->records[round] =
            (round_record){NEVER, .is_finished = round == START, .facing_right = -1};
    }
    all->grids = all->seen.count + all->seen.uncompared;
    drop_unfinished_copies(&all->seen);
    settle_branches(all);
    for (size_t i = 0; i < all->seen.count; i++) {
        if (all->seen.boards[i].round != NO_ROUND) {
            record_right_board(all, i);
        }
    }
    mark_noise(all);
    all->grids = has_any_board(&all->seen) ? all->grids : 0;
    return true;
}

void free_evidence(evidence *all) {
    free(all->records);
    free(all->seen.boards);
    free(all->tree.rounds);
}

bool is_later_branch(const evidence *all, int round, size_t index) {
    for (int other = FIRST_ROUND; other < all->tree.count; other++) {
        bool is_sibling = round_of(all, other)->parent == round_of(all, round)->parent;
        if (is_sibling && other != round && all->records[other].first_seen < index) {
            return true;
        }
    }
    return false;
}

fish_set eaten_before(const evidence *all, size_t index) {
    fish_set eaten = 0;
    for (int round = FIRST_ROUND; round < all->tree.count; round++) {
        if (all->records[round].first_seen < index) {
            eaten |= only(round_of(all, round)->play.eaten.fish);
        }
    }
    return eaten;
}

int nearest_step(const evidence *all, const picture *board, const game_round *round) {
    int best = all->shows_meals && !all->shows_ends ? 0 : last_step(round);
    for (int step = 0; step <= last_step(round); step++) {
        bool is_printed = all->shows_swims || (step == 0 && all->shows_meals);
        if (is_printed && cells_wrong(board, round, step) < cells_wrong(board, round, best)) {
            best = step;
        }
    }
    return best;
}

#include "judge/diagnose/replay.h"

#include "judge/verdict/model.h"

enum { MOST_SLIPS = 4, MOVES_TO_TRY = 1000000, BOARDS_IN_A_ROUND = 80, CELLS_IN_A_SWAP = 2 };

suspect_board suspect_at(const evidence *all, size_t index) {
    static const sighting start = {.round = START};
    const sighting *boards = all->seen.boards;
    suspect_board wrong = {
        all, index, index + 1, &boards[index], &start, fish_in(&boards[index].board), MOVES_TO_TRY};
    for (size_t i = 0; i < index; i++) {
        wrong.last = boards[i].round != NO_ROUND ? &boards[i] : wrong.last;
    }
    size_t most = all->shows_swims ? BOARDS_IN_A_ROUND : 1;
    while (wrong.end < all->seen.count && wrong.end - index < most &&
           boards[wrong.end].round == wrong.seen->round) {
        wrong.end++;
    }
    return wrong;
}

/* Whether the board, or one of the same round after it, has the living fish in those cells. */
static bool leads_to(const suspect_board *wrong, const moment *end) {
    for (size_t i = wrong->index; i < wrong->end; i++) {
        if (has_fish_of(&wrong->all->seen.boards[i].board, end)) {
            return true;
        }
    }
    return false;
}

static moment after_swim(moment now, int shark, fish_set idle) {
    for (int fish = 1; fish <= TEENSHARK_CELLS; fish++) {
        if ((idle & only(fish)) == 0) {
            swim_by_rule(&now, fish, shark);
        }
    }
    return now;
}

bool replays_transposed(const suspect_board *wrong) {
    const teenshark_position *input = &round_of(wrong->all, START)->play.after;
    teenshark_position misread = *input;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        misread.cells[cell] = input->cells[model_transposed(cell)];
    }
    game_round start = starting_round(&misread);
    game_round first = round_after(&start, 0);
    return leads_to(wrong, &first.moments[0]) || leads_to(wrong, &first.moments[last_step(&first)]);
}

bool replays_restore(const suspect_board *wrong, const game_round *round) {
    enum { FEWEST_WRITES = 2 };
    if (wrong->end - wrong->index < FEWEST_WRITES) {
        return false;
    }
    for (const sighting *seen = wrong->seen; seen < wrong->seen + FEWEST_WRITES; seen++) {
        for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
            int fish = seen->board.cells[cell].fish;
            bool is_unchanged = fish == wrong->last->board.cells[cell].fish;
            if (!is_unchanged && !may_show(round, last_step(round), cell, fish)) {
                return false;
            }
        }
    }
    return true;
}

/* Early in a round, one wrong swap can look like a swim after some jump. So the board must lack the
 * prey, or the log must go on to that round's end. */
bool replays_jump(const suspect_board *wrong, int from, const game_round *jump) {
    const picture *board = &wrong->seen->board;
    int at_shark = board->cells[shark_of(jump)].fish;
    int step = nearest_step(wrong->all, board, jump);
    if (at_shark == 0 && jump->play.eaten.fish != 0) {
        return shows(board, jump, step) ||
               (wrong->all->records[from].is_finished && shows(board, jump, 0));
    }
    bool is_vacated = at_shark == 0 || at_shark == jump->moments[0].cells[shark_of(jump)].fish;
    return is_vacated && step > 0 && shows(board, jump, step) &&
           leads_to(wrong, &jump->moments[last_step(jump)]);
}

static moment without(moment now, fish_set gone) {
    for (; gone != 0; gone &= gone - 1) {
        now.cells[cell_with(&now, lowest_of(gone))] = (teenshark_cell){0, 0};
    }
    return now;
}

static bool replays_from(const suspect_board *wrong, const moment *fed, int shark) {
    moment end = after_swim(*fed, shark, 0);
    return has_fish_of(&wrong->seen->board, fed) || leads_to(wrong, &end);
}

static bool replays_prey_in(const suspect_board *wrong, const game_round *round, int cell) {
    const teenshark_move *prey = &round->play.eaten;
    moment fed = round->moments[0];
    fed.cells[shark_of(round)] = (teenshark_cell){0, 0};
    fed.cells[cell] = (teenshark_cell){(uint8_t)prey->fish, (uint8_t)prey->direction};
    return replays_from(wrong, &fed, shark_of(round));
}

bool replays_bad_meal(suspect_board *wrong, const game_round *round) {
    fish_set lost = round->alive & ~wrong->shown;
    bool has_prey = (wrong->shown & only(round->play.eaten.fish)) != 0;
    if (doubles_in(&wrong->seen->board) > 0 || size_of(lost) + has_prey != 1) {
        return false;
    }
    if (!has_prey) {
        moment fed = without(round->moments[0], lost);
        /* To the others, a fish that swims into the shark's cell is much like one that is gone. */
        return replays_from(wrong, &fed, shark_of(round)) && !replays_slips(wrong, round, 1);
    }
    int left = shark_of(round_of(wrong->all, round->parent));
    return replays_prey_in(wrong, round, shark_of(round)) ||
           (left != NO_CELL && replays_prey_in(wrong, round, left));
}

/* The round's first moment, but with the directions from the end of the branch before. */
static moment with_stale_directions(const suspect_board *wrong, const game_round *round) {
    const evidence *all = wrong->all;
    int latest = NO_ROUND; /* the round that was started last */
    for (int other = FIRST_ROUND; other < all->tree.count; other++) {
        size_t when = all->records[other].first_seen;
        bool is_later = latest == NO_ROUND || when >= all->records[latest].first_seen;
        if (when < wrong->index && round_of(all, other) != round && is_later) {
            latest = other;
        }
    }
    moment fed = round->moments[0];
    fish_set waiting = round->alive;
    for (; latest > START && latest != round->parent; latest = round_of(all, latest)->parent) {
        const teenshark_round *play = &round_of(all, latest)->play;
        for (const teenshark_swim *swim = play->swims; swim < play->swims + play->swim_count;
             swim++) {
            if ((waiting & only(swim->fish)) != 0) {
                fed.cells[cell_with(&fed, swim->fish)].direction = (uint8_t)swim->direction;
                waiting &= ~only(swim->fish);
            }
        }
    }
    return fed;
}

bool replays_stale_directions(const suspect_board *wrong, const game_round *round) {
    moment end = after_swim(with_stale_directions(wrong, round), shark_of(round), 0);
    return leads_to(wrong, &end);
}

bool replays_without(const suspect_board *wrong, const game_round *round, fish_set gone) {
    moment fed = without(round->moments[0], gone);
    moment stale = without(with_stale_directions(wrong, round), gone);
    return replays_from(wrong, &fed, shark_of(round)) ||
           replays_from(wrong, &stale, shark_of(round));
}

bool replays_still_eaten(const suspect_board *wrong, const game_round *round, fish_set revived) {
    for (fish_set idle = revived; idle != 0; idle = (idle - 1) & revived) { /* each subset */
        moment end = after_swim(round->moments[0], shark_of(round), idle);
        if (leads_to(wrong, &end)) {
            return true;
        }
    }
    return false;
}

/* A board may lack one fish: the next meal, or one that swam under the shark's mark. */
static swim_account explain(const evidence *all, picture board, const game_round *round,
                            swim_limits limits) {
    fish_set lost = round->alive & ~fish_in(&board);
    if (size_of(lost) > 1 || doubles_in(&board) > 0) {
        return (swim_account){0};
    }
    bool may_show_next_meal = all->shows_meals && !all->shows_ends;
    if (lost != 0 && !may_show_next_meal) {
        board.cells[shark_of(round)] = (teenshark_cell){(uint8_t)lowest_of(lost), 0};
    }
    return explain_swim(&board, round, limits);
}

bool replays_slips(suspect_board *wrong, const game_round *round, int most_slips) {
    swim_limits limits = {.most_slips = most_slips, .moves_left = &wrong->moves_left};
    for (size_t i = wrong->index; i < wrong->end; i++) {
        int slips = explain(wrong->all, wrong->all->seen.boards[i].board, round, limits).slips;
        if (slips > 0 && slips <= most_slips) {
            return true;
        }
    }
    return false;
}

bool is_one_swap_on(const suspect_board *wrong) {
    const sighting *last = wrong->last;
    const game_round *round = round_of(wrong->all, last->round);
    return last->round != START && !wrong->all->records[last->round].end_is_shown &&
           (wrong->all->shows_swims || (round->alive & ~wrong->shown) == 0) &&
           cells_wrong(&wrong->seen->board, round, last->step) <= CELLS_IN_A_SWAP;
}

bool replays_next_swap(suspect_board *wrong) {
    enum { WRITES_IN_A_SWAP = 3 };
    const game_round *round = round_of(wrong->all, wrong->last->round);
    wrong->moves_left = MOVES_TO_TRY;
    swim_limits limits = {wrong->last->step, 1, true, &wrong->moves_left};
    const sightings *seen = &wrong->all->seen;
    for (size_t i = wrong->index; i < seen->count && i < wrong->index + WRITES_IN_A_SWAP; i++) {
        if (explain(wrong->all, seen->boards[i].board, round, limits).slips == 1) {
            return true;
        }
    }
    return false;
}

bool replays_second_swim(const suspect_board *wrong, const game_round *round, int step) {
    moment again = round->moments[step];
    swim_by_rule(&again, round->play.swims[step - 1].fish, shark_of(round));
    const teenshark_swim *next = &round->play.swims[step];
    bool pushes_next = again.cells[next->from].fish != next->fish; /* as if that one had slipped */
    return !pushes_next && leads_to(wrong, &again);
}

swim_account account_for(suspect_board *wrong, const game_round *round, int step) {
    wrong->moves_left = MOVES_TO_TRY;
    bool is_first_swap = cells_wrong(&wrong->seen->board, round, 0) <= CELLS_IN_A_SWAP;
    bool may_end_early = wrong->all->shows_swims || is_first_swap;
    swim_limits limits = {step, MOST_SLIPS, may_end_early, &wrong->moves_left};
    return explain(wrong->all, wrong->seen->board, round, limits);
}

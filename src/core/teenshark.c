/* The public functions: each checks its position, then calls the rules or the search. */
#include <teenshark/teenshark.h>

#include "core/rules.h"
#include "core/search.h"

#include <stdbool.h>
#include <stddef.h>

static teenshark_status check_cell(teenshark_cell cell, bool may_be_empty, unsigned seen) {
    if (cell.fish == 0 && may_be_empty) {
        return cell.direction == 0 ? TEENSHARK_OK : TEENSHARK_INVALID_DIRECTION;
    }
    if (cell.fish < 1 || cell.fish > TEENSHARK_CELLS) {
        return TEENSHARK_INVALID_FISH;
    }
    if (cell.direction < 1 || cell.direction > TEENSHARK_DIRECTIONS) {
        return TEENSHARK_INVALID_DIRECTION;
    }
    return (seen >> cell.fish & 1) != 0 ? TEENSHARK_DUPLICATE_FISH : TEENSHARK_OK;
}

static teenshark_status check_shark(const teenshark_position *position, int fish_total) {
    if (position->shark_direction == 0) {
        if (position->shark_cell != 0) {
            return TEENSHARK_INVALID_SHARK;
        }
        return position->score == 0 ? TEENSHARK_OK : TEENSHARK_INVALID_SCORE;
    }
    if (position->shark_direction > TEENSHARK_DIRECTIONS ||
        position->shark_cell >= TEENSHARK_CELLS ||
        position->cells[position->shark_cell].fish != 0) {
        return TEENSHARK_INVALID_SHARK;
    }
    /* A round leaves this sum as it is, so a valid position leads only to valid ones. */
    if (position->score < 0 || position->score > TEENSHARK_MAX_SCORE - fish_total) {
        return TEENSHARK_INVALID_SCORE;
    }
    return TEENSHARK_OK;
}

teenshark_status teenshark_validate(const teenshark_position *position, int *cell) {
    bool under_way = position->shark_direction != 0;
    unsigned seen = 0;
    int fish_total = 0;
    for (int i = 0; i < TEENSHARK_CELLS; i++) {
        teenshark_status status = check_cell(position->cells[i], under_way, seen);
        if (status != TEENSHARK_OK) {
            if (cell != NULL) {
                *cell = i;
            }
            return status;
        }
        seen |= 1U << position->cells[i].fish;
        fish_total += position->cells[i].fish;
    }
    if (cell != NULL) {
        *cell = -1;
    }
    return check_shark(position, fish_total);
}

/* Targets come nearest first and the insertion is stable, which settles ties. */
static teenshark_choices rank_moves(const teenshark_position *position) {
    int targets[TEENSHARK_MAX_CHOICES];
    teenshark_choices ranked = {.count = teenshark_rules_targets(position, targets)};
    for (int i = 0; i < ranked.count; i++) {
        int best_score = position->score + teenshark_search(position, targets[i]);
        int place = i;
        for (; place > 0 && ranked.choices[place - 1].best_score < best_score; place--) {
            ranked.choices[place] = ranked.choices[place - 1];
        }
        ranked.choices[place] =
            (teenshark_choice){teenshark_rules_meal(position, targets[i]), best_score};
    }
    return ranked;
}

teenshark_status teenshark_legal_moves(const teenshark_position *position,
                                       teenshark_choices *choices) {
    teenshark_status status = teenshark_validate(position, NULL);
    if (status == TEENSHARK_OK) {
        *choices = rank_moves(position);
    }
    return status;
}

teenshark_status teenshark_best_score(const teenshark_position *position, int *score) {
    teenshark_choices ranked;
    teenshark_status status = teenshark_legal_moves(position, &ranked);
    if (status == TEENSHARK_OK) {
        *score = ranked.count > 0 ? ranked.choices[0].best_score : position->score;
    }
    return status;
}

teenshark_status teenshark_solve(const teenshark_position *position, teenshark_line *line) {
    teenshark_choices ranked;
    teenshark_status status = teenshark_legal_moves(position, &ranked);
    if (status != TEENSHARK_OK) {
        return status;
    }
    teenshark_round round = {.after = *position};
    line->length = 0;
    for (; ranked.count > 0; ranked = rank_moves(&round.after)) {
        teenshark_rules_play(&round.after, ranked.choices[0].move.cell, &round);
        line->moves[line->length++] = round.eaten;
    }
    line->score = round.after.score;
    return TEENSHARK_OK;
}

teenshark_status teenshark_step(const teenshark_position *position, int cell,
                                teenshark_round *round) {
    teenshark_status status = teenshark_validate(position, NULL);
    if (status != TEENSHARK_OK) {
        return status;
    }
    int targets[TEENSHARK_MAX_CHOICES];
    int count = teenshark_rules_targets(position, targets);
    for (int i = 0; i < count; i++) {
        if (targets[i] == cell) {
            teenshark_rules_play(position, cell, round);
            return TEENSHARK_OK;
        }
    }
    return count == 0 ? TEENSHARK_GAME_OVER : TEENSHARK_ILLEGAL_MOVE;
}

const char *teenshark_status_text(teenshark_status status) {
    switch (status) {
    case TEENSHARK_OK:
        return "no error";
    case TEENSHARK_INVALID_FISH:
        return "a fish is not 1 to 16";
    case TEENSHARK_INVALID_DIRECTION:
        return "a direction is not 1 to 8";
    case TEENSHARK_DUPLICATE_FISH:
        return "a fish is in two cells";
    case TEENSHARK_INVALID_SHARK:
        return "the shark's cell or direction is impossible";
    case TEENSHARK_INVALID_SCORE:
        return "the score is out of range";
    case TEENSHARK_ILLEGAL_MOVE:
        return "the shark can't eat there";
    case TEENSHARK_GAME_OVER:
        return "the game is over";
    }
    return "unknown status";
}

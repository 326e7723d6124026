#include "judge/diagnose/describe.h"

const char *finding_name(finding_code code) {
    static const char *const names[] = {
        [FINDING_NO_GRIDS] = "no_grids",         [FINDING_WRONG_SCORE] = "wrong_score",
        [FINDING_MISSED_MOVE] = "missed_move",   [FINDING_WRONG_BOARD] = "wrong_board",
        [FINDING_WRONG_START] = "wrong_start",   [FINDING_WRONG_MEAL] = "wrong_meal",
        [FINDING_WRONG_SWIM] = "wrong_swim",     [FINDING_BAD_RESTORE] = "bad_restore",
        [FINDING_ILLEGAL_MOVE] = "illegal_move",
    };
    return names[code];
}

void set_step(finding *found, const course *run, finding_code code, int round) {
    found->code = code;
    found->is_later_branch = is_later_branch(run, round);
    found->meal_count = TEENSHARK_CELLS - size_of(round_of(run, round)->alive);
    for (int i = found->meal_count - 1; i >= 0; i--, round = parent_of(run, round)) {
        found->meals[i] = round_of(run, round)->play.eaten.fish;
    }
    bool is_meal_due =
        code == FINDING_WRONG_MEAL || code == FINDING_BAD_RESTORE || code == FINDING_MISSED_MOVE;
    found->meals_done = is_meal_due ? found->meal_count - 1 : found->meal_count;
}

void set_swim(finding *found, const course *run, game_point at) {
    const teenshark_swim *swims = round_of(run, at.round)->play.swims;
    set_step(found, run, FINDING_WRONG_SWIM, at.round);
    found->swim = swims[at.step];
    found->swim_at = at;
    found->fish = found->swim.fish;
    found->last_to_swim = at.step > 0 ? swims[at.step - 1].fish : 0;
}

void set_before(finding *found, const course *run, game_point at) {
    found->has_before = true;
    found->before = position_at(round_of(run, at.round), at.step);
}

void set_got(finding *found, const sighting *seen) {
    found->got = seen->board;
    found->log_line = seen->row->line;
    found->source_line = seen->row->source_line;
}

void set_expected(finding *found, const course *run, game_point at) {
    const game_round *round = round_of(run, at.round);
    found->has_expected = true;
    found->expected = position_at(round, at.step);
    found->marked = cells_wrong(&found->got, round, at.step);
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        teenshark_cell right = found->expected.cells[cell];
        teenshark_cell got = found->got.cells[cell];
        bool faces_wrongly =
            right.fish != 0 && got.direction != 0 && got.direction != right.direction;
        bool is_on_shark = cell == shark_of(round) && (round->alive & only(got.fish)) != 0;
        if (faces_wrongly || is_on_shark) {
            found->marked |= only(cell);
        }
    }
}

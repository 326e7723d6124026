#include "judge/diagnose/swim.h"

#include "judge/verdict/model.h"

typedef struct {
    const game_round *round;
    int cell_of[1 + TEENSHARK_CELLS]; /* on the printed board */
    int facing[1 + TEENSHARK_CELLS];
    swim_limits limits;
    swim_account best;
    bool is_tied;
} inquiry;

/* The swim so far, as the program may have played it. */
typedef struct {
    moment now;
    int step;
    int spare_slips;
    int slips;
    wrong_swim first;
} attempt;

static int fish_misplaced(const inquiry *search, const moment *now) {
    int count = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        int printed_at = search->cell_of[now->cells[cell].fish];
        count += now->cells[cell].direction != 0 && printed_at != NO_CELL && printed_at != cell;
    }
    return count;
}

static void keep_if_best(inquiry *search, const attempt *way) {
    swim_account *best = &search->best;
    if (best->slips == 0 || way->slips < best->slips) {
        *best = (swim_account){way->slips, way->step, way->first};
        search->is_tied = false;
    } else if (way->slips == best->slips && way->first.right.fish != best->first.right.fish) {
        search->is_tied = true;
    }
}

static void swim_on(inquiry *search, const attempt *way);

static void try_move(inquiry *search, attempt way, int from, int to, int direction, bool is_slip) {
    const teenshark_swim *right = &search->round->play.swims[way.step++];
    if (is_slip && way.slips++ == 0) {
        way.first = (wrong_swim){*right, to, search->facing[right->fish]};
    }
    way.now.cells[from] = way.now.cells[to];
    way.now.cells[to] = (teenshark_cell){(uint8_t)right->fish, (uint8_t)direction};
    swim_on(search, &way);
}

static int direction_by_rule(int from, int direction, int shark) {
    for (;; direction = direction % TEENSHARK_DIRECTIONS + 1) {
        int to = model_neighbour(from, direction - 1);
        if (to != MODEL_OFF_GRID && to != shark) {
            return direction;
        }
    }
}

/* A fish that was printed facing wrongly is known to have slipped, so its two likely moves, the
 * right one and the one that it faces, use up no spare slip. */
static void swim_on(inquiry *search, const attempt *way) {
    int misplaced = fish_misplaced(search, &way->now);
    int swims_left = last_step(search->round) - way->step;
    if (misplaced == 0 && way->slips > 0 && (swims_left == 0 || search->limits.may_end_early)) {
        keep_if_best(search, way);
    }
    if (swims_left == 0 || misplaced > 2 * swims_left || --*search->limits.moves_left < 0) {
        return;
    }
    int fish = search->round->play.swims[way->step].fish;
    int from = cell_with(&way->now, fish);
    int facing = search->facing[fish];
    int right = direction_by_rule(from, way->now.cells[from].direction, shark_of(search->round));
    bool faces_wrongly = facing != 0 && facing != right;
    try_move(search, *way, from, model_neighbour(from, right - 1), right, faces_wrongly);

    for (int direction = 0; direction <= TEENSHARK_DIRECTIONS; direction++) {
        int to = direction == 0 ? from : model_neighbour(from, direction - 1);
        bool is_likely = faces_wrongly && direction == facing;
        attempt slipped = *way;
        slipped.spare_slips -= !is_likely;
        if (direction != right && to != MODEL_OFF_GRID && slipped.spare_slips >= 0) {
            try_move(search, slipped, from, to, right, true);
        }
    }
}

swim_account explain_swim(const picture *board, const game_round *round, swim_limits limits) {
    inquiry search = {.round = round, .limits = limits};
    for (int fish = 1; fish <= TEENSHARK_CELLS; fish++) {
        int cell = cell_with(board, fish);
        search.cell_of[fish] = cell;
        search.facing[fish] = cell == NO_CELL ? 0 : board->cells[cell].direction;
    }
    for (int spare = 0; spare <= limits.most_slips && search.best.slips == 0; spare++) {
        int step = limits.first_step;
        swim_on(&search, &(attempt){round->moments[step], step, .spare_slips = spare});
    }
    if (search.is_tied || *limits.moves_left < 0) {
        search.best.first = (wrong_swim){0};
    }
    return search.best;
}

void swim_by_rule(moment *now, int fish, int shark) {
    int from = cell_with(now, fish);
    if (from != NO_CELL && now->cells[from].direction != 0) {
        int direction = direction_by_rule(from, now->cells[from].direction, shark);
        int to = model_neighbour(from, direction - 1);
        now->cells[from] = now->cells[to];
        now->cells[to] = (teenshark_cell){(uint8_t)fish, (uint8_t)direction};
    }
}

bool has_fish_of(const picture *board, const moment *now) {
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        if (now->cells[cell].direction != 0 && now->cells[cell].fish != board->cells[cell].fish) {
            return false;
        }
    }
    return true;
}

/* The shark's half of a round and the depth-first search, and their faults. */
#include "judge/verdict/mutants/game.h"

#include <string.h>

/* Some faults make trees without end. This is over ten times the largest true tree known. */
enum { MAX_POSITIONS = 4000 };

const mutant RIGHT_RULES = {.kind = {.fault = NO_FAULT}};

game new_game(const teenshark_position *board) {
    game fresh = {.direction = {1}};
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        uint8_t fish = board->cells[cell].fish;
        fresh.fish[cell] = fish;
        fresh.cell[fish] = (uint8_t)cell;
        fresh.direction[fish] = board->cells[cell].direction;
    }
    return fresh;
}

int room_ahead(int cell, int direction) {
    int room = 0;
    while ((cell = neighbour(cell, direction)) != OFF_GRID) {
        room++;
    }
    return room;
}

static void remove_fish(game *now, int cell) {
    now->eaten |= 1U << now->fish[cell];
    now->fish[cell] = 0;
}

void play_round(game *now, int cell, const mutant *rules) {
    uint8_t prey = now->fish[cell];
    fault flaw = fault_at(rules, now->round + 1, cell, now->direction[prey], prey);
    int next_cell = now->round == 0 ? cell : now->shark + stride(now->facing);
    if (flaw == EATS_ON_THE_WAY && next_cell != cell) {
        remove_fish(now, next_cell);
        remove_fish(now, next_cell + stride(now->facing));
    }
    if (flaw == EMPTIES_WRONG_CELL) {
        now->eaten |= 1U << prey;
        now->fish[next_cell] = 0;
    } else if (flaw != NOT_REMOVED) {
        remove_fish(now, cell);
    }
    if (prey != 0 && (flaw != KEEPS_DIRECTION || now->round == 0)) {
        now->facing = turned(now->direction[prey], flaw == MISREADS_DIRECTION);
    }
    now->score += flaw == SCORED_TIMES ? prey * rules->kind.amount : prey;
    now->last_cell = now->shark;
    now->last_fish = prey;
    now->shark = (uint8_t)(flaw == TRANSPOSED ? cell % 4 * 4 + cell / 4 : cell);
    now->trail |= 1U << cell;
    now->round++;
    if (flaw != NO_SWIM) {
        swim(now, rules);
    }
}

static fault fault_of_shark(const game *now, const mutant *rules) {
    return fault_at(rules, now->round, now->shark, now->facing, now->last_fish);
}

static bool is_overlooked(const game *now, int cell, const mutant *rules) {
    int prey = now->fish[cell];
    fault flaw = fault_at(rules, now->round + 1, cell, now->facing, prey);
    return flaw == TARGET_UNSEEN || (flaw == NO_RETURN && (now->trail >> cell & 1) != 0) ||
           (flaw == NO_RETURN_TO_START && cell == 0);
}

/* Applies the faults that choose among two or three targets. */
static int thin_out(const game *now, fault flaw, int cells[], int count) {
    int biggest = 0;
    int smallest = 0;
    for (int i = 1; i < count; i++) {
        biggest = now->fish[cells[i]] > now->fish[cells[biggest]] ? i : biggest;
        smallest = now->fish[cells[i]] < now->fish[cells[smallest]] ? i : smallest;
    }
    switch (flaw) {
    case NEAREST_ONLY:
        return 1;
    case TWO_TARGETS:
        return 2;
    case FARTHEST_ONLY:
    case GREEDY:
        cells[0] = cells[flaw == GREEDY ? biggest : count - 1];
        return 1;
    case SKIPS_SMALLEST:
        cells[smallest] = cells[count - 1];
        return count - 1;
    default:
        return count;
    }
}

int find_targets(const game *now, const mutant *rules, int cells[TEENSHARK_MAX_CHOICES]) {
    fault flaw = fault_of_shark(now, rules);
    int amount = rules->kind.amount;
    int facing = now->facing;
    while (flaw == SHARK_TURNS && neighbour(now->shark, facing) == OFF_GRID) {
        facing = turned(facing, 1);
    }
    int count = 0;
    int gaps = 0;
    int cell = now->shark;
    for (int distance = 1; distance <= (flaw == RANGE ? amount : 3); distance++) {
        cell = flaw == SHARK_WRAPS ? wrapping_neighbour(cell, facing) : neighbour(cell, facing);
        if (cell == OFF_GRID || (flaw == STOPS_AT_GAPS && gaps == amount)) {
            break;
        }
        if (now->fish[cell] == 0 && flaw != LANDS_ON_EMPTY) {
            gaps++;
        } else if ((flaw != SKIPS_DISTANCE || distance != amount) &&
                   !is_overlooked(now, cell, rules)) {
            cells[count++] = cell;
        }
    }
    return count > 1 && flaw != NO_FAULT ? thin_out(now, flaw, cells, count) : count;
}

typedef struct {
    const mutant *rules;
    game now;
    game last_saved;
    int best;
    int positions;
} search;

/* Takes back a branch, leaving in place whatever the fault shares between branches. */
static void backtrack(search *run, const game *saved, int cell, fault flaw) {
    const game after = run->now;
    game *now = &run->now;
    *now = *saved;
    bool overwritten = flaw == ONE_BACKUP && saved->round >= run->rules->kind.amount;
    const game *source = overwritten ? &run->last_saved : &after;
    bool everything = overwritten || flaw == NOTHING_RESTORED;
    if (everything || flaw == DIRECTIONS_SHARED) {
        memcpy(now->direction, source->direction, sizeof now->direction);
    }
    if (everything || flaw == CELLS_SHARED) {
        memcpy(now->fish, source->fish, sizeof now->fish);
        now->eaten = source->eaten;
    }
    if (everything || flaw == CELLS_SHARED || flaw == PLACES_SHARED) {
        memcpy(now->cell, source->cell, sizeof now->cell);
    }
    now->score += flaw == SCORE_SHARED ? saved->fish[cell] : 0;
    now->eaten |= flaw == MEAL_NOT_UNDONE ? 1U << saved->fish[cell] : 0;
}

static void explore(search *run, int cell) {
    game *now = &run->now;
    play_round(now, cell, run->rules);
    fault flaw = fault_of_shark(now, run->rules);
    int targets[TEENSHARK_MAX_CHOICES];
    int count = find_targets(now, run->rules, targets);

    bool unscored =
        (flaw == LAST_UNSCORED && count == 0) ||
        (flaw == ROOM_UNSCORED && room_ahead(now->shark, now->facing) == run->rules->kind.amount);
    if (!unscored && now->score > run->best) {
        run->best = now->score;
    }
    for (int i = 0; i < count && ++run->positions < MAX_POSITIONS; i++) {
        if (now->fish[targets[i]] != 0 || flaw == LANDS_ON_EMPTY) {
            const game saved = run->last_saved = *now;
            explore(run, targets[i]);
            backtrack(run, &saved, targets[i], flaw);
        }
    }
}

int hunt(const teenshark_position *board, const mutant *rules) {
    search run = {.rules = rules, .now = new_game(board)};
    explore(&run, 0);
    return run.best;
}

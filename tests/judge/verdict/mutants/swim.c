/* The fish's half of a round, and its faults. */
#include "judge/verdict/mutants/game.h"

enum { ALL_FISH = 0x1fffe };

typedef struct {
    int16_t to; /* OFF_GRID for a fish that gave up */
    uint8_t direction;
    uint8_t turns;
    bool met_shark;
} course;

static bool is_blocked(const game *now, int cell, fault flaw) {
    if (cell == OFF_GRID) {
        return true;
    }
    if (cell == now->shark) {
        return flaw != SHARK_UNSEEN;
    }
    return (flaw == EMPTY_BLOCKS && now->fish[cell] == 0) ||
           (flaw == OLD_CELL_BLOCKS && cell == now->last_cell) ||
           (flaw == TRAIL_BLOCKS && (now->trail >> cell & 1) != 0) ||
           (flaw == START_BLOCKS && cell == 0);
}

/* How far a blocked fish turns, or 0 if it gives up. */
static int next_turn(const course *way, fault flaw, int amount) {
    switch (flaw) {
    case CLOCKWISE:
        return -1;
    case CLOCKWISE_AT_SHARK:
        return way->met_shark ? -1 : 1;
    case TURNS_BY:
        return amount;
    case TURNS_ACCUMULATE:
        return way->turns + 1;
    case TRIES_ONLY:
        return way->turns + 1 < amount;
    case STOPS_AT_8:
        return way->direction != 8;
    case SKIPS_1:
        return way->direction == 8 ? 2 : 1;
    case WAITS_AT_SHARK:
        return way->to == OFF_GRID;
    case WAITS_AT_EDGE:
        return way->to != OFF_GRID;
    default:
        return 1;
    }
}

static course find_course(const game *now, int from, int direction, fault flaw, int amount) {
    course way = {.direction = turned(direction, flaw == TURNS_FIRST)};
    for (int turn = 1; turn != 0 && way.turns < TEENSHARK_DIRECTIONS; way.turns++) {
        way.to = (int16_t)(flaw == FISH_WRAPS ? wrapping_neighbour(from, way.direction)
                                              : neighbour(from, way.direction));
        if (!is_blocked(now, way.to, flaw)) {
            return way;
        }
        way.met_shark |= way.to == now->shark;
        turn = next_turn(&way, flaw, amount);
        way.direction = turned(way.direction, turn);
    }
    return (course){.to = OFF_GRID};
}

/* An empty cell holds fish 0, so entering one is a swap too. */
static inline void swap(game *now, int fish, int from, course way) {
    uint8_t partner = now->fish[way.to];
    now->fish[way.to] = now->fish[from];
    now->fish[from] = partner;
    now->cell[partner] = (uint8_t)from;
    now->cell[fish] = (uint8_t)way.to;
    now->direction[fish] = way.direction;
}

/* Returns the fish that it swapped with, or 0. */
static int move_badly(game *now, int fish, fault flaw, int amount) {
    uint8_t from = now->cell[fish];
    uint8_t old_direction = now->direction[fish];
    course way = find_course(now, from, old_direction, flaw, amount);
    if (way.to == OFF_GRID || flaw == STAYS) {
        return 0;
    }
    uint8_t partner = now->fish[way.to];
    if ((flaw == TURN_IS_MOVE && way.turns > 0) || (flaw == WAITS_AT_EMPTY && partner == 0)) {
        now->direction[fish] = way.direction;
        return 0;
    }
    swap(now, fish, from, way);
    if (flaw == TURN_NOT_KEPT ||
        flaw == (partner == 0 ? TURN_NOT_KEPT_INTO_EMPTY : TURN_NOT_KEPT_ON_SWAP)) {
        now->direction[fish] = old_direction;
    } else if (flaw == TURNS_AFTER) {
        now->direction[fish] = turned(way.direction, 1);
    } else if (flaw == STALE_AFTER_EMPTY && partner == 0) {
        now->cell[fish] = from;
    } else if (flaw == LEAVES_COPY && partner == 0) {
        now->fish[from] = (uint8_t)fish;
    } else if (flaw == PARTNER_STALE) {
        now->cell[partner] = (uint8_t)way.to;
    } else if (flaw == PARTNER_VANISHES && partner != 0) {
        now->fish[from] = 0;
        now->eaten |= 1U << partner;
    } else if ((flaw == PARTNER_TAKES_DIRECTION || flaw == DIRECTIONS_STAY) && partner != 0) {
        now->direction[fish] = flaw == DIRECTIONS_STAY ? now->direction[partner] : way.direction;
        now->direction[partner] = way.direction;
    }
    return partner;
}

/* Most of the time goes here, so each right course is worked out once. */
static inline void move(game *now, int fish) {
    static course known[TEENSHARK_CELLS][TEENSHARK_CELLS][TEENSHARK_DIRECTIONS + 1];
    int from = now->cell[fish];
    course *way = &known[now->shark][from][now->direction[fish]];
    if (way->direction == 0) {
        *way = find_course(now, from, now->direction[fish], NO_FAULT, 0);
    }
    swap(now, fish, from, *way);
}

static fault fault_of_fish(const game *now, int fish, const mutant *rules) {
    return fault_at(rules, now->round, now->cell[fish], now->direction[fish], fish);
}

static bool is_alive(const game *now, int fish) {
    return fish != 0 && (now->eaten >> fish & 1) == 0;
}

/* Returns a bit for each fish that loses its turn through this one's. */
static unsigned take_bad_turn(game *now, int fish, fault flaw, int amount) {
    if (!is_alive(now, fish) && flaw != GHOST_SWIMS) {
        return flaw == EATEN_ENDS_ROUND ? ~0U : 0;
    }
    if (flaw == COUNTS_SURVIVORS && fish > TEENSHARK_CELLS - now->round) {
        return 0;
    }
    for (int next = fish + 1; flaw == SWIMS_LATE && next <= TEENSHARK_CELLS; next++) {
        if (is_alive(now, next)) {
            move(now, next);
            move(now, fish);
            return 1U << next;
        }
    }
    int from = now->cell[fish];
    int partner = move_badly(now, fish, flaw, amount);
    if (flaw == SWIMS_TWICE || (flaw == FOUND_AGAIN && now->cell[fish] > from)) {
        move(now, fish);
    }
    return flaw == PARTNER_LOSES_MOVE ? 1U << partner : 0;
}

static void swim_badly(game *now, const mutant *rules) {
    const game before = *now;
    fault order = fault_at(rules, now->round, now->shark, now->facing, now->last_fish);
    unsigned passed_over = 0;
    for (int turn = 0; turn < TEENSHARK_CELLS; turn++) {
        int fish = order == CELL_ORDER   ? before.fish[turn]
                   : order == DESCENDING ? TEENSHARK_CELLS - turn
                                         : turn + 1;
        if ((passed_over >> fish & 1) != 0) {
            continue;
        }
        fault flaw = fault_of_fish(now, fish, rules);
        if (flaw != NO_FAULT) {
            passed_over |= take_bad_turn(now, fish, flaw, rules->kind.amount);
        } else if (is_alive(now, fish)) {
            move(now, fish);
        }
    }
}

void swim(game *now, const mutant *rules) {
    if (rules->kind.fault != NO_FAULT && rules->kind.fault <= LAST_SWIM_FAULT &&
        (rules->scope != IN_ROUND || rules->place == now->round)) {
        swim_badly(now, rules);
        return;
    }
    for (unsigned alive = ~now->eaten & ALL_FISH; alive != 0; alive &= alive - 1) {
        move(now, __builtin_ctz(alive));
    }
}

/* The game as a learner would store it, with rules that a mutant can bend. */
#ifndef TEENSHARK_TESTS_JUDGE_VERDICT_MUTANTS_GAME_H
#define TEENSHARK_TESTS_JUDGE_VERDICT_MUTANTS_GAME_H

#include "judge/verdict/mutants/mutant.h"

#include <teenshark/teenshark.h>

enum { OFF_GRID = -1 };

typedef struct {
    uint8_t fish[TEENSHARK_CELLS];          /* by cell, or 0 */
    uint8_t cell[TEENSHARK_CELLS + 1];      /* by fish; only a fault puts it out of step */
    uint8_t direction[TEENSHARK_CELLS + 1]; /* by fish */
    uint8_t shark, facing, last_cell, last_fish, round;
    int score;
    unsigned eaten; /* a bit for each fish */
    unsigned trail; /* a bit for each cell that the shark has been in */
} game;

/* The mutant with no fault. */
extern const mutant RIGHT_RULES;

game new_game(const teenshark_position *board);

/* The shark eats at `cell`, then the fish swim. */
void play_round(game *now, int cell, const mutant *rules);
void swim(game *now, const mutant *rules);

/* Lists the cells that the shark may eat at, nearest first, and returns their number. */
int find_targets(const game *now, const mutant *rules, int cells[TEENSHARK_MAX_CHOICES]);

/* What a depth-first search under these rules prints. */
int hunt(const teenshark_position *board, const mutant *rules);

/* The number of cells between this one and the edge. */
int room_ahead(int cell, int direction);

/* A step in the flat array, which knows nothing of the left and right edges. */
static inline int stride(int direction) {
    static const int strides[] = {0, -4, -5, -1, 3, 4, 5, 1, -3};
    return strides[direction];
}

static inline int neighbour(int cell, int direction) {
    /* For each direction, a bit for every cell that has the edge there. */
    static const unsigned edges[] = {0,      0x000f, 0x111f, 0x1111, 0xf111,
                                     0xf000, 0xf888, 0x8888, 0x888f};
    return (edges[direction] >> cell & 1) != 0 ? OFF_GRID : cell + stride(direction);
}

static inline int wrapping_neighbour(int cell, int direction) {
    int next = cell + stride(direction);
    return next >= 0 && next < TEENSHARK_CELLS ? next : OFF_GRID;
}

static inline uint8_t turned(int direction, int turns) {
    return (uint8_t)(((unsigned)(direction - 1 + turns) % TEENSHARK_DIRECTIONS) + 1);
}

/* The fault that the mutant makes for a fish, or for the shark and its last meal, in this place. */
static inline fault fault_at(const mutant *rules, int round, int cell, int direction, int fish) {
    const int places[SCOPES] = {0, round, cell, direction, fish};
    return places[rules->scope] == rules->place ? rules->kind.fault : NO_FAULT;
}

#endif

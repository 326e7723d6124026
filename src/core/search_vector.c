/* The search with the whole school in two vector registers, one lane for each fish:
 *
 *     lane        0   1   2  ...  15
 *     fish        1   2   3  ...  16
 *     cell        6   1  12  ...   8     always a permutation of the 16 cells
 *     direction   8   0   4  ...   1     0 once eaten
 *
 * An eaten fish stays on as a ghost that marks an empty cell and never moves by itself. So every
 * move is a swap, and a round has no branches.
 */
#include "core/search.h"

#ifdef TEENSHARK_HAS_VECTOR_SEARCH
#include "core/lanes.h"

#include "core/search_tables.h"

typedef struct {
    lanes cell;
    lanes direction;
} school;

static const lanes LANE = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

/* A move's direction, from (to - from) mod 16. A ghost's step of 0 keeps it a ghost. */
static const lanes DIRECTION_OF_STEP = {0, 7, 0, 4, 5, 6, 0, 0, 0, 0, 0, 2, 1, 8, 0, 3};
static const lanes BIT_OF_DIRECTION = {0, 1, 2, 4, 8, 16, 32, 64, 128};

VECTOR_CODE static inline school swim(school fish, unsigned shark) {
    lanes steps = {0};
#pragma GCC unroll 16
    for (int lane = 0; lane < TEENSHARK_CELLS; lane++) {
        lanes self = (lanes){0} + (uint8_t)lane;
        lanes from = lanes_lookup(fish.cell, self);
        lanes to = lanes_lookup(DESTINATION[shark][fish.direction[lane]], from);
        lanes own_step = (to - from) & (lanes)(LANE == self);
        lanes other_step = (to - from) & (lanes)(fish.cell == to);
        fish.cell = fish.cell + own_step - other_step;
        steps |= own_step;
    }
    fish.direction = lanes_lookup(DIRECTION_OF_STEP, steps & 15);
    return fish;
}

VECTOR_CODE static int eat(lanes cell, lanes direction, unsigned prey) {
    unsigned shark = cell[prey];
    lanes line = LINE_OF_SIGHT[shark][direction[prey]];
    school fish = swim((school){cell, direction & (lanes)(LANE != (uint8_t)prey)}, shark);

    unsigned targets = lanes_bits(lanes_lookup(line, fish.cell) & (lanes)(fish.direction != 0));
    lanes exit = lanes_lookup(EXITS, fish.cell) & lanes_lookup(BIT_OF_DIRECTION, fish.direction);
    unsigned facing_edge = lanes_bits((lanes)(exit == 0));

    /* Eating a fish that faces the edge ends the game, so only the biggest of those matters. */
    int best = 31 - __builtin_clz((targets & facing_edge) << 1 | 1);
    for (targets &= ~facing_edge; targets != 0; targets &= targets - 1) {
        int gain = eat(fish.cell, fish.direction, (unsigned)__builtin_ctz(targets));
        best = gain > best ? gain : best;
    }
    return (int)prey + 1 + best;
}

VECTOR_CODE int teenshark_search_vector(const teenshark_position *position, int cell) {
    teenshark_cell prey = position->cells[cell];
    if ((EXITS[cell] & BIT_OF_DIRECTION[prey.direction]) == 0) {
        return prey.fish;
    }

    /* Bit 0 of `present` collects the empty cells, which then go to the absent fish as ghosts. */
    uint8_t cells[1 + TEENSHARK_CELLS];
    uint8_t directions[1 + TEENSHARK_CELLS] = {0};
    unsigned present = 0;
    for (int i = 0; i < TEENSHARK_CELLS; i++) {
        cells[position->cells[i].fish] = (uint8_t)i;
        directions[position->cells[i].fish] = position->cells[i].direction;
        present |= 1U << position->cells[i].fish;
    }
    for (int i = 0; (present & 1) != 0 && i < TEENSHARK_CELLS; i++) {
        if (position->cells[i].fish == 0) {
            cells[__builtin_ctz(~present)] = (uint8_t)i;
            present |= present + 1;
        }
    }

    school fish;
    __builtin_memcpy(&fish.cell, cells + 1, sizeof fish.cell);
    __builtin_memcpy(&fish.direction, directions + 1, sizeof fish.direction);
    return eat(fish.cell, fish.direction, prey.fish - 1U);
}
#endif

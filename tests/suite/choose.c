#include "suite/choose.h"

#include "judge/suite.h"
#include "reference/boards.h"
#include "suite/pool.h"

#include <limits.h>
#include <string.h>

enum {
    POOL_SIZE = 2400,
    SIFTED = 2000000, /* random boards searched for rare features */
    PASSES = 8,
    STEPS = 8000,    /* for one board in one pass */
    SURVIVORS = 12,  /* the most that one climb tries to kill: each costs a search at each step */
    MAX_SETBACK = 12 /* what a step may lose at the start of a climb */
};

enum { OPTIONAL_WEIGHT = 2, NARROW_WEIGHT = 8, ESSENTIAL_WEIGHT = 40, PRICELESS = 100000 };

typedef struct {
    selection *chosen;
    uint64_t seed;
    /* Chosen boards join the pool, so that a rare goal, once met, can be met again. */
    teenshark_position pool[POOL_SIZE + FEATURES + PASSES * BOARDS];
    int pool_size;
    int weight[MAX_GOALS];
    tree games;
    feature_set features;
} chooser;

/* The mutants that the board being replaced is asked to kill. */
typedef struct {
    int slot;
    int goals[MAX_MUTANTS];
    int count;
    int duties; /* the first so many are killed by the present board, and by too few others */
    int hope;   /* the weight of the duties and of the heaviest survivor */
} quarry;

static const mutant *mutant_of(const chooser *self, int goal) {
    return &self->chosen->mutants[goal - FEATURES];
}

/* The judge calls a mistake a guess until it explains three boards. */
static int boards_wanted(const chooser *self, int goal) {
    return goal >= FEATURES && mutant_of(self, goal)->role == CATALOGUED ? 3 : 1;
}

/* The suite can't do without these: all goals but the narrow mutants and the variety. */
static bool is_essential(const chooser *self, int goal) {
    return goal < FEATURES ? is_required(goal) : mutant_of(self, goal)->scope == EVERYWHERE;
}

static int first_weight(const chooser *self, int goal) {
    if (is_essential(self, goal)) {
        return ESSENTIAL_WEIGHT;
    }
    return goal < FEATURES ? OPTIONAL_WEIGHT : NARROW_WEIGHT;
}

/* What meeting the goal adds to the boards that are counted now. */
static int worth(const chooser *self, int goal) {
    return self->chosen->met_by[goal] < boards_wanted(self, goal) ? self->weight[goal] : 0;
}

static void count_board(selection *chosen, int slot, int change) {
    for (int goal = 0; goal < chosen->goals; goal++) {
        chosen->met_by[goal] += chosen->meets[slot][goal] ? change : 0;
    }
}

static void find_goals(chooser *self, const teenshark_position *board, bool meets[MAX_GOALS]) {
    grow_tree(&self->games, board);
    find_features(&self->games, &self->features);
    memcpy(meets, self->features.has, sizeof self->features.has);
    for (int goal = FEATURES; goal < self->chosen->goals; goal++) {
        meets[goal] = kills(&self->games, mutant_of(self, goal));
    }
}

/* No number of lesser goals makes up for an essential one. */
static int total_worth(const chooser *self, const bool meets[MAX_GOALS]) {
    int total = 0;
    for (int goal = 0; goal < self->chosen->goals; goal++) {
        if (meets[goal] && worth(self, goal) > 0) {
            total += worth(self, goal) + (is_essential(self, goal) ? PRICELESS : 0);
        }
    }
    return total;
}

static void pick_quarry(chooser *self, int slot, quarry *prey) {
    int survivors[MAX_MUTANTS];
    int left = 0;
    prey->slot = slot;
    prey->count = prey->hope = 0;
    for (int goal = FEATURES; goal < self->chosen->goals; goal++) {
        if (worth(self, goal) > 0 && self->chosen->meets[slot][goal]) {
            prey->goals[prey->count++] = goal;
            prey->hope += worth(self, goal);
        } else if (worth(self, goal) > 0) {
            survivors[left++] = goal;
        }
    }
    prey->duties = prey->count;
    int heaviest = 0;
    while (left > 0 && prey->count < prey->duties + SURVIVORS) {
        int pick = random_below(&self->seed, left);
        int goal = prey->goals[prey->count++] = survivors[pick];
        survivors[pick] = survivors[--left];
        heaviest = worth(self, goal) > heaviest ? worth(self, goal) : heaviest;
    }
    prey->hope += heaviest;
}

static bool is_elsewhere(const selection *chosen, int slot, const teenshark_position *board) {
    for (int other = 0; other < BOARDS; other++) {
        if (other != slot &&
            memcmp(chosen->boards[other].cells, board->cells, sizeof board->cells) == 0) {
            return true;
        }
    }
    return false;
}

/* Returns INT_MIN for a board that is chosen already or has two best lines, or as soon as `needed`
 * looks out of reach. */
static int rate(chooser *self, const teenshark_position *board, const quarry *prey, int needed) {
    grow_tree(&self->games, board);
    if (!self->games.unique || is_elsewhere(self->chosen, prey->slot, board)) {
        return INT_MIN;
    }
    find_features(&self->games, &self->features);
    int rating = 0;
    for (int i = 0; i < self->features.count; i++) {
        rating += worth(self, self->features.ids[i]);
    }
    int hope = prey->hope;
    for (int i = 0; i < prey->count; i++) {
        if (rating + hope < needed) {
            return INT_MIN;
        }
        int goal = prey->goals[i];
        hope -= i < prey->duties ? worth(self, goal) : 0;
        rating += kills(&self->games, mutant_of(self, goal)) ? worth(self, goal) : 0;
    }
    return rating;
}

static teenshark_position best_of_pool(chooser *self, const quarry *prey) {
    int best = 0;
    int best_rating = -1;
    for (int i = 0; i < self->pool_size; i++) {
        int rating = rate(self, &self->pool[i], prey, best_rating);
        if (rating > best_rating) {
            best = i;
            best_rating = rating;
        }
    }
    return self->pool[best];
}

/* Annealing in whole numbers, which round the same way everywhere. */
static teenshark_position climb(chooser *self, teenshark_position board, const quarry *prey) {
    teenshark_position best = board;
    int rating = rate(self, &board, prey, 0);
    int best_rating = rating;
    for (int left = STEPS; left > 0; left--) {
        teenshark_position next = nudge(&board, &self->seed);
        int needed = rating - random_below(&self->seed, 1 + MAX_SETBACK * left / STEPS);
        int next_rating = rate(self, &next, prey, needed);
        if (next_rating >= needed) {
            board = next;
            rating = next_rating;
        }
        if (rating > best_rating) {
            best = board;
            best_rating = rating;
        }
    }
    return best;
}

/* Climbs from the slot's board or from the pool, and keeps the result if the suite gains. */
static void improve(chooser *self, int slot, bool afresh) {
    static quarry prey;
    static bool meets[MAX_GOALS];
    selection *chosen = self->chosen;
    count_board(chosen, slot, -1);
    pick_quarry(self, slot, &prey);
    teenshark_position start = afresh ? best_of_pool(self, &prey) : chosen->boards[slot];
    teenshark_position board = climb(self, start, &prey);
    find_goals(self, &board, meets);
    if (total_worth(self, meets) >= total_worth(self, chosen->meets[slot])) {
        self->pool[self->pool_size++] = chosen->boards[slot] = board;
        memcpy(chosen->meets[slot], meets, sizeof meets);
    }
    count_board(chosen, slot, 1);
}

/* Leaves out the held-out mutants, and the narrow ones that no board of the pool kills: nearly all
 * of those are equivalent to the rules, and would use up the climbs. */
static void adopt_mutants(chooser *self) {
    static mutant all[MAX_MUTANTS];
    static bool killable[MAX_MUTANTS];
    int count = 0;
    for (int i = 0, total = list_mutants(all); i < total; i++) {
        if (all[i].role == CATALOGUED || all[i].role == CHOOSING) {
            killable[count] = all[i].scope == EVERYWHERE;
            all[count++] = all[i];
        }
    }
    mark_killed(self->pool, self->pool_size, all, count, killable);
    self->chosen->goals = FEATURES;
    for (int i = 0; i < count; i++) {
        if (killable[i]) {
            self->chosen->mutants[self->chosen->goals++ - FEATURES] = all[i];
        }
    }
}

/* A climb has no slope to follow towards a rare feature, so the pool gets a board for each. */
static void sift_rare_boards(chooser *self) {
    static bool seen[FEATURES];
    for (int n = 0; n < SIFTED; n++) {
        teenshark_position board = random_board(&self->seed, true);
        grow_tree(&self->games, &board);
        find_features(&self->games, &self->features);
        bool is_new = false;
        for (int i = 0; self->games.unique && i < self->features.count; i++) {
            int feature = self->features.ids[i];
            is_new |= is_required(feature) && !seen[feature];
            seen[feature] = true;
        }
        if (is_new) {
            self->pool[self->pool_size++] = board;
        }
    }
}

/* A goal that stays unmet grows heavier, until it is worth more than what it would displace. */
static void raise_weights(chooser *self) {
    for (int goal = 0; goal < self->chosen->goals; goal++) {
        bool matters = goal >= FEATURES || is_required(goal);
        if (self->weight[goal] == 0 || (matters && worth(self, goal) > 0)) {
            self->weight[goal] += first_weight(self, goal);
        }
    }
}

static void report(const chooser *self, int pass) {
    int features = 0;
    int survivors = 0;
    for (int goal = 0; goal < self->chosen->goals; goal++) {
        features += goal < FEATURES && is_required(goal) && self->chosen->met_by[goal] > 0;
        survivors += goal >= FEATURES && worth(self, goal) > 0;
    }
    fprintf(stderr, "pass %d of %d: %d required features, %d of %d mutants left\n", pass + 1,
            PASSES, features, survivors, self->chosen->goals - FEATURES);
}

void choose_boards(selection *chosen, uint64_t seed) {
    static chooser self;
    self.chosen = chosen;
    self.seed = seed;
    fill_pool(self.pool, POOL_SIZE, seed);
    self.pool_size = POOL_SIZE;
    self.pool[self.pool_size++] = lookalike_board(seed);
    self.pool[self.pool_size++] = late_board(seed);
    sift_rare_boards(&self);
    adopt_mutants(&self);
    for (int slot = 0; slot < SUITE_SAMPLES; slot++) {
        chosen->boards[slot] = SUITE[slot].board;
        find_goals(&self, &chosen->boards[slot], chosen->meets[slot]);
        count_board(chosen, slot, 1);
    }
    for (int pass = 0; pass < PASSES; pass++) {
        raise_weights(&self);
        for (int slot = SUITE_SAMPLES; slot < BOARDS; slot++) {
            improve(&self, slot, pass == 0 || (pass + slot) % 2 == 0);
        }
        report(&self, pass);
    }
}

/* A model of the programs that people write for this puzzle: a recursive search that plays on one
 * board, backs it up and restores it. By itself it is right. A mistake is a hook that spoils the
 * round at some moment, so any two mistakes combine. */
#ifndef TEENSHARK_JUDGE_VERDICT_MODEL_H
#define TEENSHARK_JUDGE_VERDICT_MODEL_H

#include <teenshark/teenshark.h>

#include <stdbool.h>

/* Ways of writing the program. None changes a right program's answer, but they decide what some
 * mistakes do. A style is a set of them. */
enum {
    LISTS_TARGETS = 1 << 0,      /* before the first branch, not as the loop reaches each cell */
    EMPTY_IS_MINUS_ONE = 1 << 1, /* not 0, which shows if an empty cell is eaten */
    MARKS_SHARK = 1 << 2,        /* on the grid, not by its row and column */
    UNDOES_MEALS = 1 << 3,       /* the caller eats and puts back; the backup covers the swim */
    KEEPS_TABLE = 1 << 4,        /* of each fish's cell, instead of searching the grid */
    MOVES_CELLS = 1 << 5,        /* moves what the table's cell holds, whichever fish that is */
    SWIMS_APART = 1 << 6,        /* in a function that is passed the shark's cell */
    DEAD_OFF_TABLE = 1 << 7,     /* an eaten fish's cell in the table is -1; it has no flag */
    READS_LATE = 1 << 8,         /* the shark's direction, from its cell after the swim */
    GLOBAL_SCORE = 1 << 9,       /* one variable for all calls, not a parameter */
    WRAPS_DIRECTION = 1 << 10,   /* the shark's, modulo 8, before using it as an index */
    TURNS_IN_PLACE = 1 << 11,    /* looks up a fish's direction as it is, and wraps it in a turn */
    CLEARS_SHARK_CELL = 1 << 12, /* again, before the shark leaves it */
    STYLE_COUNT = 1 << 13
};

enum { MODEL_OFF_GRID = -1, MODEL_SHARK_MARK = -TEENSHARK_CELLS - 1, MODEL_MAX_STYLES = 5 };

/* What a program has to back up. An eaten fish stays on the grid, negated, because programs leave
 * its direction there. Directions count from 0. */
typedef struct {
    int8_t grid[TEENSHARK_CELLS];
    uint8_t direction_of[1 + TEENSHARK_CELLS];
    uint8_t cell_of[1 + TEENSHARK_CELLS];
    uint32_t alive; /* a bit for each fish */
} model_sea;

typedef struct {
    int fish;
    int from;
    int to;
    int old_direction;
    int turns;    /* so far */
    int angle;    /* of the next turn, in steps of 45 degrees counter-clockwise */
    bool blocked; /* on the way to `to` */
} model_swim;

/* One call of the search. */
typedef struct {
    model_sea *sea; /* the one board of all calls */
    model_sea backup;
    const model_sea *newest_backup; /* of any call */
    unsigned style;
    int meals;   /* this one included */
    int left;    /* the cell that the shark jumped from */
    int shark;   /* the cell that it is in */
    int avoided; /* the cell in which the fish think it is */
    int prey;
    int direction;
    int score;
    int restored_score; /* the caller's, once this call returns */
    bool scored;        /* the score is compared with the best so far */
    bool crashed;
    int last_swimmer;
    model_swim swim;
    int line[TEENSHARK_MAX_CHOICES]; /* the cells to try next, whether or not they have a fish */
    int reach;                       /* how many of them */
} model_round;

typedef enum {
    AT_JUMP,    /* `shark` is set, and is about to eat */
    AT_MEAL,    /* the shark has eaten */
    AT_LOOK,    /* a fish looks at a cell; it turns by `swim.angle` if `swim.blocked` */
    AT_SWIM,    /* a fish has moved */
    AT_CHOICE,  /* all have moved, and `line` is set */
    AT_RESTORE, /* all branches are done, and `backup` is about to replace the sea */
    MOMENT_COUNT
} model_moment;

typedef struct {
    const char *code;
    void (*hooks[MOMENT_COUNT])(model_round *round);
    unsigned styles[MODEL_MAX_STYLES]; /* in which to try it; a 0 after the first ends the list */
} mistake;

/* A program with no mistake, one or two. */
typedef struct {
    int count;
    const mistake *mistakes[2];
    unsigned style;
} model_program;

typedef enum {
    MODEL_PRINTS,
    MODEL_CRASHES,
    MODEL_GIVES_UP /* the game tree is too large to follow, so nothing is predicted */
} model_ending;

typedef struct {
    model_ending ending;
    int output; /* 0 unless it prints */
    int rounds; /* the size of its game tree, and so the work done */
} model_outcome;

/* Runs a program on a fresh, valid board. The work is bounded, whatever the hooks do. */
model_outcome model_run(const model_program *program, const teenshark_position *board);

/* The size of a board's game tree under the right rules, or `limit` (at least 1) if that is less.
 * It is also the number of rounds played to find out. */
int model_tree_size(const teenshark_position *board, int limit);

/* The fish, living or eaten, whose direction a cell holds. The shark's mark has none. */
int model_owner(int8_t content);

/* The next cell in a direction, or MODEL_OFF_GRID, from which there is no way back. */
int model_neighbour(int cell, int direction);

/* The cell with row and column exchanged. */
static inline int model_transposed(int cell) {
    return cell % TEENSHARK_SIDE * TEENSHARK_SIDE + cell / TEENSHARK_SIDE;
}

#endif

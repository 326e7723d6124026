/* libteenshark: the rules of "Teenage Shark" (BOJ 19236) and the search for the best game.
 *
 * Values go in and values come out. The library does no I/O, allocates nothing and keeps no
 * state, so any thread may call any function at any time. A function that takes a position checks
 * it first, and writes its result only when it returns TEENSHARK_OK. Pointers must not be null
 * unless a comment allows it.
 *
 * Cells are numbered row * 4 + column. Directions run counter-clockwise from "up":
 *
 *      0  1  2  3
 *      4  5  6  7        2 1 8
 *      8  9 10 11        3 . 7
 *     12 13 14 15        4 5 6
 */
#ifndef TEENSHARK_TEENSHARK_H
#define TEENSHARK_TEENSHARK_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TEENSHARK_VERSION "2.0.0"

enum {
    TEENSHARK_SIDE = 4,
    TEENSHARK_CELLS = 16, /* also the number of fish, and the most meals in a game */
    TEENSHARK_DIRECTIONS = 8,
    TEENSHARK_MAX_CHOICES = 3,
    TEENSHARK_MAX_SCORE = 1000000 /* bounds a position's score plus the fish still on it */
};

typedef enum teenshark_status {
    TEENSHARK_OK = 0,
    TEENSHARK_INVALID_FISH,      /* above 16, or absent from a fresh board */
    TEENSHARK_INVALID_DIRECTION, /* not 1 to 8 for a fish, or not 0 for an empty cell */
    TEENSHARK_DUPLICATE_FISH,
    TEENSHARK_INVALID_SHARK, /* off the grid, on a fish, or with a direction above 8 */
    TEENSHARK_INVALID_SCORE, /* negative, too large, or not 0 on a fresh board */
    TEENSHARK_ILLEGAL_MOVE,
    TEENSHARK_GAME_OVER
} teenshark_status;

/* What one cell holds. Both fields are 0 in an empty cell and in the shark's. */
typedef struct teenshark_cell {
    uint8_t fish;
    uint8_t direction;
} teenshark_cell;

/* A moment at which the shark is about to choose. On a fresh board every cell has a fish and the
 * other three fields are 0. */
typedef struct teenshark_position {
    teenshark_cell cells[TEENSHARK_CELLS];
    uint8_t shark_cell;
    uint8_t shark_direction; /* 0 until the shark has entered */
    int score;
} teenshark_position;

/* One meal. */
typedef struct teenshark_move {
    int cell;
    int fish;
    int direction; /* the fish's, which the shark takes */
    int score;     /* the total after this meal */
} teenshark_move;

/* The best game from a position. */
typedef struct teenshark_line {
    int score; /* the final total, the position's own score included */
    int length;
    teenshark_move moves[TEENSHARK_CELLS];
} teenshark_line;

typedef struct teenshark_choice {
    teenshark_move move;
    int best_score; /* the final total with best play after the move */
} teenshark_choice;

/* The legal moves: best first, and nearest first among equals. None when the game is over. */
typedef struct teenshark_choices {
    int count;
    teenshark_choice choices[TEENSHARK_MAX_CHOICES];
} teenshark_choices;

/* One fish's own move. */
typedef struct teenshark_swim {
    int fish;
    int from;
    int to;
    int direction;    /* after turning */
    int turns;        /* of 45 degrees each */
    int shark_turn;   /* the turn, from 1, that the shark forced, or 0; edges forced the others */
    int swapped_with; /* the fish that was in `to`, or 0 */
} teenshark_swim;

/* One round: a meal, then every fish's move in order. */
typedef struct teenshark_round {
    teenshark_move eaten;
    int swim_count;
    teenshark_swim swims[TEENSHARK_CELLS - 1];
    teenshark_position after;
} teenshark_round;

/* Checks a position. Unless `cell` is null, it receives the first cell at fault, or -1. */
teenshark_status teenshark_validate(const teenshark_position *position, int *cell);

/* Finds the highest final score. This is the fastest way to the puzzle's answer. */
teenshark_status teenshark_best_score(const teenshark_position *position, int *score);

/* Finds the highest final score and its moves. Of equally good moves, the nearest wins. */
teenshark_status teenshark_solve(const teenshark_position *position, teenshark_line *line);

/* Lists what the shark may eat next. On a fresh board that is the fish in cell 0. */
teenshark_status teenshark_legal_moves(const teenshark_position *position,
                                       teenshark_choices *choices);

/* Plays the round in which the shark eats at `cell`. `position` may be `&round->after`. */
teenshark_status teenshark_step(const teenshark_position *position, int cell,
                                teenshark_round *round);

/* Describes a status in a few English words. The text is static. */
const char *teenshark_status_text(teenshark_status status);

#ifdef __cplusplus
}
#endif

#endif

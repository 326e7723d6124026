/* Reading four rows of a log as a board, given how the program numbers and arranges things. */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_LAYOUT_H
#define TEENSHARK_JUDGE_DIAGNOSE_LAYOUT_H

#include "judge/diagnose/printed_log.h"
#include "judge/diagnose/tree.h"

typedef struct {
    int first_fish;  /* what the program calls fish 1 */
    bool by_columns; /* each line is a column of the board */
} fish_layout;

typedef struct {
    bool are_printed;
    int rows_away; /* 0 if they are in the board's own cells */
    int field;
    bool by_fish; /* in a list, not by cell */
    int up;       /* what the program calls direction 1 */
    bool is_clockwise;
    bool by_columns;
} direction_layout;

enum { MOST_SPACING = 2 };

/* Whether four rows from this one on are evenly spaced: on one line, on a line each, or with a
 * blank line or a rule between them. */
bool starts_grid(const printed_log *log, size_t row);

/* The cells in the order of the log's lines. Applied to those, it gives the board again. */
picture as_printed(const picture *board, bool by_columns);

/* Takes one field of each cell for its fish. */
picture read_fish(const printed_log *log, size_t row, int field, fish_layout layout);

/* Adds the directions, unless what stands in their place can't be directions. */
void read_directions(picture *board, const printed_log *log, size_t row, direction_layout layout);

/* A printed board, and the round and step that it is taken to show. */
typedef struct {
    picture board;
    size_t row;
    int field; /* that has the fish */
    const game_round *round;
    int step;
} sample;

/* The layout under which most directions are right, if more than half of them are. */
direction_layout learn_directions(const printed_log *log, const sample *samples, int count,
                                  bool by_columns);

#endif

/* A game, drawn for a terminal. */
#ifndef TEENSHARK_FORMATS_TEXT_DRAW_H
#define TEENSHARK_FORMATS_TEXT_DRAW_H

#include <teenshark/teenshark.h>

#include <stdbool.h>

typedef struct {
    bool colour;
    bool each_fish; /* a grid after the meal and after every fish's move */
    bool plain;     /* only grids of numbers, to compare with a program's own */
} draw_style;

/* Whether standard output is a terminal, and NO_COLOR isn't set. */
bool wants_colour(void);

/* These print a legal line, or the best one, to standard output. The position must be valid. */
void draw_line(const teenshark_position *start, const teenshark_line *line, draw_style style);
void draw_game(const teenshark_position *start, draw_style style);

#endif

/* Where every way of writing a board ends up: 32 numbers, checked and explained in one place. */
#ifndef TEENSHARK_FORMATS_TEXT_BOARD_H
#define TEENSHARK_FORMATS_TEXT_BOARD_H

#include "base/problem.h"

#include <teenshark/teenshark.h>

enum { ROW_NUMBERS = 2 * TEENSHARK_SIDE, BOARD_NUMBERS = 2 * TEENSHARK_CELLS };

/* Fills the cells of `position`, whose other fields the caller has set. `empty` has a bit for each
 * cell that holds no fish. On failure `*at` is the index of the number at fault, or -1 if the
 * shark or the score is. */
bool board_from_numbers(const double numbers[BOARD_NUMBERS], unsigned empty,
                        teenshark_position *position, int *at, problem *error);

bool problem_shark_direction(problem *error, double direction);

typedef enum { PART_BOARD, PART_ROW, PART_CELL } board_part;

/* Says that the part has the wrong number of entries. */
bool problem_shape(problem *error, board_part part, size_t found);

bool problem_several_boards(problem *error);

#endif

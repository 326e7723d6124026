/* Boards for tests, made without the product's generator or reader. */
#ifndef TEENSHARK_TESTS_SUPPORT_REFERENCE_BOARDS_H
#define TEENSHARK_TESTS_SUPPORT_REFERENCE_BOARDS_H

#include <teenshark/teenshark.h>

#include <stdbool.h>

/* A number from 0 to bound - 1. Advances the seed. */
int random_below(uint64_t *seed, int bound);

/* A uniform board, or one whose first fish faces 5, 6 or 7. Advances the seed. */
teenshark_position random_board(uint64_t *seed, bool live);

/* The board whose 32 numbers start the text. */
teenshark_position board_of(const char *text);

/* The naive solver's answer for a fresh board. */
int reference_answer(const teenshark_position *board);

#endif

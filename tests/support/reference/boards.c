#include "support/reference/boards.h"

#include "support/reference/reference.h"

#include <stdlib.h>

int random_below(uint64_t *seed, int bound) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((*seed >> 32) * (uint64_t)bound >> 32);
}

teenshark_position random_board(uint64_t *seed, bool live) {
    teenshark_position board = {0};
    for (int i = 0; i < TEENSHARK_CELLS; i++) {
        int other = random_below(seed, i + 1);
        board.cells[i] = board.cells[other];
        board.cells[other] =
            (teenshark_cell){(uint8_t)(i + 1), (uint8_t)(1 + random_below(seed, 8))};
    }
    if (live) {
        board.cells[0].direction = (uint8_t)(5 + random_below(seed, 3));
    }
    return board;
}

teenshark_position board_of(const char *text) {
    teenshark_position board = {0};
    for (int i = 0; i < TEENSHARK_CELLS; i++) {
        char *end;
        board.cells[i].fish = (uint8_t)strtol(text, &end, 10);
        board.cells[i].direction = (uint8_t)strtol(end, &end, 10);
        text = end;
    }
    return board;
}

int reference_answer(const teenshark_position *board) {
    int numbers[32];
    int *next = numbers;
    for (int i = 0; i < TEENSHARK_CELLS; i++) {
        *next++ = board->cells[i].fish;
        *next++ = board->cells[i].direction;
    }
    return reference_solve(numbers);
}

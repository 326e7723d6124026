#include "judge/verdict/generator.h"

#include <string.h>
#include <time.h>

/* SplitMix64, because rand() differs between C libraries. */
static uint64_t next_bits(uint64_t *state) {
    uint64_t bits = *state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

static uint8_t next_below(uint64_t *state, unsigned bound) {
    return (uint8_t)((next_bits(state) >> 32) * bound >> 32);
}

static teenshark_position uniform_board(uint64_t *state) {
    teenshark_position board = {0};
    for (unsigned i = 0; i < TEENSHARK_CELLS; i++) {
        uint8_t place = next_below(state, i + 1);
        uint8_t direction = (uint8_t)(1 + next_below(state, TEENSHARK_DIRECTIONS));
        board.cells[i] = board.cells[place];
        board.cells[place] = (teenshark_cell){(uint8_t)(i + 1), direction};
    }
    return board;
}

static teenshark_position live_board(uint64_t *state) {
    teenshark_position board = uniform_board(state);
    board.cells[0].direction = (uint8_t)(5 + next_below(state, 3));
    return board;
}

/* The score is cheaper to find than the line, and rules out most boards. */
static bool has_long_game(const teenshark_position *board) {
    enum { LOWEST_SCORE = LONG_GAME_MEALS * (LONG_GAME_MEALS + 1) / 2 };
    int score = 0;
    teenshark_line line = {0};
    teenshark_best_score(board, &score);
    if (score >= LOWEST_SCORE) {
        teenshark_solve(board, &line);
    }
    return line.length >= LONG_GAME_MEALS;
}

bool profile_named(const char *name, board_profile *profile) {
    static const char *const names[] = {"uniform", "live", "long"};
    for (int i = PROFILE_UNIFORM; i <= PROFILE_LONG; i++) {
        if (strcmp(name, names[i]) == 0) {
            *profile = (board_profile)i;
            return true;
        }
    }
    return false;
}

/* The profile is part of the state so that one seed gives unrelated boards in each. */
board_generator generator_start(uint32_t seed, board_profile profile) {
    return (board_generator){(uint64_t)profile << 32 | seed, profile};
}

teenshark_position generator_next(board_generator *generator) {
    if (generator->profile == PROFILE_UNIFORM) {
        return uniform_board(&generator->state);
    }
    teenshark_position board;
    do {
        board = live_board(&generator->state);
    } while (generator->profile == PROFILE_LONG && !has_long_game(&board));
    return board;
}

uint32_t generator_fresh_seed(void) {
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    uint64_t state = (uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec;
    return (uint32_t)next_bits(&state);
}

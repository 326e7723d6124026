#include "support/unit.h"

#include "core/search.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int best_score(const teenshark_position *position) {
    int score = -1;
    teenshark_best_score(position, &score);
    return score;
}

START_TEST(solves_the_samples) {
    static const int answers[] = {33, 43, 76, 39};
    char name[64];
    snprintf(name, sizeof name, "samples/sample-%d.in", _i + 1);
    teenshark_position board = board_of(read_case(name, NULL));
    ck_assert_int_eq(best_score(&board), answers[_i]);
}

START_TEST(solves_the_thousand_boards) {
    int count = 0;
    for (char *line = strtok(read_case("boards.txt", NULL), "\n"); line != NULL;
         line = strtok(NULL, "\n"), count++) {
        teenshark_position board = board_of(line);
        ck_assert_int_eq(best_score(&board), strtol(strchr(line, '>') + 1, NULL, 10));
    }
    ck_assert_int_eq(count, 1000);
}

START_TEST(plays_the_first_round_of_the_statement) {
    teenshark_position board = board_of(SAMPLE_1);
    teenshark_round round;
    ck_assert_int_eq(teenshark_step(&board, 0, &round), TEENSHARK_OK);

    const teenshark_swim first[] = {{1, 5, 2, 8, 0, 0, 15}, {2, 1, 4, 4, 1, 1, 3}};
    ck_assert_mem_eq(round.swims, first, sizeof first);
    ck_assert_int_eq(round.swims[2].turns, 3);
    ck_assert_int_eq(round.swims[2].swapped_with, 2);
    teenshark_position after =
        board_of("0 0 2 4 9 3 10 1 6 1 12 2 1 8 14 7 16 1 5 2 15 6 13 1 3 4 4 3 11 4 8 7");
    ck_assert_mem_eq(round.after.cells, after.cells, sizeof after.cells);

    teenshark_choices legal;
    ck_assert_int_eq(teenshark_legal_moves(&round.after, &legal), TEENSHARK_OK);
    const teenshark_choices expected = {
        3, {{{10, 15, 6, 22}, 33}, {{5, 12, 2, 19}, 25}, {{15, 8, 7, 15}, 15}}};
    ck_assert_mem_eq(&legal, &expected, sizeof expected);
}

START_TEST(agrees_with_the_reference) {
    uint64_t seed = 1;
    for (int i = 0; i < 200000; i++) {
        teenshark_position board = random_board(&seed, i % 10 != 0);
        if (best_score(&board) != reference_answer(&board)) {
            ck_abort_msg("board %d differs", i);
        }
    }
}

START_TEST(best_lines_replay_to_their_score) {
    uint64_t seed = 2;
    for (int i = 0; i < 5000; i++) {
        teenshark_round round = {.after = random_board(&seed, true)};
        int answer = reference_answer(&round.after);
        teenshark_line line;
        ck_assert_int_eq(teenshark_solve(&round.after, &line), TEENSHARK_OK);
        ck_assert_int_eq(line.score, answer);
        for (int n = 0; n < line.length; n++) {
            teenshark_choices legal;
            teenshark_legal_moves(&round.after, &legal);
            ck_assert_int_eq(legal.choices[0].best_score, answer);
            ck_assert_int_eq(teenshark_step(&round.after, line.moves[n].cell, &round),
                             TEENSHARK_OK);
            ck_assert_mem_eq(&round.eaten, &line.moves[n], sizeof round.eaten);
        }
        ck_assert_int_eq(round.after.score, answer);
        ck_assert_int_eq(teenshark_step(&round.after, 0, &round), TEENSHARK_GAME_OVER);
    }
}

/* Checks each move on the way: the plain search, the order of moves, and that no fish is lost. */
START_TEST(random_games_keep_every_invariant) {
    uint64_t seed = 3;
    int ties = 0;
    for (int i = 0; i < 10000; i++) {
        teenshark_round round = {.after = random_board(&seed, true)};
        const teenshark_position *now = &round.after;
        unsigned alive = 0x1FFFE;
        teenshark_choices legal;
        while (teenshark_legal_moves(now, &legal) == TEENSHARK_OK && legal.count > 0) {
            for (const teenshark_choice *c = legal.choices; c < legal.choices + legal.count; c++) {
                ck_assert(c->best_score == now->score + teenshark_search_plain(now, c->move.cell));
                if (c > legal.choices && c[-1].best_score <= c->best_score) {
                    ck_assert_int_eq(c[-1].best_score, c->best_score);
                    ck_assert_int_lt(abs(c[-1].move.cell - now->shark_cell),
                                     abs(c->move.cell - now->shark_cell));
                    ties++;
                }
            }
            teenshark_step(now, legal.choices[random_below(&seed, legal.count)].move.cell, &round);
            alive ^= 1U << round.eaten.fish;
            unsigned found = 0;
            for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
                found += 1U << now->cells[cell].fish & ~1U;
            }
            ck_assert_uint_eq(found, alive);
        }
    }
    ck_assert_int_gt(ties, 0);
}

static const struct {
    teenshark_cell first, last;
    uint8_t shark_cell, shark_direction;
    int score;
    teenshark_status status;
    int cell;
} INVALID[] = {
    {{7, 6}, {17, 2}, 0, 0, 0, TEENSHARK_INVALID_FISH, 15},
    {{7, 6}, {255, 2}, 0, 0, 0, TEENSHARK_INVALID_FISH, 15},
    {{0, 0}, {12, 2}, 0, 0, 0, TEENSHARK_INVALID_FISH, 0},
    {{7, 0}, {12, 2}, 0, 0, 0, TEENSHARK_INVALID_DIRECTION, 0},
    {{7, 6}, {12, 9}, 0, 0, 0, TEENSHARK_INVALID_DIRECTION, 15},
    {{0, 200}, {12, 2}, 0, 6, 0, TEENSHARK_INVALID_DIRECTION, 0},
    {{7, 6}, {7, 2}, 0, 0, 0, TEENSHARK_DUPLICATE_FISH, 15},
    {{7, 6}, {12, 2}, 3, 0, 0, TEENSHARK_INVALID_SHARK, -1},
    {{0, 0}, {12, 2}, 1, 6, 0, TEENSHARK_INVALID_SHARK, -1},
    {{0, 0}, {12, 2}, 16, 6, 0, TEENSHARK_INVALID_SHARK, -1},
    {{0, 0}, {12, 2}, 0, 9, 0, TEENSHARK_INVALID_SHARK, -1},
    {{7, 6}, {12, 2}, 0, 0, 1, TEENSHARK_INVALID_SCORE, -1},
    {{0, 0}, {12, 2}, 0, 6, -1, TEENSHARK_INVALID_SCORE, -1},
    {{0, 0}, {12, 2}, 0, 6, TEENSHARK_MAX_SCORE - 128, TEENSHARK_INVALID_SCORE, -1},
};

START_TEST(every_function_rejects_an_invalid_position) {
    teenshark_position position = board_of(SAMPLE_1);
    position.cells[0] = INVALID[_i].first;
    position.cells[15] = INVALID[_i].last;
    position.shark_cell = INVALID[_i].shark_cell;
    position.shark_direction = INVALID[_i].shark_direction;
    position.score = INVALID[_i].score;

    int number;
    teenshark_line line;
    teenshark_choices legal;
    teenshark_round round;
    ck_assert_int_eq(teenshark_validate(&position, &number), INVALID[_i].status);
    ck_assert_int_eq(number, INVALID[_i].cell);
    ck_assert_int_eq(teenshark_best_score(&position, &number), INVALID[_i].status);
    ck_assert_int_eq(teenshark_solve(&position, &line), INVALID[_i].status);
    ck_assert_int_eq(teenshark_legal_moves(&position, &legal), INVALID[_i].status);
    ck_assert_int_eq(teenshark_step(&position, 0, &round), INVALID[_i].status);
    ck_assert_str_ne(teenshark_status_text(INVALID[_i].status), "unknown status");
}

START_TEST(a_fresh_board_has_one_move) {
    teenshark_position board = board_of(SAMPLE_1);
    teenshark_round round;
    for (int cell = -1; cell <= TEENSHARK_CELLS; cell++) {
        ck_assert_int_eq(teenshark_step(&board, cell, &round),
                         cell == 0 ? TEENSHARK_OK : TEENSHARK_ILLEGAL_MOVE);
    }
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, solves_the_samples, 0, 4);
    tcase_add_test(tests, solves_the_thousand_boards);
    tcase_add_test(tests, plays_the_first_round_of_the_statement);
    tcase_add_test(tests, agrees_with_the_reference);
    tcase_add_test(tests, best_lines_replay_to_their_score);
    tcase_add_test(tests, random_games_keep_every_invariant);
    tcase_add_loop_test(tests, every_function_rejects_an_invalid_position, 0, COUNT(INVALID));
    tcase_add_test(tests, a_fresh_board_has_one_move);
}

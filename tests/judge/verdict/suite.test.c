/* Checks what is claimed for the suite, through the public API. */
#include "support/unit.h"

#include "base/sentence.h"
#include "judge/verdict/report.h"
#include "judge/verdict/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = TEENSHARK_SIDE, CELLS = TEENSHARK_CELLS, EARLY = 0, LATE = 1 };

static const int ROW_STEP[] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
static const int COL_STEP[] = {0, 0, -1, -1, -1, 0, 1, 1, 1};

/* What the best lines do between them. Each entry is a count. */
typedef struct {
    int lengths[CELLS + 1];
    int meal_cells[CELLS]; /* after the first meal */
    int jumps[9][4][4];    /* direction, distance, a bit for each fish passed over */
    int choices[2][4][3];  /* early or late, targets, how many of them are nearer */
    int turns[2][8];       /* whether the shark forced one, how many */
    int endings[9][4];     /* direction, empty cells ahead */
    int dead_starts[9];    /* direction */
} coverage;

/* Lists the cells from the shark to the edge, and returns their number. */
static int cells_ahead(const teenshark_position *position, int cells[3]) {
    int row = position->shark_cell / SIDE;
    int col = position->shark_cell % SIDE;
    for (int count = 0;; count++) {
        row += ROW_STEP[position->shark_direction];
        col += COL_STEP[position->shark_direction];
        if (row < 0 || row >= SIDE || col < 0 || col >= SIDE) {
            return count;
        }
        cells[count] = row * SIDE + col;
    }
}

static void count_jump(coverage *seen, const teenshark_position *from, int target, int meal) {
    int cells[3];
    int targets = 0;
    int nearer = 0;
    int passed = 0;
    for (int i = 0, room = cells_ahead(from, cells); i < room; i++) {
        if (cells[i] == target) {
            seen->jumps[from->shark_direction][i + 1][passed]++;
            nearer = targets;
        }
        if (from->cells[cells[i]].fish != 0) {
            targets++;
            passed |= 1 << i;
        }
    }
    seen->meal_cells[target]++;
    seen->choices[EARLY][targets][nearer] += meal <= 4;
    seen->choices[LATE][targets][nearer] += meal >= 11;
}

static void count_line(coverage *seen, const teenshark_position *board) {
    teenshark_line line;
    ck_assert_int_eq(teenshark_solve(board, &line), TEENSHARK_OK);
    teenshark_round round = {.after = *board};
    for (int i = 0; i < line.length; i++) {
        if (i > 0) {
            count_jump(seen, &round.after, line.moves[i].cell, i + 1);
        }
        teenshark_step(&round.after, line.moves[i].cell, &round);
        /* The swim after the last meal only decides that the game is over. */
        for (int j = 0; i + 1 < line.length && j < round.swim_count; j++) {
            seen->turns[round.swims[j].shark_turn != 0][round.swims[j].turns]++;
        }
    }
    int cells[3];
    int facing = round.after.shark_direction;
    seen->lengths[line.length]++;
    seen->dead_starts[facing] += line.length == 1;
    seen->endings[facing][cells_ahead(&round.after, cells)] += line.length > 1;
}

static coverage suite_coverage(void) {
    coverage seen = {0};
    for (size_t i = 0; i < SUITE_SIZE; i++) {
        count_line(&seen, &SUITE[i].board);
    }
    return seen;
}

START_TEST(has_the_answers_of_the_reference) {
    ck_assert_uint_le(SUITE_SIZE, 64);
    for (size_t i = 0; i < SUITE_SIZE; i++) {
        ck_assert_int_eq(teenshark_validate(&SUITE[i].board, NULL), TEENSHARK_OK);
        ck_assert_msg(SUITE[i].answer == reference_answer(&SUITE[i].board), "%s", SUITE[i].name);
    }
}

/* The sum is that of the released suite, with each byte weighted by its place. */
START_TEST(never_changes) {
    uint32_t sum = 0;
    for (const suite_test *test = SUITE; test < SUITE + SUITE_SIZE; test++) {
        for (const char *letter = test->name; *letter != '\0'; letter++) {
            sum = 31 * sum + (uint8_t)*letter;
        }
        for (int cell = 0; cell < CELLS; cell++) {
            sum = 31 * sum + test->board.cells[cell].fish;
            sum = 31 * sum + test->board.cells[cell].direction;
        }
    }
    ck_assert_uint_eq(sum, 2810580269U);
}

START_TEST(starts_with_the_samples) {
    char text[64];
    snprintf(text, sizeof text, "samples/sample-%d.in", _i + 1);
    teenshark_position sample = board_of(read_case(text, NULL));
    ck_assert_mem_eq(SUITE[_i].board.cells, sample.cells, sizeof sample.cells);
    snprintf(text, sizeof text, "sample-%d", _i + 1);
    ck_assert_str_eq(SUITE[_i].name, text);
}

START_TEST(boards_are_distinct_and_have_a_name_and_a_reason) {
    for (const suite_test *test = SUITE; test < SUITE + SUITE_SIZE; test++) {
        ck_assert_uint_eq(strspn(test->name, "abcdefghijklmnopqrstuvwxyz0123456789-"),
                          strlen(test->name));
        ck_assert_int_ne(sentence_for("covers", test->name), SAY_NOTHING);
        for (const suite_test *other = SUITE; other < test; other++) {
            ck_assert_str_ne(test->name, other->name);
            ck_assert_mem_ne(test->board.cells, other->board.cells, sizeof test->board.cells);
        }
    }
}

START_TEST(shorter_games_come_first_and_are_named_for_their_length) {
    teenshark_line line = {0};
    for (size_t i = SUITE_SAMPLES; i < SUITE_SIZE; i++) {
        int previous = line.length;
        teenshark_solve(&SUITE[i].board, &line);
        ck_assert_int_ge(line.length, previous);
        ck_assert_int_eq(strtol(SUITE[i].name + strlen("meals-"), NULL, 10), line.length);
    }
}

START_TEST(best_lines_are_unique) {
    for (size_t i = SUITE_SAMPLES; i < SUITE_SIZE; i++) {
        teenshark_round round = {.after = SUITE[i].board};
        teenshark_choices legal;
        while (teenshark_legal_moves(&round.after, &legal) == TEENSHARK_OK && legal.count > 0) {
            ck_assert_msg(legal.count == 1 || legal.choices[1].best_score < SUITE[i].answer,
                          "%s has two best lines", SUITE[i].name);
            teenshark_step(&round.after, legal.choices[0].move.cell, &round);
        }
    }
}

START_TEST(covers_every_length_and_cell) {
    coverage seen = suite_coverage();
    for (int i = 0; i < CELLS; i++) {
        ck_assert_msg(seen.lengths[i + 1] > 0, "no game of %d meals", i + 1);
        ck_assert_msg(seen.meal_cells[i] > 0, "no jump to cell %d", i);
    }
}

START_TEST(covers_every_jump_and_ending_in_a_direction) {
    coverage seen = suite_coverage();
    for (int distance = 1; distance <= 3; distance++) {
        for (int passed = 0; passed < 1 << (distance - 1); passed++) {
            ck_assert_msg(seen.jumps[_i][distance][passed] > 0, "no jump of %d over pattern %d",
                          distance, passed);
        }
    }
    for (int room = 0; room <= 3; room++) {
        ck_assert_msg(seen.endings[_i][room] > 0, "no ending with %d empty cells ahead", room);
    }
    bool live = _i >= 5 && _i <= 7;
    ck_assert(live || seen.dead_starts[_i] > 0);
}

START_TEST(covers_every_choice_early_and_late) {
    coverage seen = suite_coverage();
    for (int targets = 2; targets <= 3; targets++) {
        for (int nearer = 0; nearer < targets; nearer++) {
            ck_assert_int_gt(seen.choices[EARLY][targets][nearer], 0);
            ck_assert_int_gt(seen.choices[LATE][targets][nearer], 0);
        }
    }
}

/* A corner has five edges round it, and the shark can add one turn more. */
START_TEST(covers_every_number_of_turns) {
    coverage seen = suite_coverage();
    for (int edges = 0; edges <= 5; edges++) {
        ck_assert_int_gt(seen.turns[false][edges], 0);
        ck_assert_int_gt(seen.turns[true][edges + 1], 0);
    }
}

/* The best line, beside every other line of its board. */
typedef struct {
    teenshark_line line;
    unsigned eaten[CELLS]; /* a bit for each fish, after each meal */
    bool outlasted;
    bool met; /* by a line in the same cell with the same fish eaten */
    bool behind[CELLS];
} rivalry;

static void meet_rivals(rivalry *best, const teenshark_position *position, int meal, unsigned eaten,
                        bool on_best_line) {
    teenshark_choices legal;
    teenshark_legal_moves(position, &legal);
    if (meal == best->line.length) {
        best->outlasted |= legal.count > 0;
        return;
    }
    for (int i = 0; i < legal.count; i++) {
        teenshark_round round;
        teenshark_step(position, legal.choices[i].move.cell, &round);
        const teenshark_move *own = &best->line.moves[meal];
        unsigned now_eaten = eaten | 1U << round.eaten.fish;
        bool same = on_best_line && round.eaten.cell == own->cell;
        best->met |= !same && round.eaten.cell == own->cell && now_eaten == best->eaten[meal];
        best->behind[meal] |= round.eaten.score > own->score;
        meet_rivals(best, &round.after, meal + 1, now_eaten, same);
    }
}

START_TEST(punishes_shortcuts) {
    int outlasted = 0;
    int met = 0;
    int behind_until_last = 0;
    for (size_t i = 0; i < SUITE_SIZE; i++) {
        rivalry best = {0};
        teenshark_solve(&SUITE[i].board, &best.line);
        unsigned eaten = 0;
        for (int meal = 0; meal < best.line.length; meal++) {
            best.eaten[meal] = eaten |= 1U << best.line.moves[meal].fish;
        }
        meet_rivals(&best, &SUITE[i].board, 0, 0, true);
        int meals_behind = 0;
        for (int meal = 0; meal < best.line.length; meal++) {
            meals_behind += best.behind[meal];
        }
        outlasted += best.outlasted;
        met += best.met;
        behind_until_last += best.line.length >= 10 && meals_behind == best.line.length - 2;
    }
    ck_assert_int_gt(outlasted, 0);
    ck_assert_int_gt(met, 0);
    ck_assert_int_gt(behind_until_last, 0);
}

START_TEST(catches_a_catalogued_mistake_in_every_style) {
    const mistake *made = &MISTAKES[_i];
    bool is_rare = strcmp(made->code, "sixteenth_meal_unscored") == 0;
    for (int i = 0; i < MODEL_MAX_STYLES && (i == 0 || made->styles[i] != 0); i++) {
        const model_program program = {1, {made}, made->styles[i]};
        int caught = 0;
        for (const suite_test *test = SUITE; test < SUITE + SUITE_SIZE; test++) {
            model_outcome outcome = model_run(&program, &test->board);
            caught += outcome.ending != MODEL_GIVES_UP && outcome.output != test->answer;
        }
        ck_assert_msg(caught >= (is_rare ? 1 : REPORT_SURE_MATCHES),
                      "%s fails on %d boards in style %d", made->code, caught, i);
    }
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, has_the_answers_of_the_reference);
    tcase_add_test(tests, never_changes);
    tcase_add_loop_test(tests, starts_with_the_samples, 0, SUITE_SAMPLES);
    tcase_add_test(tests, boards_are_distinct_and_have_a_name_and_a_reason);
    tcase_add_test(tests, shorter_games_come_first_and_are_named_for_their_length);
    tcase_add_test(tests, best_lines_are_unique);
    tcase_add_test(tests, covers_every_length_and_cell);
    tcase_add_loop_test(tests, covers_every_jump_and_ending_in_a_direction, 1, 9);
    tcase_add_test(tests, covers_every_choice_early_and_late);
    tcase_add_test(tests, covers_every_number_of_turns);
    tcase_add_test(tests, punishes_shortcuts);
    tcase_add_loop_test(tests, catches_a_catalogued_mistake_in_every_style, 0, MISTAKE_COUNT);
}

/* Scores the suite, the samples and uniform boards on the mutants, as a table in Markdown. */
#include "judge/verdict/mutants/pool.h"
#include "judge/verdict/suite.h"
#include "support/reference/boards.h"

#include <stdio.h>

/* These seeds played no part in choosing the suite. */
enum { UNIFORM_BOARDS = 500, UNIFORM_SEED = 500, WITNESSES = 24000, WITNESS_SEED = 24000 };

enum { BY_SAMPLES, BY_UNIFORM, BY_SUITE, COLUMNS };

static const char *const ROWS[] = {
    "held-out kinds, made everywhere",
    "held-out kinds, in one place",
    "other kinds, in a held-out place",
    "**all held out**",
    "used to choose the boards (not a fair test)",
};
enum { KIND_EVERYWHERE, KIND_NARROWED, PLACE, ALL_HELD_OUT, USED, ROW_COUNT };

static bool is_in_row(const mutant *subject, int row) {
    int own = subject->role == HELD_OUT_PLACE  ? PLACE
              : subject->role != HELD_OUT_KIND ? USED
              : subject->scope == EVERYWHERE   ? KIND_EVERYWHERE
                                               : KIND_NARROWED;
    return row == own || (row == ALL_HELD_OUT && own != USED);
}

typedef struct {
    mutant mutants[MAX_MUTANTS];
    int count;
    bool killed[COLUMNS][MAX_MUTANTS];
    bool killable[MAX_MUTANTS];
} results;

static void run_mutants(results *all) {
    static teenshark_position boards[WITNESSES];
    all->count = list_mutants(all->mutants);
    for (size_t i = 0; i < SUITE_SIZE; i++) {
        boards[i] = SUITE[i].board;
    }
    mark_killed(boards, SUITE_SAMPLES, all->mutants, all->count, all->killed[BY_SAMPLES]);
    mark_killed(boards, (int)SUITE_SIZE, all->mutants, all->count, all->killed[BY_SUITE]);

    uint64_t seed = UNIFORM_SEED;
    for (int i = 0; i < UNIFORM_BOARDS; i++) {
        boards[i] = random_board(&seed, false);
    }
    mark_killed(boards, UNIFORM_BOARDS, all->mutants, all->count, all->killed[BY_UNIFORM]);

    for (int i = 0; i < all->count; i++) {
        all->killable[i] = all->killed[BY_SUITE][i] || all->killed[BY_UNIFORM][i];
    }
    fill_pool(boards, WITNESSES, WITNESS_SEED);
    mark_killed(boards, WITNESSES, all->mutants, all->count, all->killable);
}

static int count_in_row(const results *all, int row, const bool *marked, bool mark) {
    int count = 0;
    for (int i = 0; i < all->count; i++) {
        count += is_in_row(&all->mutants[i], row) && marked[i] == mark;
    }
    return count;
}

int main(void) {
    static results all;
    run_mutants(&all);
    printf("| mutants | left out | counted | the samples | 500 uniform boards | the suite |\n"
           "| --- | ---: | ---: | ---: | ---: | ---: |\n");
    for (int row = 0; row < ROW_COUNT; row++) {
        int counted = count_in_row(&all, row, all.killable, true);
        printf("| %s | %d | %d |", ROWS[row], count_in_row(&all, row, all.killable, false),
               counted);
        for (int column = 0; column < COLUMNS; column++) {
            int killed = count_in_row(&all, row, all.killed[column], true);
            printf(" %d (%.1f%%) |", killed, 100.0 * killed / counted);
        }
        putchar('\n');
    }
    return fflush(stdout) != 0;
}

/* Choosing the boards: a weighted cover of goals, improved one board at a time. */
#ifndef TEENSHARK_TESTS_SUITE_CHOOSE_H
#define TEENSHARK_TESTS_SUITE_CHOOSE_H

#include "suite/feature.h"

#include <stdio.h>

/* Goals below FEATURES are features to have. Goal FEATURES + i is to kill mutant i. */
enum { BOARDS = 64, MAX_GOALS = FEATURES + MAX_MUTANTS };

typedef struct {
    teenshark_position boards[BOARDS]; /* the samples first */
    mutant mutants[MAX_MUTANTS];       /* never a held-out one */
    int goals;
    bool meets[BOARDS][MAX_GOALS];
    int met_by[MAX_GOALS]; /* how many boards meet each goal */
} selection;

/* Fills a zeroed selection. The same seed gives the same boards on every machine. */
void choose_boards(selection *chosen, uint64_t seed);

/* Writes the selection as src/judge/suite.c. */
void write_suite(const selection *chosen, FILE *out);

/* Writes the table of held-out mutants that the suite in this build kills, as Markdown. */
void measure_suite(FILE *out);

#endif

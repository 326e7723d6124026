/* What a set of results says about a program: its verdict, the simplest board that breaks it, and
 * the mistakes that would explain it or else the symptoms that it shows. */
#ifndef TEENSHARK_JUDGE_VERDICT_REPORT_H
#define TEENSHARK_JUDGE_VERDICT_REPORT_H

#include "judge/verdict/symptoms.h"

enum {
    REPORT_MAX_SUSPECTS = 32,
    REPORT_SURE_MATCHES = 3, /* with fewer, a suspect is presented as a guess */
    /* The rounds that models may play for one report or probe. Only cases built for the purpose
     * use it up. */
    REPORT_MAX_WORK = 4000000
};

typedef struct {
    const judge_result *results; /* the caller's, not a copy */
    size_t count;
    size_t failed;
    teenshark_line best_game; /* on the counterexample's board */
    judge_verdict verdict;
    /* The failure with the smallest game tree, or null. One with the right number in the wrong form
     * is chosen only if all are like that. */
    const judge_result *counterexample;
    const judge_result *unmodelled; /* the last failure that no model could give, or null */
    /* How many wrong numbers and crashes each suspect explains. Repeats confirm nothing, so they
     * count only once there are REPORT_SURE_MATCHES different boards. */
    size_t matched;
    int work; /* the rounds that models have played */
    int suspect_count;
    model_program suspects[REPORT_MAX_SUSPECTS]; /* each reproduces every output */
    bool symptoms[SYMPTOM_COUNT];                /* looked for only if there is no suspect */
    const mistake *near_mistake;                 /* with SYMPTOM_NEAR_MISTAKE */
} judge_report;

/* Models give a number or crash. So an output with no number, or a run that passed a limit, leaves
 * no suspect. Lines of moves are not outputs, and play no part in naming. */
judge_report report_make(const judge_result *results, size_t count);

/* Looks through a bounded number of boards for one worth running next: one on which the suspects
 * disagree, or, while they are only a guess, one that any of them gets wrong. Add its result and
 * make the report again. Returns false when there is nothing more to learn. */
bool report_next_probe(const judge_report *report, teenshark_position *board);

#endif

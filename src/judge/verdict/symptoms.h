/* What a program's results show when taken together. Unlike a named mistake, a symptom is only a
 * lead, so each needs enough different boards that chance is unlikely to produce it. */
#ifndef TEENSHARK_JUDGE_VERDICT_SYMPTOMS_H
#define TEENSHARK_JUDGE_VERDICT_SYMPTOMS_H

#include "judge/verdict/mistakes.h"
#include "judge/verdict/verdict.h"

typedef enum {
    SYMPTOM_CONSTANT_OUTPUT, /* the same output for boards with different answers */
    SYMPTOM_NEVER_RAN,       /* every run crashed before it printed, or every run printed nothing */
    SYMPTOM_BACKTRACKING,    /* never below the nearest-fish line, and sometimes above the answer */
    SYMPTOM_LOSES_LINES,     /* every wrong number is the score of some legal line */
    SYMPTOM_NEAR_MISTAKE,    /* one mistake, and no other, gives nearly all the wrong numbers */
    SYMPTOM_COUNT
} symptom;

/* Sets the symptoms that the results show. Returns the mistake of SYMPTOM_NEAR_MISTAKE, or null.
 * Lines of moves play no part. The work is bounded. */
const mistake *symptoms_find(const judge_result *results, size_t count, bool found[SYMPTOM_COUNT]);

/* Such as "never_ran". */
const char *symptom_code(symptom kind);

#endif

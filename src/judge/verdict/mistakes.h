/* The catalogue of mistakes that the judge can name. */
#ifndef TEENSHARK_JUDGE_VERDICT_MISTAKES_H
#define TEENSHARK_JUDGE_VERDICT_MISTAKES_H

#include "judge/verdict/model.h"

extern const mistake MISTAKES[];
extern const int MISTAKE_COUNT;

static inline int mistake_style_count(const mistake *entry) {
    int count = 1;
    while (count < MODEL_MAX_STYLES && entry->styles[count] != 0) {
        count++;
    }
    return count;
}

#endif

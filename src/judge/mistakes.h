/* The catalogue of mistakes that the judge can name. */
#ifndef TEENSHARK_JUDGE_MISTAKES_H
#define TEENSHARK_JUDGE_MISTAKES_H

#include <stdint.h>

enum { MISTAKE_COUNT = 23 };

typedef uint64_t model_flags;

typedef struct {
    const char *code;
    const char *explanation; /* what goes wrong, and what to look for in one's own program */
} mistake;

extern const mistake MISTAKES[MISTAKE_COUNT];

#endif

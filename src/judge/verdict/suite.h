/* The boards that every program is judged on: the four samples, then boards chosen for what they
 * exercise. */
#ifndef TEENSHARK_JUDGE_VERDICT_SUITE_H
#define TEENSHARK_JUDGE_VERDICT_SUITE_H

#include <teenshark/teenshark.h>

#include <stddef.h>

enum { SUITE_SAMPLES = 4 };

typedef struct {
    const char *name; /* lower-case letters, digits and hyphens: safe as a file name */
    int answer;
    teenshark_position board;
} suite_test;

extern const suite_test SUITE[];
extern const size_t SUITE_SIZE;

#endif

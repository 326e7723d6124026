/* What every unit test program shares. Each test_*.c defines add_tests; unit.c has main. */
#ifndef TEENSHARK_TESTS_SUPPORT_UNIT_H
#define TEENSHARK_TESTS_SUPPORT_UNIT_H

#include "support/reference/boards.h"

#include <check.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

#define SAMPLE_1 "7 6 2 3 15 6 9 8\n3 1 1 8 14 7 10 1\n6 1 13 6 4 3 11 4\n16 1 8 7 5 2 12 2\n"
#define SAMPLE_1_JSON                                                                              \
    "[[[7,6],[2,3],[15,6],[9,8]],[[3,1],[1,8],[14,7],[10,1]],"                                     \
    "[[6,1],[13,6],[4,3],[11,4]],[[16,1],[8,7],[5,2],[12,2]]]"

void add_tests(TCase *tests);

/* A file under tests/cases, terminated, valid until the next call. `length` may be null. */
char *read_case(const char *name, size_t *length);

#endif

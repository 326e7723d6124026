/* A deliberately naive solver that shares nothing with src/. Tests take expected values from it. */
#ifndef TEENSHARK_TESTS_SUPPORT_REFERENCE_REFERENCE_H
#define TEENSHARK_TESTS_SUPPORT_REFERENCE_REFERENCE_H

/* The answer for a board given as the judge's 32 numbers. */
int reference_solve(const int numbers[32]);

#endif

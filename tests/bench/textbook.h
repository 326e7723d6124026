#ifndef TEENSHARK_TESTS_TEXTBOOK_H
#define TEENSHARK_TESTS_TEXTBOOK_H

/* The answer for a board's 32 numbers. */
int textbook_answer(const int numbers[32]);

#endif

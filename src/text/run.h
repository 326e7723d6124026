/* Runs of numbers in a line, and how much like a board they are. */
#ifndef TEENSHARK_TEXT_RUN_H
#define TEENSHARK_TEXT_RUN_H

#include "text/board.h"
#include "text/lexer.h"

/* The fish that some numbers could name. One that counts up or down from the number before it is
 * left out, so tables such as "1 2 3 4" and "-1 0 1" name hardly any. A row names about six. */
typedef struct {
    unsigned members; /* a bit for each */
    double previous;
} fish_set;

enum { FISH_IN_A_ROW = 3, FISH_IN_A_BOARD = 12 }; /* at least */

void fish_set_add(fish_set *fish, double number);
bool has_fewer_fish(fish_set fish, int count);

/* What some tokens hold. */
typedef struct {
    fish_set fish;
    size_t numbers;
    long lead; /* how many numbers from 1 to 16, less how many words and numbers out of range */
} tally;

/* Numbers with only separators between them. There may be none. */
typedef struct {
    lexer start;
    size_t column;
    size_t count;
    size_t negatives;
    size_t split_count; /* if rows that `curl -d` ran together are split again */
    token before;
    token after; /* a word, a mark, the end, or the first number of the next run */
} number_run;

/* Reads the run that follows the token `before`, and the word or mark after it. Adds both to
 * `seen`. */
number_run run_next(lexer *line, token before, tally *seen);

/* Whether a number at this index could be a row's last direction and the next row's first fish. */
bool run_may_join(double number, size_t index);

#endif

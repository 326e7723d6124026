/* Runs of numbers in a line, and how much like a board they are. */
#ifndef TEENSHARK_FORMATS_TEXT_RUN_H
#define TEENSHARK_FORMATS_TEXT_RUN_H

#include "formats/text/board.h"
#include "formats/text/lexer.h"

enum { FISH_IN_A_ROW = 3, FISH_IN_A_BOARD = 12 }; /* different ones, at least */

/* What some tokens hold. A number that counts up or down from the one before it names no fish, so
 * tables such as "1 2 3 4" and "-1 0 1" name hardly any. A row names about six. */
typedef struct {
    unsigned fish; /* a bit for each */
    double previous;
    size_t numbers;
    long lead; /* how many numbers from 1 to 16, less how many words and numbers out of range */
} tally;

/* Whether numbers name too few fish to be taken for a row unless a board forms around them. */
bool is_table(const double *numbers, int count);

/* Numbers with only separators between them. There may be none. */
typedef struct {
    size_t count;
    size_t negatives;
    double numbers[BOARD_NUMBERS]; /* as many as fit */
    size_t columns[BOARD_NUMBERS];
    token before;
    token after; /* a word, a mark, the end, or the first number of the next run */
} number_run;

/* Replaces `run` with the next one, and adds that and the word or mark after it to `seen`. */
void run_next(lexer *line, number_run *run, tally *seen);

#endif

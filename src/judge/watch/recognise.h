/* Finds the arrays that hold the board in a probe's record, and follows them. It knows no language
 * and no rule of the game: an array counts once it holds the input, or what another one holds. */
#ifndef TEENSHARK_JUDGE_WATCH_RECOGNISE_H
#define TEENSHARK_JUDGE_WATCH_RECOGNISE_H

#include "judge/watch/history.h"

#include <stdio.h>

/* Reads a record's entries, which may be any bytes, into a zeroed history. Returns false for lack
 * of memory. */
bool recognise_arrays(FILE *entries, const teenshark_position *input, run_history *history);

#endif

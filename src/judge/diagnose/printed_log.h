/* What a program printed, reduced to the rows that may belong to grids. */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_PRINTED_LOG_H
#define TEENSHARK_JUDGE_DIAGNOSE_PRINTED_LOG_H

#include <teenshark/teenshark.h>

#include <stdbool.h>
#include <stddef.h>

enum {
    LOG_FIELDS = 5,
    LOG_NO_NUMBER = INT8_MIN /* a word, a symbol, a large number, or nothing at all */
};

/* Four cells that may be a row of a grid. A cell has the numbers that were printed for it, in
 * order. Which of them is the fish and which the direction is for `diagnose` to find out. */
typedef struct {
    int8_t cells[TEENSHARK_SIDE][LOG_FIELDS];
    uint32_t line;  /* from 1 */
    bool from_list; /* it is a quarter of a list of 16 */
} log_row;

typedef struct {
    log_row *rows;
    size_t count;
} printed_log;

#endif

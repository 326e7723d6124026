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
    uint32_t line;        /* from 1 */
    uint32_t source_line; /* in a watcher's log, N of the last `line N` */
    uint8_t pieces;       /* how many its line was cut into: 16 or more for a quarter of a list */
    bool follows_numbers; /* the line before it has a number */
} log_row;

typedef struct {
    log_row *rows;
    size_t count;
    bool
        is_watched; /* its first line is `line N`, so a watcher wrote it and it has no other text */
    bool is_cut;    /* a watcher's last line is `cut`: the program went on unrecorded */
} printed_log;

static inline bool is_from_list(const log_row *row) {
    return row->pieces >= TEENSHARK_CELLS;
}

#endif

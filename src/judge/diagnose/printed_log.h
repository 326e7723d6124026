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

/* Where a row stands in its block: the rows that are printed alike, with nothing between them. */
typedef enum {
    PLACE_UNKNOWN,     /* the block is no whole number of grids */
    PLACE_WITHIN_GRID, /* it is, and the row is not the first of one */
    PLACE_FIRST,       /* the row is the first of one grid among several */
    PLACE_ALONE        /* or of the only one */
} row_place;

/* Four cells that may be a row of a grid. A cell has the numbers that were printed for it, in
 * order. Which of them is the fish and which the direction is for `diagnose` to find out. */
typedef struct {
    int8_t cells[TEENSHARK_SIDE][LOG_FIELDS];
    uint32_t line;        /* from 1 */
    uint32_t source_line; /* in a watcher's log, N of the last `line N` */
    uint8_t pieces;       /* how many its line was cut into: 16 or more for a quarter of a list */
    uint8_t fields;       /* the most that one of its cells has */
    uint8_t place;        /* a row_place */
    bool follows_numbers; /* the line before it has a number */
} log_row;

typedef struct {
    log_row *rows;
    size_t count;
    bool is_watched; /* its first line is `line N`: a watcher wrote it, with no other text */
    bool is_cut;     /* a watcher's last line is `cut`: the program went on unrecorded */
} printed_log;

/* How many lines further on the next row is. */
static inline uint32_t spacing_after(const log_row *row) {
    return row[1].line - row[0].line;
}

static inline bool is_from_list(const log_row *row) {
    return row->pieces >= TEENSHARK_CELLS;
}

#endif

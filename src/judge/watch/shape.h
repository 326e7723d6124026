/* Finds 16 numbers in a record's memory. Whatever the language and the type, an array of cells
 * has one distance from a column to the next, and another from a row to the next. */
#ifndef TEENSHARK_JUDGE_WATCH_SHAPE_H
#define TEENSHARK_JUDGE_WATCH_SHAPE_H

#include "judge/watch/history.h"

typedef struct {
    holding holds;
    int first;  /* the address of the first number's lowest byte */
    int column; /* the distances, in bytes */
    int row;
    bool is_transposed; /* the input's rows are its columns */
    int shift;          /* what to add so as to count from 1 */
    bool is_wide; /* a number has a second byte, which tells a mark such as 9999 from fish 15 */
} array_shape;

/* Both have RECORD_MEMORY_BYTES elements. */
typedef struct {
    int8_t *bytes;
    uint16_t *owners; /* the array that each byte is a number of, or 0 */
    long work;        /* the numbers that searches have read */
} recorded_memory;

static inline int address_in(const array_shape *shape, int index) {
    return shape->first + index / TEENSHARK_SIDE * shape->row +
           index % TEENSHARK_SIDE * shape->column;
}

contents read_contents(const recorded_memory *memory, const array_shape *shape);

/* Whether these numbers are varied enough that no other array would hold them by chance. */
bool is_distinctive(holding holds, const contents *numbers);

/* These two look for an array that holds `wanted`, and that the byte at `address` is part of. */

/* `shape` gives what it holds, its shift and whether it is transposed, and gets the rest. A
 * `column` of 0 may become any. Where `wanted` has a 0, the array may hold anything. */
bool find_original(recorded_memory *memory, int address, const contents *wanted,
                   array_shape *shape);

/* `shape` starts as that of the array which holds `wanted`. A copy has cells of the same type, but
 * its rows may be of another length. It has no fish that `wanted` lacks, and shares no byte with
 * another array. */
bool find_copy(recorded_memory *memory, int address, const contents *wanted, array_shape *shape);

#endif

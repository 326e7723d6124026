/* What happened, in one run, to each array that held the fish or their directions. */
#ifndef TEENSHARK_JUDGE_WATCH_HISTORY_H
#define TEENSHARK_JUDGE_WATCH_HISTORY_H

#include <teenshark/teenshark.h>

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

enum { HISTORY_MAX_ARRAYS = 2048, HISTORY_MAX_EVENTS = 16384 };

typedef enum {
    HOLDS_FISH,
    HOLDS_DIRECTIONS_BY_CELL,
    HOLDS_DIRECTIONS_BY_FISH,
    HOLDING_COUNT
} holding;

/* Fish and directions count from 1, as in the input. Any mark in place of a fish is 0. */
typedef struct {
    int8_t at[TEENSHARK_CELLS];
} contents;

typedef enum {
    EVENT_EDIT, /* a step of the game, or a part of one */
    EVENT_COPY, /* it was filled from another array, or shares what it holds with one */
    EVENT_END   /* it was freed or cleared */
} event_kind;

typedef struct {
    event_kind kind;
    int array;
    int moment; /* the same for the events of one run of a source line */
    int line;
    contents now;
} array_event;

typedef struct {
    holding holds;
    int family;       /* the array that was filled from the input, and that this one is a copy of */
    bool was_misread; /* its bytes turned out to hold the input in another way */
    bool was_shuffled; /* of a family's first: a table of it lost its order, as by a removal */
} array_facts;

/* Arrays are numbered from 1, so that 0 is none. */
typedef struct {
    contents input_fish;
    contents input_directions; /* by fish */
    int array_count;
    array_facts arrays[HISTORY_MAX_ARRAYS + 1];
    int event_count;
    array_event events[HISTORY_MAX_EVENTS];
    bool is_cut;
} run_history;

static inline bool same_contents(const contents *one, const contents *other) {
    return memcmp(one, other, sizeof *one) == 0;
}

static inline int count_differences(const contents *one, const contents *other) {
    int count = 0;
    for (int index = 0; index < TEENSHARK_CELLS; index++) {
        count += one->at[index] != other->at[index];
    }
    return count;
}

/* Whether a fish is in another cell than it was at the start, and no fish is there twice. */
static inline bool has_moved(const contents *fish, const contents *start) {
    bool is_seen[TEENSHARK_CELLS + 1] = {false};
    bool is_elsewhere = false;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        int number = (unsigned char)fish->at[cell];
        if (number == 0) {
            continue;
        }
        if (is_seen[number]) {
            return false;
        }
        is_seen[number] = true;
        is_elsewhere |= number != start->at[cell];
    }
    return is_elsewhere;
}

#endif

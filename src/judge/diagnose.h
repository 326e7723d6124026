/* The first wrong step: compares the boards that a program printed with the whole game tree. */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_H
#define TEENSHARK_JUDGE_DIAGNOSE_H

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

typedef enum {
    FINDING_NONE,
    FINDING_NO_GRIDS,
    FINDING_WRONG_START,
    FINDING_WRONG_MEAL,
    FINDING_WRONG_SWIM,
    FINDING_BAD_RESTORE,
    FINDING_ILLEGAL_MOVE,
    FINDING_MISSED_MOVE,
    FINDING_WRONG_SCORE
} finding_code;

enum { NO_CELL = -1 };

/* What a program did with a fish, beside what it should have done. */
typedef struct {
    teenshark_swim right; /* its `fish` is 0 if the log doesn't show which went wrong */
    int went_to;          /* or NO_CELL if the fish vanished */
    int faced;            /* or 0 if the log doesn't show it */
} wrong_swim;

typedef struct {
    size_t grids;
    finding_code code;
    int meal_count;
    int meals[TEENSHARK_CELLS];
    int cell;          /* where the shark went in an illegal move, or should in a missed one */
    bool ate_nothing;  /* an illegal move was to a cell with no fish, so it adds no meal */
    bool may_be_later; /* the log skips rounds, so the fault may lie in one after `meals` */
    wrong_swim swim;
    size_t log_line;    /* 0 if no grid is at fault, and then there is no `got` */
    size_t source_line; /* 0; a caller that knows it may set it */
    bool has_expected;
    teenshark_position expected;
    teenshark_cell got[TEENSHARK_CELLS]; /* a direction is 0 if it wasn't printed */
    int answer;
    int64_t output;
} finding;

/* The board must be fresh and valid. `output` is the program's answer, or null. Time and memory
 * are linear in the log. Returns false only for lack of memory. */
bool diagnose(const teenshark_position *board, const printed_log *log, const int64_t *output,
              finding *found);

/* Such as "wrong_swim". Null for FINDING_NONE. */
const char *finding_name(finding_code code);

#endif

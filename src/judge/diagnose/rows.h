/* Decides whether the items on a line, or between two brackets, are a row of a grid. */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_ROWS_H
#define TEENSHARK_JUDGE_DIAGNOSE_ROWS_H

#include "base/buffer.h"
#include "judge/diagnose/printed_log.h"

/* What stands before an item. A bar is both. */
enum { AFTER_SPACE = 1, AFTER_COMMA = 2 };

typedef enum { ITEM_NUMBER, ITEM_ARROW, ITEM_WORD, ITEM_CLASS_NAME, ITEM_BRACKETS } item_kind;

/* A number, an arrow or a word, which is one field; or brackets, with the fields inside them. */
typedef struct {
    item_kind kind;
    unsigned gap;
    int field_count;
    int8_t fields[LOG_FIELDS];
} log_item;

enum { MAX_ITEMS = 64 };

void add_fields(log_item *to, const log_item *from);

/* Appends a log_row for four cells, or four of them for a list of 16. Returns whether it did. `row`
 * says where in the log they are. */
bool add_rows(buffer *rows, const log_item *items, int count, log_row row);

#endif

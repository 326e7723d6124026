#include "judge/diagnose/rows.h"

enum { MOST_SPARE = 2 };

typedef struct {
    int count;
    log_item pieces[MAX_ITEMS];
} division;

typedef enum { AT_SPACES, AT_SPACES_BUT_BEFORE_ARROWS, AT_COMMAS, CUT_COUNT } cut;

void add_fields(log_item *to, const log_item *from) {
    for (int i = 0; i < from->field_count && to->field_count < LOG_FIELDS; i++) {
        to->fields[to->field_count++] = from->fields[i];
    }
}

static bool cuts_before(const log_item *item, cut where) {
    if (where == AT_COMMAS) {
        return (item->gap & AFTER_COMMA) != 0;
    }
    bool stays_joined = where == AT_SPACES_BUT_BEFORE_ARROWS && item->kind == ITEM_ARROW;
    return (item->gap & AFTER_SPACE) != 0 && !stays_joined;
}

static void divide(division *into, const log_item *items, int count, cut where) {
    into->count = 0;
    for (int i = 0; i < count; i++) {
        if (i == 0 || cuts_before(&items[i], where)) {
            into->pieces[into->count++] = items[i];
        } else {
            add_fields(&into->pieces[into->count - 1], &items[i]);
        }
    }
}

/* Makes each cell of `width` pieces in turn, after `spare` that are a label or a border. Where the
 * cells may lie otherwise, those pieces become further fields, and the diagnosis takes what fits.
 */
static void add_row(buffer *rows, const log_item *pieces, int width, int spare, log_row row) {
    pieces += spare;
    memset(row.cells, LOG_NO_NUMBER, sizeof row.cells);
    for (int column = 0; column < TEENSHARK_SIDE; column++) {
        log_item cell = {0};
        for (int i = 0; i < width; i++) {
            add_fields(&cell, &pieces[column * width + i]);
        }
        if (cell.field_count > row.fields) {
            row.fields = (uint8_t)cell.field_count;
        }
        if (width == 1 && spare > 0) { /* one spare piece is at the end */
            add_fields(&cell, &pieces[column - 1]);
        } else if (width == 2) { /* two grids are side by side */
            add_fields(&cell, &pieces[column]);
            add_fields(&cell, &pieces[TEENSHARK_SIDE + column]);
        }
        memcpy(row.cells[column], cell.fields, (size_t)cell.field_count);
    }
    buffer_add(rows, (const char *)&row, sizeof row);
}

static bool add_divided(buffer *rows, const division *line, int width, log_row row) {
    row.pieces = (uint8_t)line->count;
    if (line->count == TEENSHARK_SIDE * width) {
        add_row(rows, line->pieces, width, 0, row);
        return true;
    }
    /* A list by fish often has an unused entry 0, and a name before that. */
    int spare = line->count - TEENSHARK_CELLS * width;
    if (spare < 0 || spare > MOST_SPARE) {
        return false;
    }
    for (int cell = 0; cell < TEENSHARK_CELLS; cell += TEENSHARK_SIDE) {
        add_row(rows, &line->pieces[spare + cell * width], width, 0, row);
    }
    return true;
}

static bool add_labelled(buffer *rows, const division *line, log_row row) {
    row.pieces = (uint8_t)line->count;
    for (int width = 1; width <= 2; width++) {
        int spare = line->count - TEENSHARK_SIDE * width;
        if (spare > 0 && spare <= MOST_SPARE) {
            add_row(rows, line->pieces, width, spare, row);
            return true;
        }
    }
    return false;
}

bool add_rows(buffer *rows, const log_item *items, int count, log_row row) {
    if (count < TEENSHARK_SIDE) {
        return false;
    }
    division divisions[CUT_COUNT];
    for (cut where = 0; where < CUT_COUNT; where++) {
        divide(&divisions[where], items, count, where);
        if (add_divided(rows, &divisions[where], 1, row)) {
            return true;
        }
    }
    for (int width = 2; width <= 3; width++) {
        for (cut where = 0; where < CUT_COUNT; where++) {
            if (add_divided(rows, &divisions[where], width, row)) {
                return true;
            }
        }
    }
    return add_labelled(rows, &divisions[AT_SPACES], row);
}

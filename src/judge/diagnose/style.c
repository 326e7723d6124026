#include "judge/diagnose/style.h"

static bool is_sorted(const picture *board) {
    bool rises = false;
    bool falls = false;
    int previous = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        int fish = board->cells[cell].fish;
        if (fish != 0) {
            rises |= previous != 0 && fish > previous;
            falls |= fish < previous;
            previous = fish;
        }
    }
    return !rises || !falls;
}

/* Whether a grid has more different fish than three columns can hold. No table of moves has. */
static bool is_full(const picture *board) {
    return size_of(fish_in(board)) > TEENSHARK_CELLS - TEENSHARK_SIDE && !is_sorted(board);
}

/* How many columns have a number that is too high for a direction, a coordinate or a flag. A grid
 * of those has none, and a table with a line for each fish has one. */
static int high_columns(const picture *board, fish_layout layout) {
    picture printed = as_printed(board, layout.by_columns);
    uint32_t columns = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        int number = printed.cells[cell].fish - 1 + layout.first_fish;
        if (number > TEENSHARK_DIRECTIONS) {
            columns |= only(cell % TEENSHARK_SIDE);
        }
    }
    return size_of(columns);
}

/* As in "swap 3 12 5". */
static bool has_label(const log_row *row, int field) {
    return row->fields == 1 && row->cells[0][field] == LOG_NO_NUMBER;
}

static bool is_labelled(const log_row *rows, int field) {
    for (int i = 0; i < TEENSHARK_SIDE; i++) {
        if (!has_label(&rows[i], field)) {
            return false;
        }
    }
    return true;
}

void add_style(print_style *style, const log_row *rows, int field) {
    style->spacings |= only((int)spacing_after(rows));
    for (const log_row *row = rows; row < rows + TEENSHARK_SIDE; row++) {
        style->pieces[field] |= (uint64_t)1 << row->pieces;
        style->fields |= only(row->fields);
        for (int column = 0; column < TEENSHARK_SIDE; column++) {
            style->has_words |= row->cells[column][field] == LOG_NO_NUMBER;
        }
    }
}

static bool row_has_style(const print_style *style, const log_row *row, int field) {
    bool is_cut_alike = (style->pieces[field] >> row->pieces & 1) != 0;
    bool is_marks_only = has_label(row, 0);
    bool has_like_cells = (style->fields & only(row->fields)) != 0 || is_marks_only;
    return is_cut_alike && has_like_cells && (style->has_words || !has_label(row, field));
}

static bool has_style(const print_style *style, const log_row *rows, int field) {
    for (int i = 0; i < TEENSHARK_SIDE; i++) {
        if (!row_has_style(style, &rows[i], field)) {
            return false;
        }
    }
    return (style->spacings & only((int)spacing_after(rows))) != 0;
}

static bool may_be_of_board(const print_style *style, const log_row *row) {
    for (int field = 0; field < LOG_FIELDS; field++) {
        if (row_has_style(style, row, field)) {
            return true;
        }
    }
    return false;
}

/* A gap that is wider than the one before or after it stands between two blocks too. */
static bool ends_block(const printed_log *log, size_t index, const print_style *style) {
    const log_row *row = &log->rows[index];
    if (index + 1 == log->count || row[1].pieces != row->pieces ||
        may_be_of_board(style, row) != may_be_of_board(style, row + 1)) {
        return true;
    }
    return (index > 0 && spacing_after(row) > spacing_after(row - 1)) ||
           (index + 2 < log->count && spacing_after(row) > spacing_after(row + 1));
}

void place_rows(printed_log *log, const print_style *style) {
    size_t start = 0;
    for (size_t last = 0; last < log->count; last++) {
        if (!ends_block(log, last, style)) {
            continue;
        }
        size_t size = last + 1 - start;
        row_place first = size == TEENSHARK_SIDE ? PLACE_ALONE : PLACE_FIRST;
        for (size_t i = 0; i < size; i++) {
            row_place place = i % TEENSHARK_SIDE == 0 ? first : PLACE_WITHIN_GRID;
            log->rows[start + i].place =
                (uint8_t)(size % TEENSHARK_SIDE == 0 ? place : PLACE_UNKNOWN);
        }
        start = last + 1;
    }
}

/* The end of one grid and the start of the next, or three rows and another line, seldom have. */
static bool has_fish_of_round(const picture *board, const game_round *round) {
    fish_set fish = fish_in(board);
    return doubles_in(board) == 0 && (fish == round->alive || size_of(fish) >= TEENSHARK_CELLS - 1);
}

grid_reading read_as_board(const print_style *style, const log_row *rows, const sample *seen,
                           const picture *previous, const game_tree *tree) {
    const picture *board = &seen->board;
    row_place place = style->has_strays && rows->place != PLACE_ALONE ? PLACE_UNKNOWN : rows->place;
    if (place == PLACE_WITHIN_GRID || !has_style(style, rows, seen->field) || is_sorted(board)) {
        return GRID_OTHER;
    }
    if (size_of(changes_between(previous, board)) <= 2) {
        return GRID_BOARD;
    }
    bool is_table = is_labelled(rows, seen->field) || high_columns(board, style->fish) <= 1;
    if (is_table && !is_full(board)) {
        return GRID_OTHER;
    }
    bool is_placed = place != PLACE_UNKNOWN;
    for (int round = START; round < tree->count && !is_placed; round++) {
        is_placed = has_fish_of_round(board, &tree->rounds[round]);
    }
    return is_placed ? GRID_BOARD : GRID_UNCLEAR;
}

bool may_be_first_round(const log_row *rows, const picture *board, const game_round *first) {
    return is_full(board) && (is_set_off(rows) || has_fish_of_round(board, first));
}

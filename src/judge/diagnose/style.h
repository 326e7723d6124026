/* Tells a wrong board from other text. The log's right boards show how the program prints one, and
 * a grid that is printed in the same way is a board too, unless it can be a table of something
 * else. */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_STYLE_H
#define TEENSHARK_JUDGE_DIAGNOSE_STYLE_H

#include "judge/diagnose/layout.h"

/* Bit n of each set stands for the number n. */
typedef struct {
    fish_layout fish;
    uint64_t pieces[LOG_FIELDS]; /* of a row, for each field that may hold the fish */
    uint32_t fields;
    uint32_t spacings;
    bool has_words;  /* as marks */
    bool has_strays; /* other rows run into boards, so a block's size doesn't show their places */
} print_style;

void add_style(print_style *style, const log_row *rows, int field);

/* Sets the place of each row. Until the style is known, it may be zeroed. */
void place_rows(printed_log *log, const print_style *style);

/* Each is more of a board than the one before. */
typedef enum {
    GRID_OTHER,
    GRID_UNCLEAR, /* it has rows of a board, but other rows run into them and hide its start */
    GRID_BOARD
} grid_reading;

/* For a grid that no right game has. `previous` is the log's last board before it. */
grid_reading read_as_board(const print_style *style, const log_row *rows, const sample *seen,
                           const picture *previous, const game_tree *tree);

/* With no right board to go by, a grid must have too many fish to be anything else. */
bool may_be_first_round(const log_row *rows, const picture *board, const game_round *first);

static inline bool is_set_off(const log_row *row) {
    return row->place == PLACE_FIRST || row->place == PLACE_ALONE;
}

#endif

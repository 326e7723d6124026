#include "judge/diagnose/layout.h"

#include "judge/verdict/model.h"

bool starts_grid(const printed_log *log, size_t row) {
    if (row >= log->count || log->count - row < TEENSHARK_SIDE) {
        return false;
    }
    const log_row *rows = &log->rows[row];
    uint32_t spacing = spacing_after(rows);
    for (int i = 1; i < TEENSHARK_SIDE; i++) {
        if (spacing_after(&rows[i - 1]) != spacing ||
            is_from_list(&rows[i]) != is_from_list(&rows[0])) {
            return false;
        }
        if (spacing == MOST_SPACING && rows[i].follows_numbers) {
            return false;
        }
    }
    return spacing <= MOST_SPACING;
}

static int number_at(const log_row *rows, int cell, int field) {
    return rows[cell / TEENSHARK_SIDE].cells[cell % TEENSHARK_SIDE][field];
}

picture as_printed(const picture *board, bool by_columns) {
    picture printed;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        printed.cells[cell] = board->cells[by_columns ? model_transposed(cell) : cell];
    }
    return printed;
}

picture read_fish(const printed_log *log, size_t row, int field, fish_layout layout) {
    picture board = {0};
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        int fish = number_at(&log->rows[row], cell, field) - layout.first_fish + 1;
        board.cells[cell].fish = fish >= 1 && fish <= TEENSHARK_CELLS ? (uint8_t)fish : 0;
    }
    return as_printed(&board, layout.by_columns);
}

void read_directions(picture *board, const printed_log *log, size_t row, direction_layout layout) {
    row += (size_t)layout.rows_away;
    if (!layout.are_printed || !starts_grid(log, row) ||
        (layout.by_fish && !is_from_list(&log->rows[row]))) {
        return;
    }
    picture facing = *board;
    bool may_be_flags = true;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        int fish = board->cells[cell].fish;
        if (fish == 0) {
            continue;
        }
        int place = layout.by_columns ? model_transposed(cell) : cell;
        int number = number_at(&log->rows[row], layout.by_fish ? fish - 1 : place, layout.field);
        if (number > TEENSHARK_DIRECTIONS || (number == LOG_NO_NUMBER && layout.rows_away != 0)) {
            return;
        }
        if (number >= 0) {
            int turns = layout.is_clockwise ? layout.up - number : number - layout.up;
            turns = (turns + TEENSHARK_DIRECTIONS) % TEENSHARK_DIRECTIONS;
            facing.cells[cell].direction = (uint8_t)(turns + 1);
            may_be_flags &= number <= 1;
        }
    }
    if (!may_be_flags) {
        *board = facing;
    }
}

/* How many fish face rightly; or 0, unless most face either so or as they did before they swam. */
static int support_for(direction_layout layout, const printed_log *log, const sample *samples,
                       int count) {
    int living = 0;
    int agreeing = 0;
    int exact = 0;
    for (const sample *each = samples; each < samples + count; each++) {
        picture board = each->board;
        read_directions(&board, log, each->row, layout);
        living += size_of(each->round->alive);
        for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
            teenshark_cell shown = board.cells[cell];
            if (shown.direction == 0 || (each->round->alive & only(shown.fish)) == 0) {
                continue;
            }
            int now = direction_of(&each->round->moments[each->step], shown.fish);
            int before = direction_of(&each->round->moments[0], shown.fish);
            exact += shown.direction == now;
            agreeing += shown.direction == now || shown.direction == before;
        }
    }
    return 2 * agreeing > living ? exact : 0;
}

direction_layout learn_directions(const printed_log *log, const sample *samples, int count,
                                  bool by_columns) {
    static const int distances[] = {0, 4, -4, 5, -5}; /* 5, past a heading of four words */
    direction_layout best = {0};
    int most = 0;
    for (size_t i = 0; i < sizeof distances / sizeof *distances; i++) {
        if (best.are_printed && best.rows_away == 0) {
            break; /* what stands in the fish's own cell needs no second opinion */
        }
        for (int field = 0; field < LOG_FIELDS; field++) {
            for (int way = 0; way < 8; way++) {
                direction_layout layout = {
                    .are_printed = true,
                    .rows_away = distances[i],
                    .field = field,
                    .up = way & 1,
                    .by_fish = (way & 2) != 0,
                    .is_clockwise = (way & 4) != 0,
                    .by_columns = by_columns,
                };
                int support = support_for(layout, log, samples, count);
                if (support > most) {
                    most = support;
                    best = layout;
                }
            }
        }
    }
    return best;
}

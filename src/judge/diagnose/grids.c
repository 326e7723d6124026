/* The log's first right boards show how the program prints a board. A grid that is printed in the
 * same way is a board too, whatever fish it has. */
#include "judge/diagnose/grids.h"

#include "judge/diagnose/layout.h"

#include <stdlib.h>

enum { MAX_SAMPLES = 64 };

/* The ways in which boards are printed. Bit n of each stands for the number n. */
typedef struct {
    uint64_t pieces[LOG_FIELDS]; /* of a row, for each field that may hold the fish */
    uint32_t spacings;
} print_style;

typedef struct {
    const printed_log *log;
    const game_tree *tree;
    long work_left;
    fish_layout fish;
    direction_layout directions;
    print_style style;
} finder;

/* Finds the first moment that the sample's board shows, or shows the swap after. */
static bool find_moment(finder *search, sample *seen, bool in_mid_swap) {
    fish_set shown = fish_in(&seen->board);
    int most_lifted = in_mid_swap ? 2 : 0;
    search->work_left -= search->tree->count;
    for (int index = START; index < search->tree->count; index++) {
        seen->round = &search->tree->rounds[index];
        if (size_of(seen->round->alive & ~shown) > most_lifted) {
            continue;
        }
        search->work_left -= TEENSHARK_CELLS;
        for (seen->step = last_step(seen->round) - in_mid_swap; seen->step >= 0; seen->step--) {
            if ((in_mid_swap ? shows_swap : shows)(&seen->board, seen->round, seen->step)) {
                return true;
            }
        }
    }
    return false;
}

static sample read_field(finder *search, size_t row, int field) {
    search->work_left -= TEENSHARK_CELLS;
    return (sample){read_fish(search->log, row, field, search->fish), .row = row, .field = field};
}

/* Finds a field of the grid at that row that makes it a right board. */
static bool read_right_board(finder *search, size_t row, sample *seen) {
    if (!starts_grid(search->log, row)) {
        return false;
    }
    for (int field = 0; field < LOG_FIELDS; field++) {
        *seen = read_field(search, row, field);
        if (fish_in(&seen->board) != 0 && find_moment(search, seen, false)) {
            return true;
        }
    }
    return false;
}

/* Other things in rows of four */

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

/* How many columns have a number that is too high for a direction, a coordinate or a flag. */
static int high_columns(const finder *search, const sample *seen) {
    picture printed = as_printed(&seen->board, search->fish.by_columns);
    uint32_t columns = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        int number = printed.cells[cell].fish - 1 + search->fish.first_fish;
        if (number > TEENSHARK_DIRECTIONS) {
            columns |= only(cell % TEENSHARK_SIDE);
        }
    }
    return size_of(columns);
}

/* Whether each row starts with a word, as in "swap 3 12 5". */
static bool is_labelled(const log_row *rows, int field) {
    for (int i = 0; i < TEENSHARK_SIDE; i++) {
        if (rows[i].cells[0][field] != LOG_NO_NUMBER) {
            return false;
        }
    }
    return true;
}

/* Whether the next row goes on from this one, with nothing between them. */
static bool runs_on(const printed_log *log, size_t row) {
    const log_row *rows = log->rows;
    return row + 1 < log->count && spacing_after(&rows[row]) <= 1 &&
           rows[row].pieces == rows[row + 1].pieces;
}

static bool stands_alone(const printed_log *log, size_t row) {
    bool starts_afresh = row == 0 || !runs_on(log, row - 1);
    return starts_afresh && !runs_on(log, row + TEENSHARK_SIDE - 1);
}

static void add_style(print_style *style, const log_row *rows, int field) {
    style->spacings |= only((int)spacing_after(rows));
    for (int i = 0; i < TEENSHARK_SIDE; i++) {
        style->pieces[field] |= (uint64_t)1 << rows[i].pieces;
    }
}

static bool has_style(const print_style *known, const log_row *rows, int field) {
    print_style own = {0};
    add_style(&own, rows, field);
    return (own.pieces[field] & ~known->pieces[field]) == 0 &&
           (own.spacings & known->spacings) != 0;
}

/* Four rows in the midst of others may be part of a table, or the end of one grid and the start of
 * the next. Only those must look like a board as well. */
static bool is_printed_as_board(const finder *search, const sample *seen) {
    const log_row *rows = &search->log->rows[seen->row];
    if (!has_style(&search->style, rows, seen->field)) {
        return false;
    }
    if (is_full(&seen->board)) {
        return true;
    }
    if (is_labelled(rows, seen->field) || is_sorted(&seen->board)) {
        return false;
    }
    if (stands_alone(search->log, seen->row)) {
        return high_columns(search, seen) > 0;
    }
    return high_columns(search, seen) > 1 && doubles_in(&seen->board) == 0;
}

/* Finds the field of the grid at that row that makes it a board with the most different fish. */
static bool read_wrong_board(finder *search, size_t row, sample *best) {
    int most = 0;
    for (int field = 0; field < LOG_FIELDS && starts_grid(search->log, row); field++) {
        sample seen = read_field(search, row, field);
        if (size_of(fish_in(&seen.board)) > most && is_printed_as_board(search, &seen)) {
            most = size_of(fish_in(&seen.board));
            *best = seen;
        }
    }
    return most > 0;
}

/* A line of four numbers above a board makes a false one with that one's first three rows. */
static bool overlaps_better(finder *search, const sample *seen) {
    for (size_t row = seen->row + 1; row < seen->row + TEENSHARK_SIDE; row++) {
        sample other;
        if (read_right_board(search, row, &other)) {
            return true;
        }
        if (read_wrong_board(search, row, &other) &&
            size_of(fish_in(&other.board)) > size_of(fish_in(&seen->board))) {
            return true;
        }
    }
    return false;
}

/* Learning the layout */

typedef struct {
    fish_layout layout;
    sample right[MAX_SAMPLES];
    int count;
    bool has_eaten; /* a right board is from after the start */
    bool has_swum;  /* one is from the end of the first round, or later */
    sample fullest; /* the first wrong one with the most of the first round's fish */
    int most_fish;  /* of those, or 0 if no grid is full */
} survey;

static void add_right_sample(survey *found, const game_tree *tree, const sample *seen) {
    if (found->count > 0 &&
        changes_between(&found->right[found->count - 1].board, &seen->board) == 0) {
        return;
    }
    const game_round *first = &tree->rounds[FIRST_ROUND];
    found->right[found->count++] = *seen;
    found->has_eaten |= seen->round >= first;
    found->has_swum |= seen->round > first || seen->step == last_step(first);
}

static void add_wrong_sample(survey *found, finder *search, size_t row) {
    const game_round *first = &search->tree->rounds[FIRST_ROUND];
    for (int field = 0; field < LOG_FIELDS && starts_grid(search->log, row); field++) {
        sample seen = read_field(search, row, field);
        int fish = size_of(fish_in(&seen.board) & first->alive);
        if (fish > found->most_fish && is_full(&seen.board)) {
            found->most_fish = fish;
            found->fullest = (sample){seen.board, row, field, first, last_step(first)};
        }
    }
}

static void take_survey(survey *found, finder search, fish_layout layout) {
    *found = (survey){.layout = layout};
    search.fish = layout;
    for (size_t row = 0; row < search.log->count; row++) {
        sample seen;
        if (read_right_board(&search, row, &seen)) {
            add_right_sample(found, search.tree, &seen);
            row += TEENSHARK_SIDE - 1;
        } else {
            add_wrong_sample(found, &search, row);
        }
        if (found->count == MAX_SAMPLES || search.work_left <= 0) {
            break;
        }
    }
}

/* A program that misreads the input by columns is right by columns too, until its fish swim. */
static bool reads_better(const survey *one, const survey *other) {
    if (one->layout.by_columns && !one->has_swum) {
        return false;
    }
    if (one->count != other->count) {
        return one->count > other->count;
    }
    return one->most_fish > other->most_fish;
}

static void learn_layout(finder *search) {
    static const fish_layout likeliest_first[] = {{1, false}, {1, true}, {0, false}, {0, true}};
    int layouts = search->log->is_watched ? 2 : 4;
    finder trial = *search;
    trial.work_left /= layouts;
    survey best;
    take_survey(&best, trial, likeliest_first[0]);
    for (int i = 1; i < layouts; i++) {
        survey other;
        take_survey(&other, trial, likeliest_first[i]);
        if (reads_better(&other, &best)) {
            best = other;
        }
    }
    /* The input may be echoed in another way than the boards are printed. */
    if (!best.has_eaten && best.most_fish > 0 && best.count < MAX_SAMPLES) {
        best.right[best.count++] = best.fullest;
    }
    search->fish = best.layout;
    bool by_columns = best.layout.by_columns;
    if (search->log->is_watched) {
        search->directions =
            (direction_layout){.are_printed = true, .field = 1, .up = 1, .by_columns = by_columns};
        return;
    }
    for (const sample *seen = best.right; seen < best.right + best.count; seen++) {
        add_style(&search->style, &search->log->rows[seen->row], seen->field);
    }
    search->directions = learn_directions(search->log, best.right, best.count, by_columns);
}

/* Reading */

static bool read_board(finder *search, size_t row, sighting *found) {
    sample seen;
    bool is_right = false;
    if (search->log->is_watched && starts_grid(search->log, row)) {
        seen = read_field(search, row, 0);
        is_right = find_moment(search, &seen, false);
    } else if (read_right_board(search, row, &seen)) {
        is_right = true;
    } else if (!read_wrong_board(search, row, &seen) || overlaps_better(search, &seen)) {
        return false;
    }
    *found = (sighting){seen.board, &search->log->rows[row], is_right,
                        .is_half_swap = !is_right && find_moment(search, &seen, true)};
    read_directions(&found->board, search->log, row, search->directions);
    return true;
}

bool find_boards(sightings *found, const printed_log *log, const game_tree *tree, long most_work) {
    *found = (sightings){.boards = calloc(log->count / TEENSHARK_SIDE + 1, sizeof *found->boards)};
    if (found->boards == NULL) {
        return false;
    }
    finder search = {log, tree, .work_left = most_work / 2};
    learn_layout(&search);
    size_t row = 0;
    while (row < log->count && search.work_left > 0) {
        if (read_board(&search, row, &found->boards[found->count])) {
            found->count++;
            row += TEENSHARK_SIDE;
        } else {
            row++;
        }
    }
    found->is_whole = row >= log->count && !log->is_cut;
    return true;
}

#include "judge/diagnose/grids.h"

#include "judge/diagnose/style.h"

#include <stdlib.h>

enum { MAX_SAMPLES = 64 };

typedef struct {
    printed_log *log;
    const game_tree *tree;
    long work_left;
    print_style style;
    direction_layout directions;
    picture previous; /* the last board */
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
    return (sample){read_fish(search->log, row, field, search->style.fish), .row = row,
                    .field = field};
}

/* Finds a field of the grid at that row that makes it a board of the tree. */
static bool read_known_board(finder *search, size_t row, sample *seen, bool in_mid_swap) {
    for (int field = 0; field < LOG_FIELDS && starts_grid(search->log, row); field++) {
        *seen = read_field(search, row, field);
        if (fish_in(&seen->board) != 0 && find_moment(search, seen, in_mid_swap)) {
            return true;
        }
    }
    return false;
}

static bool starts_known_board(finder *search, size_t row) {
    sample seen;
    return read_known_board(search, row, &seen, false) ||
           read_known_board(search, row, &seen, true);
}

/* How many fish are there just once. */
static int variety(const picture *board) {
    return size_of(fish_in(board) & ~doubles_in(board));
}

/* Finds the field of the grid at that row that is most of a board, and has the most variety. */
static grid_reading read_wrong_board(finder *search, size_t row, sample *best) {
    grid_reading most = GRID_OTHER;
    for (int field = 0; field < LOG_FIELDS && starts_grid(search->log, row); field++) {
        sample seen = read_field(search, row, field);
        grid_reading reading = read_as_board(&search->style, &search->log->rows[row], &seen,
                                             &search->previous, search->tree);
        if (field == 0 || reading > most ||
            (reading == most && variety(&seen.board) > variety(&best->board))) {
            most = reading;
            *best = seen;
        }
    }
    return most;
}

/* A line of four numbers above a board makes a false one with that one's first three rows. */
static bool overlaps_better(finder *search, size_t start, grid_reading reading) {
    sample other;
    for (size_t row = start + 1; row < start + TEENSHARK_SIDE; row++) {
        if (starts_known_board(search, row) || read_wrong_board(search, row, &other) > reading) {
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
    int most_fish;  /* of those, or 0 if no grid may be of that round */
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
    const log_row *rows = search->log->rows;
    for (int field = 0; field < LOG_FIELDS && starts_grid(search->log, row); field++) {
        sample seen = read_field(search, row, field);
        fish_set on_shark = only(seen.board.cells[0].fish);
        int fish = size_of(fish_in(&seen.board) & first->alive & ~on_shark);
        bool is_better_placed = is_set_off(&rows[row]) && !is_set_off(&rows[found->fullest.row]);
        bool is_better = fish > found->most_fish || (fish == found->most_fish && is_better_placed);
        if (is_better && may_be_first_round(&rows[row], &seen.board, first)) {
            found->most_fish = fish;
            found->fullest = (sample){seen.board, row, field, first, last_step(first)};
        }
    }
}

static void take_survey(survey *found, finder search, fish_layout layout) {
    *found = (survey){.layout = layout};
    search.style.fish = layout;
    for (size_t row = 0; row < search.log->count; row++) {
        sample seen;
        if (read_known_board(&search, row, &seen, false)) {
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
    return one->most_fish > other->most_fish && one->most_fish == TEENSHARK_CELLS - 1;
}

static void learn_layout(finder *search) {
    static const fish_layout likeliest_first[] = {{1, false}, {1, true}, {0, false}, {0, true}};
    int layouts = search->log->is_watched ? 2 : 4;
    place_rows(search->log, &search->style);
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
    search->style.fish = best.layout;
    bool by_columns = best.layout.by_columns;
    if (search->log->is_watched) {
        search->directions =
            (direction_layout){.are_printed = true, .field = 1, .up = 1, .by_columns = by_columns};
        return;
    }
    search->style.has_words = !best.has_eaten; /* no mark has been seen, so it may be any */
    for (const sample *seen = best.right; seen < best.right + best.count; seen++) {
        add_style(&search->style, &search->log->rows[seen->row], seen->field);
    }
    place_rows(search->log, &search->style);
    for (const sample *seen = best.right; seen < best.right + best.count; seen++) {
        search->style.has_strays |= !is_set_off(&search->log->rows[seen->row]);
    }
    search->directions = learn_directions(search->log, best.right, best.count, by_columns);
}

/* Reading */

static grid_reading read_board(finder *search, size_t row, sighting *found) {
    if (!starts_grid(search->log, row)) {
        return GRID_OTHER;
    }
    sample seen;
    *found = (sighting){.row = &search->log->rows[row]};
    if (search->log->is_watched) {
        seen = read_field(search, row, 0);
        found->is_right = find_moment(search, &seen, false);
        found->is_half_swap = !found->is_right && find_moment(search, &seen, true);
    } else if (read_known_board(search, row, &seen, false)) {
        found->is_right = true;
    } else if (read_known_board(search, row, &seen, true)) {
        found->is_half_swap = true;
    } else {
        grid_reading reading = read_wrong_board(search, row, &seen);
        if (reading == GRID_OTHER || overlaps_better(search, row, reading)) {
            return GRID_OTHER;
        }
        if (reading == GRID_UNCLEAR) {
            return GRID_UNCLEAR;
        }
    }
    found->board = seen.board;
    search->previous = seen.board;
    read_directions(&found->board, search->log, row, search->directions);
    return GRID_BOARD;
}

bool find_boards(sightings *found, printed_log *log, const game_tree *tree, long most_work) {
    *found = (sightings){.boards = calloc(log->count / TEENSHARK_SIDE + 1, sizeof *found->boards)};
    if (found->boards == NULL) {
        return false;
    }
    finder search = {log, tree, .work_left = most_work / 2};
    learn_layout(&search);
    size_t row = 0;
    while (row < log->count && search.work_left > 0 && found->unclear_line == 0) {
        switch (read_board(&search, row, &found->boards[found->count])) {
        case GRID_OTHER:
            row++;
            break;
        case GRID_UNCLEAR:
            found->unclear_line = log->rows[row].line;
            break;
        case GRID_BOARD:
            found->count++;
            row += TEENSHARK_SIDE;
            break;
        }
    }
    found->is_watched = log->is_watched;
    found->is_whole = row >= log->count && !log->is_cut;
    return true;
}

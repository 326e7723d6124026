#include "judge/diagnose/grids.h"

#include "judge/diagnose/layout.h"

#include <stdlib.h>
#include <string.h>

enum {
    SAMPLE_BOARDS = 64, /* from which the layout is learnt */
    /* Of a board with a round or a moment. A board after each write in each round of the largest
     * known tree needs a third of this. */
    MAX_COMPARISONS = 40000000
};

typedef struct {
    const printed_log *log;
    const game_tree *tree;
    bool *is_seen; /* for each round */
    fish_layout fish;
    direction_layout directions;
    long comparisons;
    sighting last;    /* the last right board */
    size_t next_row;  /* after the last board of any kind */
    size_t usual_gap; /* the rows of other text before the last right board */
} finder;

/* Different moments can have the fish in the same cells: two fish swap and swap back, or two lines
 * eat the same fish in another order. So of the moments that a board shows, take the likeliest. */
static int likelihood(const finder *search, const sighting *seen) {
    const game_round *round = &search->tree->rounds[seen->round];
    bool faces_right = fish_facing_wrongly(&seen->board, round, seen->step) == 0;
    bool follows_on = seen->round == search->last.round;
    bool is_within_reach = seen->round == START || search->is_seen[round->parent];
    bool is_due = follows_on || !search->is_seen[seen->round];
    bool is_next_step =
        follows_on ? seen->step >= search->last.step : seen->step == last_step(round);
    return 16 * !seen->mid_swap + 8 * faces_right + 4 * is_within_reach + 2 * is_due + is_next_step;
}

static void try_round(finder *search, int index, bool mid_swap, sighting *best) {
    const game_round *round = &search->tree->rounds[index];
    /* Before any swim, a board on which the prey is still there shows the round before. */
    bool has_eaten =
        index == START || best->board.cells[shark_of(round)].fish != round->play.eaten.fish;
    search->comparisons += TEENSHARK_CELLS;
    for (int step = has_eaten || mid_swap ? 0 : 1; step + mid_swap <= last_step(round); step++) {
        if (mid_swap ? shows_swap(&best->board, round, step) : shows(&best->board, round, step)) {
            sighting seen = *best;
            seen.round = index;
            seen.step = (uint8_t)step;
            seen.mid_swap = mid_swap;
            if (best->round == NO_ROUND || likelihood(search, &seen) > likelihood(search, best)) {
                *best = seen;
            }
        }
    }
}

/* Fills in the moment that the board shows, if there is one. */
static void place(finder *search, sighting *seen) {
    const game_tree *tree = search->tree;
    fish_set shown = fish_in(&seen->board);
    for (int in_motion = 0; in_motion <= 2 && seen->round == NO_ROUND; in_motion += 2) {
        search->comparisons += tree->count;
        for (int index = START; index < tree->count; index++) {
            if (size_of(tree->rounds[index].alive & ~shown) <= in_motion) {
                try_round(search, index, in_motion > 0, seen);
            }
        }
    }
}

/* The more different fish and the fewer doubled ones, the higher. */
static int variety(const picture *board) {
    return size_of(fish_in(board)) - doubles_in(board);
}

/* Takes for the fish a field that shows a right moment, or else the most varied one. */
static sighting read_grid(finder *search, size_t row) {
    sighting best = {.row = (uint32_t)row, .round = NO_ROUND};
    for (int field = 0; field < LOG_FIELDS; field++) {
        sighting seen = {read_fish(search->log, row, field, search->fish), (uint32_t)row,
                         .round = NO_ROUND, .field = (uint8_t)field};
        if (fish_in(&seen.board) == 0) {
            continue;
        }
        read_directions(&seen.board, search->log, row, search->directions);
        if (search->comparisons < MAX_COMPARISONS) {
            place(search, &seen);
        }
        if (seen.round != NO_ROUND) {
            return seen;
        }
        if (fish_in(&best.board) == 0 || variety(&seen.board) > variety(&best.board)) {
            best = seen;
        }
    }
    return best;
}

/* In how many of the rows, or columns, there is a fish above that number. */
static int lines_above(const picture *board, int number, bool by_row) {
    unsigned lines = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        if (board->cells[cell].fish > number) {
            lines |= 1U << (by_row ? cell / TEENSHARK_SIDE : cell % TEENSHARK_SIDE);
        }
    }
    return size_of(lines);
}

static bool is_sorted(const picture *board) {
    int rises = 0;
    int falls = 0;
    int previous = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        int fish = board->cells[cell].fish;
        if (fish != 0 && previous != 0) {
            rises += fish > previous;
            falls += fish < previous;
        }
        previous = fish != 0 ? fish : previous;
    }
    return rises == 0 || falls == 0;
}

/* Programs print other things four by four. Directions and flags have no number above 8. Lines such
 * as "fish row column direction" have two columns with none above 4. A table by fish is sorted.
 * A board that has lost half its fish may fail such tests too, but has no fish twice. */
static bool looks_like_board(const picture *board) {
    if (is_sorted(board)) {
        return false;
    }
    int high_rows = lines_above(board, TEENSHARK_DIRECTIONS, true);
    if (doubles_in(board) == 0 && size_of(fish_in(board)) <= TEENSHARK_CELLS / 2) {
        return high_rows >= 1 && lines_above(board, 0, false) >= 3;
    }
    return high_rows >= 2 && lines_above(board, TEENSHARK_SIDE, false) >= 3;
}

static int promise(const finder *search, const sighting *stray) {
    bool is_spaced_as_usual = stray->row == search->next_row + search->usual_gap;
    return variety(&stray->board) + (is_spaced_as_usual && search->next_row > 0 ? 3 : 0);
}

/* A line of four numbers above a grid makes a false grid with that one's first three rows. */
static bool overlaps_better(finder *search, const sighting *stray) {
    for (size_t row = stray->row + 1; row < stray->row + TEENSHARK_SIDE; row++) {
        if (starts_grid(search->log, row)) {
            sighting other = read_grid(search, row);
            if (other.round != NO_ROUND || promise(search, &other) > promise(search, stray)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_right_with_directions(finder *search, size_t row) {
    if (!starts_grid(search->log, row)) {
        return false;
    }
    sighting seen = read_grid(search, row);
    bool has_directions = false;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        has_directions |= seen.board.cells[cell].direction != 0;
    }
    return seen.round != NO_ROUND && has_directions;
}

/* Lines of four numbers also make a false grid with part of a separate grid of directions. */
static bool overlaps_directions(finder *search, const sighting *stray) {
    int rows_away = search->directions.rows_away;
    if (rows_away == 0) {
        return false;
    }
    for (int shift = 1 - TEENSHARK_SIDE; shift < TEENSHARK_SIDE; shift++) {
        if (is_right_with_directions(search, stray->row + (size_t)(shift - rows_away))) {
            return true;
        }
    }
    return false;
}

/* A board in the middle of a restore needn't look like one, but is much like the one before. */
static bool is_one_write_on(const sightings *found, const picture *board) {
    int changes = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS && found->count > 0; cell++) {
        changes +=
            board->cells[cell].fish != found->boards[found->count - 1].board.cells[cell].fish;
    }
    return found->count > 0 && changes <= CELLS_IN_A_WRITE && fish_in(board) != 0;
}

static bool is_stray(finder *search, const sightings *found, const sighting *seen) {
    picture printed = as_printed(&seen->board, search->fish.by_columns);
    bool is_board = looks_like_board(&printed) || is_one_write_on(found, &seen->board);
    return is_board && !overlaps_better(search, seen) && !overlaps_directions(search, seen);
}

static void scan(finder search, size_t most, sightings *found) {
    memset(search.is_seen, 0, (size_t)search.tree->count * sizeof *search.is_seen);
    search.is_seen[START] = true;
    found->count = found->uncompared = 0;
    found->by_columns = search.fish.by_columns;
    for (size_t row = 0; row < search.log->count && found->count < most; row++) {
        if (!starts_grid(search.log, row)) {
            continue;
        }
        sighting seen = read_grid(&search, row);
        if (seen.round != NO_ROUND) {
            search.last = seen;
            search.is_seen[seen.round] = true;
            search.usual_gap = row - search.next_row;
        } else if (!is_stray(&search, found, &seen)) {
            continue;
        }
        if (search.comparisons < MAX_COMPARISONS) {
            found->boards[found->count++] = seen;
        } else {
            found->uncompared++;
        }
        search.next_row = row + TEENSHARK_SIDE;
        row = search.next_row - 1;
    }
}

/* The log's first boards that can teach its layout: the right ones, and wrong ones that have the
 * first round's fish. Returns how many there are. */
static int take_samples(finder search, sightings *found, sample *samples) {
    const game_round *first = &search.tree->rounds[FIRST_ROUND];
    scan(search, SAMPLE_BOARDS, found);
    int count = 0;
    for (const sighting *seen = found->boards; seen < found->boards + found->count; seen++) {
        if (seen->round != NO_ROUND) {
            const game_round *round = &search.tree->rounds[seen->round];
            samples[count++] = (sample){seen->board, seen->row, round, seen->step};
        } else if (count < 2 && (first->alive & ~fish_in(&seen->board)) == 0) {
            samples[count++] = (sample){seen->board, seen->row, first, last_step(first)};
        }
    }
    return count;
}

/* How well a layout reads the log: by its right boards, and then by whether any is like a board. A
 * program that misreads the input by columns is right by columns too, but only until a few fish
 * have swum. So that layout needs a board from later. */
static int merit(finder search, fish_layout layout, sightings *found) {
    enum { FEW_SWIMS = 3 };
    sample samples[SAMPLE_BOARDS];
    search.fish = layout;
    bool has_samples = take_samples(search, found, samples) > 0;
    int right = 0;
    bool swims_rightly = false;
    for (const sighting *seen = found->boards; seen < found->boards + found->count; seen++) {
        if (seen->round != NO_ROUND) {
            right++;
            swims_rightly |= seen->round > FIRST_ROUND || seen->step > FEW_SWIMS;
        }
    }
    return layout.by_columns && !swims_rightly ? 0 : 2 * right + has_samples;
}

static void learn_layout(finder *search, sightings *scratch) {
    static const fish_layout likeliest_first[] = {{1, false}, {0, false}, {1, true}, {0, true}};
    int most = -1;
    for (size_t i = 0; i < sizeof likeliest_first / sizeof *likeliest_first; i++) {
        int found = merit(*search, likeliest_first[i], scratch);
        if (found > most) {
            most = found;
            search->fish = likeliest_first[i];
        }
    }
    sample samples[SAMPLE_BOARDS];
    int count = take_samples(*search, scratch, samples);
    search->directions = learn_directions(search->log, samples, count, search->fish.by_columns);
}

bool find_boards(sightings *found, const printed_log *log, const game_tree *tree) {
    finder search = {log, tree, .is_seen = calloc((size_t)tree->count, sizeof *search.is_seen)};
    found->boards = calloc(log->count / TEENSHARK_SIDE + 1, sizeof *found->boards);
    bool has_memory = search.is_seen != NULL && found->boards != NULL;
    if (has_memory) {
        learn_layout(&search, found);
        scan(search, SIZE_MAX, found);
    }
    free(search.is_seen);
    return has_memory;
}

#include "judge/diagnose_grids.h"

#include <stdlib.h>

/* Bounds the comparisons with rounds and moments. A board after each swap in each round of the
 * largest known tree needs under a tenth of this. */
enum { MAX_COMPARISONS = 40000000 };

typedef struct {
    const printed_log *log;
    const game_tree *tree;
    int first_fish; /* what the program calls fish 1 */
    long comparisons;
    sighting last; /* the last right board */
} finder;

/* Whether four rows from this one on are evenly spaced: on one line, or a line or two apart. */
static bool starts_grid(const printed_log *log, size_t row) {
    if (row >= log->count || log->count - row < TEENSHARK_SIDE) {
        return false;
    }
    const log_row *rows = &log->rows[row];
    uint32_t spacing = rows[1].line - rows[0].line;
    for (int i = 1; i < TEENSHARK_SIDE; i++) {
        if (rows[i].line - rows[i - 1].line != spacing || rows[i].from_list != rows[0].from_list) {
            return false;
        }
    }
    return spacing <= 2;
}

static int number_at(const log_row *rows, int cell, int field) {
    return rows[cell / TEENSHARK_SIDE].cells[cell % TEENSHARK_SIDE][field];
}

static picture fish_of_field(const finder *search, size_t row, int field) {
    picture board = {0};
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        int fish = number_at(&search->log->rows[row], cell, field) - search->first_fish + 1;
        board.cells[cell].fish = fish >= 1 && fish <= TEENSHARK_CELLS ? (uint8_t)fish : 0;
    }
    return board;
}

/* Two fish that swap and swap back make two steps look alike. The likelier comes first: the next
 * of the round that the log is in, or else the round's first or last. */
static int step_shown(const finder *search, const picture *board, int index) {
    const game_round *round = &search->tree->rounds[index];
    bool has_eaten = index == START || board->cells[shark_of(round)].fish != round->play.eaten.fish;
    int first = has_eaten ? 0 : 1; /* with the prey still there, it is the last round's end */
    int steps = last_step(round) + 1;
    int likeliest = index == search->last.round ? search->last.step : last_step(round);
    for (int i = 0; i < steps; i++) {
        int step = (likeliest + i) % steps;
        if (step >= first && shows(board, round, step, 0)) {
            return step;
        }
    }
    return -1;
}

static int swap_shown(const picture *board, const game_round *round) {
    for (int step = 0; step < last_step(round); step++) {
        if (shows(board, round, step, cells_in_motion(round, step))) {
            return step;
        }
    }
    return -1;
}

/* Fills in the moment that the board shows, if there is one. */
static bool place(finder *search, sighting *seen) {
    const game_tree *tree = search->tree;
    fish_set shown = fish_in(&seen->board);
    for (int mid_swap = 0; mid_swap <= 1 && shown != 0; mid_swap++) {
        search->comparisons += tree->count;
        for (int i = 0; i < tree->count; i++) {
            int index = (search->last.round + i) % tree->count;
            const game_round *round = &tree->rounds[index];
            if (size_of(round->alive & ~shown) > 2 * mid_swap) {
                continue;
            }
            search->comparisons += TEENSHARK_CELLS;
            int step = mid_swap ? swap_shown(&seen->board, round)
                                : step_shown(search, &seen->board, index);
            if (step >= 0) {
                *seen = (sighting){seen->board, seen->row, index, (uint8_t)step, mid_swap};
                return true;
            }
        }
    }
    return false;
}

/* The more different fish and the fewer doubled ones, the higher. */
static int variety(const picture *board) {
    int filled = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        filled += board->cells[cell].fish != 0;
    }
    int different = size_of(fish_in(board));
    return 2 * different - (filled - different);
}

/* Takes for the fish a field that shows a right moment, or else the most varied one. */
static sighting read_grid(finder *search, size_t row) {
    sighting best = {.row = (uint32_t)row, .round = NO_ROUND};
    for (int field = 0; field < LOG_FIELDS; field++) {
        sighting seen = {fish_of_field(search, row, field), (uint32_t)row, .round = NO_ROUND};
        if (search->comparisons < MAX_COMPARISONS && place(search, &seen)) {
            return seen;
        }
        if (variety(&seen.board) > variety(&best.board)) {
            best = seen;
        }
    }
    return best;
}

/* Programs print other things four by four. Directions and flags have no number above 8. Lines such
 * as "fish row column direction" have two columns with none above 4. A table by fish is sorted. */
static bool looks_like_board(const picture *board) {
    unsigned rows_above_8 = 0;
    unsigned columns_above_4 = 0;
    bool is_sorted = true;
    int highest = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        int fish = board->cells[cell].fish;
        rows_above_8 |= (unsigned)(fish > TEENSHARK_DIRECTIONS) << cell / TEENSHARK_SIDE;
        columns_above_4 |= (unsigned)(fish > TEENSHARK_SIDE) << cell % TEENSHARK_SIDE;
        is_sorted &= fish == 0 || fish >= highest;
        highest = fish > highest ? fish : highest;
    }
    return size_of(rows_above_8) >= 2 && size_of(columns_above_4) >= 3 && !is_sorted;
}

/* A line of four numbers above a grid makes a false grid with that one's first three rows. */
static bool overlaps_better(finder *search, const sighting *stray) {
    for (size_t row = stray->row + 1; row < stray->row + TEENSHARK_SIDE; row++) {
        if (starts_grid(search->log, row)) {
            sighting other = read_grid(search, row);
            if (other.round != NO_ROUND || variety(&other.board) > variety(&stray->board)) {
                return true;
            }
        }
    }
    return false;
}

/* Returns how well this way of numbering the fish explains the log. */
static size_t scan(finder search, sightings *found) {
    size_t evidence = 0;
    found->count = found->uncompared = 0;
    for (size_t row = 0; row < search.log->count; row++) {
        if (!starts_grid(search.log, row)) {
            continue;
        }
        sighting seen = read_grid(&search, row);
        if (seen.round != NO_ROUND) {
            search.last = seen;
            evidence += 2;
        } else if (looks_like_board(&seen.board) && !overlaps_better(&search, &seen)) {
            fish_set survivors = search.tree->rounds[FIRST_ROUND].alive;
            evidence += (survivors & ~fish_in(&seen.board)) == 0;
        } else {
            continue;
        }
        if (search.comparisons < MAX_COMPARISONS) {
            found->boards[found->count++] = seen;
        } else {
            found->uncompared++;
        }
        row += TEENSHARK_SIDE - 1;
    }
    return evidence;
}

static bool shows_any_round(const sightings *found) {
    for (size_t i = 0; i < found->count; i++) {
        if (found->boards[i].round > START) {
            return true;
        }
    }
    return false;
}

bool find_boards(sightings *found, const printed_log *log, const game_tree *tree) {
    found->boards = calloc(log->count / TEENSHARK_SIDE + 1, sizeof *found->boards);
    if (found->boards == NULL) {
        return false;
    }
    finder from_1 = {log, tree, .first_fish = 1};
    finder from_0 = {log, tree, .first_fish = 0};
    size_t evidence = scan(from_1, found);
    if (!shows_any_round(found) && scan(from_0, found) <= evidence) {
        scan(from_1, found);
    }
    return true;
}

/* One way in which directions may have been printed. */
typedef struct {
    const log_row *rows;
    int field;
    bool by_fish;
    int up; /* what the program calls direction 1 */
} direction_source;

static picture read_directions(picture board, direction_source source) {
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        int fish = board.cells[cell].fish;
        if (fish == 0) {
            continue;
        }
        int number = number_at(source.rows, source.by_fish ? fish - 1 : cell, source.field);
        if (number >= 0) { /* some programs take the remainder only when they use it */
            int turns = (number - source.up + TEENSHARK_DIRECTIONS) % TEENSHARK_DIRECTIONS;
            board.cells[cell].direction = (uint8_t)(turns + 1);
        }
    }
    return board;
}

/* What each fish faces at some moment, by its number. */
typedef struct {
    uint8_t of[1 + TEENSHARK_CELLS];
} bearings;

static bearings bearings_at(const moment *now) {
    bearings all = {0};
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        all.of[now->cells[cell].fish] = now->cells[cell].direction;
    }
    return all;
}

/* 0 unless more fish agree than chance explains. One that failed to turn agrees, but less. */
static int agreement(const picture *board, const bearings *now, const bearings *before) {
    enum { FEWEST_AGREEING = 6 };
    int living = 0;
    int exact = 0;
    int agreeing = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        teenshark_cell shown = board->cells[cell];
        if (shown.fish != 0 && now->of[shown.fish] != 0) {
            bool is_exact = shown.direction == now->of[shown.fish];
            living++;
            exact += is_exact;
            agreeing += is_exact || shown.direction == before->of[shown.fish];
        }
    }
    return agreeing >= FEWEST_AGREEING && 2 * agreeing > living ? agreeing + exact : 0;
}

picture with_directions(const printed_log *log, const sighting *seen, const game_round *round,
                        int step) {
    static const int row_offsets[] = {0, 4, -4, 5, -5}; /* 5, for a heading of four words */
    bearings now = bearings_at(&round->moments[step]);
    bearings before = bearings_at(&round->moments[0]);
    picture best = seen->board;
    int most = 0;
    for (size_t i = 0; i < sizeof row_offsets / sizeof *row_offsets; i++) {
        size_t row = seen->row + (size_t)row_offsets[i];
        if (!starts_grid(log, row)) {
            continue;
        }
        int ways = LOG_FIELDS * (log->rows[row].from_list ? 4 : 2);
        for (int way = 0; way < ways; way++) {
            direction_source source = {&log->rows[row], way % LOG_FIELDS,
                                       .by_fish = way / LOG_FIELDS >= 2,
                                       .up = way / LOG_FIELDS % 2};
            picture board = read_directions(seen->board, source);
            int score = agreement(&board, &now, &before);
            if (score > most) {
                most = score;
                best = board;
            }
        }
        if (i == 0 && most > 0) { /* its own cells leave no doubt */
            break;
        }
    }
    return best;
}

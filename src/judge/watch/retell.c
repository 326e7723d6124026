#include "judge/watch/retell.h"

#include "judge/watch/shape.h"

#include <stdlib.h>

enum { CELLS = TEENSHARK_CELLS, MAX_BOARDS = 2000, OPENING_BOARDS = 4, NO_DIRECTION = -1 };

typedef struct {
    bool moves; /* a fish changed its cell */
    bool has_eight;
    int pairings;
} family_facts;

/* An edit of directions between two edits of one grid shows that the two arrays go together. */
typedef struct {
    int grid;
    int next; /* the event that pairs the same grid next, or 0 */
} pairing;

typedef struct {
    bool is_sorted; /* its fish end up in order, so it is a list of them and no grid */
    const array_event *latest;
    int last_pairing; /* for a grid: these are events, or 0 */
    int next_pairing;
    int twin; /* the directions that were copied along with a grid, or the reverse */
} array_state;

typedef struct {
    contents fish;
    contents directions;
} shown_board;

typedef struct {
    const run_history *history;
    buffer *log;
    family_facts families[HISTORY_MAX_ARRAYS + 1];
    pairing pairings[HISTORY_MAX_EVENTS];
    array_state arrays[HISTORY_MAX_ARRAYS + 1];
    const family_facts *busiest; /* the directions that are believed */
    int lone_copy; /* the newest array, if it has no twin and nothing has been edited since */
    bool doubts_directions;
    int newest_table; /* of directions by fish */
    int grid;         /* in play */
    shown_board shown;
    int board_count;
    bool is_cut;
} reteller;

static holding holding_of(const reteller *state, int array) {
    return state->history->arrays[array].holds;
}

static family_facts *family_of(reteller *state, int array) {
    return &state->families[state->history->arrays[array].family];
}

static bool is_in_order(const contents *fish) {
    int count = 0;
    int8_t last = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (fish->at[cell] == 0) {
            continue;
        }
        if (fish->at[cell] <= last) {
            return false;
        }
        last = fish->at[cell];
        count++;
    }
    return count > CELLS / 2; /* fewer could be so by chance */
}

static void find_sorted_lists(reteller *state) {
    const run_history *history = state->history;
    if (is_in_order(&history->input_fish)) {
        return;
    }
    for (int at = 0; at < history->event_count; at++) {
        const array_event *event = &history->events[at];
        state->arrays[event->array].is_sorted |= is_in_order(&event->now);
    }
}

static bool may_be_a_step(const reteller *state, const array_event *event) {
    return event->kind == EVENT_EDIT && !state->arrays[event->array].is_sorted &&
           !state->history->arrays[event->array].was_misread;
}

static void study_families(reteller *state) {
    const run_history *history = state->history;
    for (int at = 0; at < history->event_count; at++) {
        const array_event *event = &history->events[at];
        family_facts *family = family_of(state, event->array);
        if (holding_of(state, event->array) != HOLDS_FISH) {
            family->has_eight |= memchr(event->now.at, TEENSHARK_DIRECTIONS, CELLS) != NULL;
        } else if (may_be_a_step(state, event)) {
            family->moves |= has_moved(&event->now, &history->input_fish);
        }
    }
}

static bool edits_a_grid(reteller *state, const array_event *event) {
    return may_be_a_step(state, event) && family_of(state, event->array)->moves;
}

static void find_pairings(reteller *state) {
    const array_event *events = state->history->events;
    int previous = 0;
    for (int at = 0; at < state->history->event_count; at++) {
        if (!edits_a_grid(state, &events[at])) {
            continue;
        }
        bool is_same_grid = previous != 0 && events[previous].array == events[at].array;
        for (int between = previous + 1; is_same_grid && between < at; between++) {
            int array = events[between].array;
            if (events[between].kind == EVENT_EDIT && holding_of(state, array) != HOLDS_FISH) {
                state->pairings[between].grid = events[at].array;
                family_of(state, array)->pairings++;
            }
        }
        previous = at;
    }
}

/* A program may keep its directions twice. Only the family that it edits most is believed. */
static void link_pairings(reteller *state) {
    const family_facts *busiest = &state->families[0];
    for (int family = 1; family <= state->history->array_count; family++) {
        if (state->families[family].pairings > busiest->pairings) {
            busiest = &state->families[family];
        }
    }
    state->busiest = busiest;
    for (int at = state->history->event_count - 1; at > 0; at--) {
        pairing *pair = &state->pairings[at];
        if (family_of(state, state->history->events[at].array) != busiest) {
            pair->grid = 0;
        }
        if (pair->grid != 0) {
            pair->next = state->arrays[pair->grid].next_pairing;
            state->arrays[pair->grid].next_pairing = at;
        }
    }
}

static bool exists(const reteller *state, int array) {
    const array_event *latest = state->arrays[array].latest;
    const array_facts *facts = state->history->arrays;
    return latest != NULL && latest->kind != EVENT_END && !facts[facts[array].family].was_shuffled;
}

/* The array that the event changed, if it exists now. Otherwise 0. */
static int paired_by(const reteller *state, int event) {
    int array = state->history->events[event].array;
    return event != 0 && exists(state, array) ? array : 0;
}

/* The array with the directions of the grid in play. 0 in any doubt, since stale ones would lie. */
static int directions_in_play(const reteller *state) {
    if (state->busiest->pairings == 0) { /* no turn was ever kept */
        return exists(state, state->newest_table) ? state->newest_table : 0;
    }
    const array_state *grid = &state->arrays[state->grid];
    if (grid->last_pairing == 0 && grid->next_pairing == 0) { /* no fish turns in it */
        return exists(state, grid->twin) ? grid->twin : 0;
    }
    int last = paired_by(state, grid->last_pairing);
    int next = paired_by(state, grid->next_pairing);
    if (last != 0 && next != 0 && last != next) {
        return 0;
    }
    return last != 0 ? last : next;
}

static int8_t shown_direction(reteller *state, int array, int cell, int fish) {
    if (array == 0 || fish == 0 || state->doubts_directions) {
        return NO_DIRECTION;
    }
    int index = holding_of(state, array) == HOLDS_DIRECTIONS_BY_FISH ? fish - 1 : cell;
    int8_t direction = state->arrays[array].latest->now.at[index];
    bool may_mean_eight = direction == 0 && !family_of(state, array)->has_eight;
    if (direction < 0 || may_mean_eight) {
        return NO_DIRECTION;
    }
    return direction;
}

static void write_shown_board(buffer *log, const shown_board *board, int line) {
    buffer_format(log, "line %d\n", line);
    for (int cell = 0; cell < CELLS; cell++) {
        if (board->fish.at[cell] == 0) {
            buffer_text(log, ".");
        } else {
            buffer_int(log, board->fish.at[cell]);
        }
        if (board->directions.at[cell] != NO_DIRECTION) {
            buffer_text(log, ",");
            buffer_int(log, board->directions.at[cell]);
        }
        buffer_text(log, cell % TEENSHARK_SIDE == TEENSHARK_SIDE - 1 ? "\n" : " ");
    }
}

static shown_board board_in_play(reteller *state, int directions) {
    shown_board board = {.fish = state->arrays[state->grid].latest->now};
    for (int cell = 0; cell < CELLS; cell++) {
        board.directions.at[cell] = shown_direction(state, directions, cell, board.fish.at[cell]);
    }
    return board;
}

/* The array held the input's directions once. If many differ as the game starts, the program has
 * put them in an order or a numbering of its own. */
static bool has_strange_directions(const reteller *state, const shown_board *board) {
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        int8_t direction = board->directions.at[cell];
        if (direction != NO_DIRECTION) {
            count += direction != state->history->input_directions.at[board->fish.at[cell] - 1];
        }
    }
    return count > CELLS / 4;
}

/* Logs the board in play, unless it is the one that was logged last. */
static void show_board(reteller *state) {
    int directions = directions_in_play(state);
    const array_event *cause = state->arrays[state->grid].latest;
    shown_board board = board_in_play(state, directions);
    if (state->board_count < OPENING_BOARDS && has_strange_directions(state, &board)) {
        state->doubts_directions = true;
        board = board_in_play(state, directions);
    }
    if (state->is_cut || memcmp(&board, &state->shown, sizeof board) == 0) {
        return;
    }
    if (directions != 0 && state->arrays[directions].latest > cause) {
        cause = state->arrays[directions].latest;
    }
    state->shown = board;
    write_shown_board(state->log, &board, cause->line);
    /* Copies of a board with so few fish can't be found, so some play would go unseen. */
    state->is_cut = ++state->board_count == MAX_BOARDS || !is_distinctive(HOLDS_FISH, &board.fish);
}

/* Returns whether the events edit the board in play, which they may make another one. */
static bool choose_grid(reteller *state, int from, int to) {
    const array_event *events = state->history->events;
    for (int at = from; at < to; at++) {
        if (edits_a_grid(state, &events[at])) {
            state->grid = events[at].array;
            return true;
        }
    }
    for (int at = from; at < to && exists(state, state->grid); at++) {
        bool is_paired = state->pairings[at].grid == state->grid;
        bool is_in_play = is_paired || events[at].array == directions_in_play(state);
        if (events[at].kind == EVENT_EDIT && is_in_play) {
            return true;
        }
    }
    return false;
}

static void note_new_array(reteller *state, int array) {
    if (holding_of(state, array) == HOLDS_DIRECTIONS_BY_FISH) {
        state->newest_table = array;
    }
    bool is_grid = family_of(state, array)->moves;
    if (!is_grid && family_of(state, array) != state->busiest) {
        return;
    }
    int other = state->lone_copy;
    if (other == 0 || family_of(state, other)->moves == is_grid) {
        state->lone_copy = array;
        return;
    }
    state->arrays[array].twin = other;
    state->arrays[other].twin = array;
    state->lone_copy = 0;
}

static void apply_event(reteller *state, int at) {
    const array_event *event = &state->history->events[at];
    if (state->arrays[event->array].latest == NULL) {
        note_new_array(state, event->array);
    } else if (event->kind == EVENT_EDIT) {
        state->lone_copy = 0;
    }
    state->arrays[event->array].latest = event;
    const pairing *pair = &state->pairings[at];
    if (pair->grid != 0) {
        state->arrays[pair->grid].last_pairing = at;
        state->arrays[pair->grid].next_pairing = pair->next;
    }
}

/* A copy or a restore shows only when the next edit is about to be made. By then both the fish and
 * the directions have been copied, and it is clear that the copy is no mere backup. */
static void retell_moment(reteller *state, int from, int to) {
    bool is_edit = choose_grid(state, from, to);
    if (is_edit) {
        show_board(state);
    }
    for (int at = from; at < to; at++) {
        apply_event(state, at);
    }
    if (is_edit) {
        show_board(state);
    }
}

void retell_history(buffer *log, const run_history *history) {
    reteller *state = calloc(1, sizeof *state);
    if (state == NULL) {
        buffer_fail(log);
        return;
    }
    state->history = history;
    state->log = log;
    find_sorted_lists(state);
    study_families(state);
    find_pairings(state);
    link_pairings(state);
    const array_event *events = history->events;
    for (int from = 0, to = 0; from < history->event_count && !state->is_cut; from = to) {
        while (to < history->event_count && events[to].moment == events[from].moment) {
            to++;
        }
        retell_moment(state, from, to);
    }
    if (state->board_count > 0 && (state->is_cut || history->is_cut)) {
        buffer_text(log, "cut\n");
    }
    free(state);
}

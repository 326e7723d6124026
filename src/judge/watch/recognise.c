#include "judge/watch/recognise.h"

#include "base/buffer.h"
#include "judge/watch/record.h"
#include "judge/watch/shape.h"

#include <stdlib.h>

enum { CELLS = TEENSHARK_CELLS, MAX_WORK = 30000000 };

enum { MAX_TURNS_AT_ONCE = 2 };

/* Reading the input writes a byte a few times at most. Counters are written all the time. */
enum { MAX_INPUT_WRITES = 4 };

static const array_shape READINGS[] = {
    {.holds = HOLDS_FISH},
    {.holds = HOLDS_FISH, .is_transposed = true},
    {.holds = HOLDS_DIRECTIONS_BY_CELL},
    {.holds = HOLDS_DIRECTIONS_BY_CELL, .is_transposed = true},
    {.holds = HOLDS_DIRECTIONS_BY_FISH},
};

typedef struct {
    array_shape shape;
    contents now;
    int last_event;
    int last_moment; /* at which a byte of it was written */
} tracked_array;

typedef struct {
    run_history *history;
    recorded_memory memory;
    contents inputs[HOLDING_COUNT]; /* without the first fish, which may be eaten as it is read */
    uint8_t *writes;                /* to each address, until a fish has moved */
    bool has_begun;                 /* a fish has moved */
    int moment;
    int line;
    tracked_array arrays[HISTORY_MAX_ARRAYS + 1];
    int live[HISTORY_MAX_ARRAYS];
    int live_count;
    int earlier_events[HISTORY_MAX_EVENTS];   /* for each event, its array's one before */
    record_entry changed[RECORD_MAX_ENTRIES]; /* by this line */
    int changed_count;
} recogniser;

static void describe_input(recogniser *state, const teenshark_position *input) {
    contents *by_cell = &state->inputs[HOLDS_DIRECTIONS_BY_CELL];
    contents *by_fish = &state->inputs[HOLDS_DIRECTIONS_BY_FISH];
    for (int cell = 0; cell < CELLS; cell++) {
        teenshark_cell held = input->cells[cell];
        state->history->input_fish.at[cell] = (int8_t)held.fish;
        state->history->input_directions.at[held.fish - 1] = (int8_t)held.direction;
        if (cell == 0) {
            continue;
        }
        state->inputs[HOLDS_FISH].at[cell] = (int8_t)held.fish;
        by_cell->at[cell] = (int8_t)held.direction;
        by_fish->at[held.fish - 1] = (int8_t)held.direction;
    }
    /* If the two orders agree, as when the fish are in order, nothing tells which an array has. */
    bool is_order_clear = false;
    for (int index = 0; index < CELLS; index++) {
        bool are_known = by_cell->at[index] != 0 && by_fish->at[index] != 0;
        is_order_clear |= are_known && by_cell->at[index] != by_fish->at[index];
    }
    if (!is_order_clear || !is_distinctive(HOLDS_DIRECTIONS_BY_CELL, by_cell)) {
        *by_cell = *by_fish = (contents){0};
    }
}

static void add_event(recogniser *state, int array, event_kind kind) {
    run_history *history = state->history;
    if (history->event_count == HISTORY_MAX_EVENTS) {
        history->is_cut = true;
        return;
    }
    tracked_array *tracked = &state->arrays[array];
    state->earlier_events[history->event_count] = tracked->last_event;
    tracked->last_event = history->event_count;
    history->events[history->event_count++] =
        (array_event){kind, array, state->moment, state->line, tracked->now};
}

static void set_owner(recogniser *state, const array_shape *shape, int array) {
    for (int index = 0; index < CELLS; index++) {
        state->memory.owners[address_in(shape, index)] = (uint16_t)array;
    }
}

static void end_array(recogniser *state, int array) {
    set_owner(state, &state->arrays[array].shape, 0);
    add_event(state, array, EVENT_END);
    int kept = 0;
    for (int i = 0; i < state->live_count; i++) {
        if (state->live[i] != array) {
            state->live[kept++] = state->live[i];
        }
    }
    state->live_count = kept;
}

/* It replaces any other reading of its bytes. A `family` of 0 starts a new one. */
static void add_array(recogniser *state, const array_shape *shape, int family) {
    run_history *history = state->history;
    if (history->array_count == HISTORY_MAX_ARRAYS) {
        history->is_cut = true;
        return;
    }
    for (int index = 0; index < CELLS; index++) {
        int owner = state->memory.owners[address_in(shape, index)];
        if (owner != 0) {
            history->arrays[owner].was_misread = true;
            end_array(state, owner);
        }
    }
    int array = ++history->array_count;
    history->arrays[array] =
        (array_facts){.holds = shape->holds, .family = family != 0 ? family : array};
    state->arrays[array] = (tracked_array){
        .shape = *shape,
        .now = read_contents(&state->memory, shape),
        .last_moment = state->moment,
    };
    state->live[state->live_count++] = array;
    set_owner(state, shape, array);
    add_event(state, array, EVENT_COPY);
}

static void seek_copy(recogniser *state, int address) {
    for (int i = state->live_count - 1; i >= 0; i--) {
        const tracked_array *model = &state->arrays[state->live[i]];
        array_shape shape = model->shape;
        if (find_copy(&state->memory, address, &model->now, &shape)) {
            add_array(state, &shape, state->history->arrays[state->live[i]].family);
            return;
        }
    }
}

static bool is_same_reading(const array_shape *one, const array_shape *other) {
    return one->holds == other->holds && one->first == other->first && one->shift == other->shift;
}

/* The byte may be part of a known array. A program may read the input and then take 1 from every
 * number, or sort its cells by fish. The same records are then the input in another reading. */
static void seek_input(recogniser *state, int address) {
    const array_shape *known = &state->arrays[state->memory.owners[address]].shape;
    for (size_t i = 0; i < COUNT_OF(READINGS); i++) {
        for (int shift = -1; shift <= 1; shift++) {
            array_shape shape = READINGS[i];
            shape.shift = shift;
            shape.column = known->column;
            if (!find_original(&state->memory, address, &state->inputs[shape.holds], &shape)) {
                continue;
            }
            if (!is_same_reading(&shape, known)) {
                add_array(state, &shape, 0);
            }
            return;
        }
    }
}

static bool is_blank(const contents *numbers) {
    return memcmp(numbers->at, numbers->at + 1, CELLS - 1) == 0;
}

/* Whether it now holds what another array held before this line. */
static bool has_become_a_copy(recogniser *state, const tracked_array *tracked) {
    state->memory.work += state->live_count;
    for (int i = 0; i < state->live_count; i++) {
        const tracked_array *other = &state->arrays[state->live[i]];
        if (other->last_moment != state->moment && same_contents(&other->now, &tracked->now)) {
            return true;
        }
    }
    return false;
}

static bool is_on_the_way(const contents *before, const contents *after, const contents *goal) {
    for (int index = 0; index < CELLS; index++) {
        if (after->at[index] != before->at[index] && after->at[index] != goal->at[index]) {
            return false;
        }
    }
    return true;
}

/* A loop has just finished copying into the array, or clearing it. So what the same line wrote on
 * the way there was no step of the game. */
static void excuse_loop(recogniser *state, const tracked_array *tracked) {
    array_event *events = state->history->events;
    for (int at = tracked->last_event; events[at].kind == EVENT_EDIT;) {
        int earlier = state->earlier_events[at];
        if (events[at].line != state->line ||
            !is_on_the_way(&events[earlier].now, &events[at].now, &tracked->now)) {
            return;
        }
        events[at].kind = EVENT_COPY;
        at = earlier;
    }
}

/* Shallow copies change together. A probe lists first the array that the program named last. */
static bool follows_a_relative(const recogniser *state, int array) {
    const run_history *history = state->history;
    for (int at = history->event_count - 1; at >= 0; at--) {
        const array_event *event = &history->events[at];
        if (event->moment != state->moment) {
            break;
        }
        bool is_relative = history->arrays[event->array].family == history->arrays[array].family;
        if (is_relative && event->kind == EVENT_EDIT) {
            return true;
        }
    }
    return false;
}

static void add_edit(recogniser *state, int array, const contents *before) {
    run_history *history = state->history;
    const tracked_array *tracked = &state->arrays[array];
    add_event(state, array, follows_a_relative(state, array) ? EVENT_COPY : EVENT_EDIT);
    if (tracked->shape.holds == HOLDS_FISH) {
        state->has_begun |= has_moved(&tracked->now, &history->input_fish);
    }
    bool is_table = tracked->shape.holds == HOLDS_DIRECTIONS_BY_FISH;
    if (is_table && count_differences(before, &tracked->now) > MAX_TURNS_AT_ONCE) {
        history->arrays[history->arrays[array].family].was_shuffled = true;
    }
}

static void update_array(recogniser *state, int array) {
    tracked_array *tracked = &state->arrays[array];
    contents before = tracked->now;
    tracked->now = read_contents(&state->memory, &tracked->shape);
    if (same_contents(&before, &tracked->now)) {
        return;
    }
    if (is_blank(&tracked->now)) {
        excuse_loop(state, tracked);
        end_array(state, array);
    } else if (has_become_a_copy(state, tracked)) {
        excuse_loop(state, tracked);
        add_event(state, array, EVENT_COPY);
    } else {
        add_edit(state, array, &before);
    }
}

static bool may_be_input(recogniser *state, int address) {
    if (state->has_begun || state->writes[address] == MAX_INPUT_WRITES) {
        return false;
    }
    state->writes[address]++;
    return true;
}

static void finish_line(recogniser *state, int line) {
    const uint16_t *owners = state->memory.owners;
    state->line = line;
    state->moment++;
    for (int i = 0; i < state->changed_count; i++) {
        state->arrays[owners[state->changed[i].address]].last_moment = state->moment;
    }
    for (int i = 0; i < state->changed_count; i++) {
        if (owners[state->changed[i].address] != 0) {
            update_array(state, owners[state->changed[i].address]);
        }
    }
    for (int i = 0; i < state->changed_count && !state->history->is_cut; i++) {
        int address = state->changed[i].address;
        if (state->changed[i].value == RECORD_WIPED) {
            continue;
        }
        if (owners[address] == 0) {
            seek_copy(state, address);
        }
        if (owners[address] != 0 || may_be_input(state, address)) {
            seek_input(state, address);
        }
        state->history->is_cut |= state->memory.work > MAX_WORK;
    }
    state->changed_count = 0;
}

static void read_entries(recogniser *state, FILE *entries) {
    record_entry entry;
    for (int count = 0; count < RECORD_MAX_ENTRIES && !state->history->is_cut; count++) {
        if (fread(&entry, sizeof entry, 1, entries) != 1 || entry.address == RECORD_END) {
            return;
        }
        if (entry.address == RECORD_LINE && entry.value >= 0) {
            finish_line(state, entry.value);
        } else if (entry.address > 0 && entry.address < RECORD_MEMORY_BYTES - 1) {
            state->memory.bytes[entry.address] = (int8_t)entry.value;
            state->changed[state->changed_count++] = entry;
        } else {
            state->history->is_cut = true; /* the program wrote over its record */
        }
    }
}

bool recognise_arrays(FILE *entries, const teenshark_position *input, run_history *history) {
    /* These are large, but only the pages that are touched take memory. */
    recogniser *state = calloc(1, sizeof *state);
    int8_t *bytes = calloc(RECORD_MEMORY_BYTES, sizeof *bytes);
    uint16_t *owners = calloc(RECORD_MEMORY_BYTES, sizeof *owners);
    uint8_t *writes = calloc(RECORD_MEMORY_BYTES, sizeof *writes);
    bool has_memory = state != NULL && bytes != NULL && owners != NULL && writes != NULL;
    if (has_memory) {
        state->history = history;
        state->memory = (recorded_memory){.bytes = bytes, .owners = owners};
        state->writes = writes;
        describe_input(state, input);
        read_entries(state, entries);
    }
    free(state);
    free(bytes);
    free(owners);
    free(writes);
    return has_memory;
}

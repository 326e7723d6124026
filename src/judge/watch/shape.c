#include "judge/watch/shape.h"

#include "judge/watch/record.h"

enum { SIDE = TEENSHARK_SIDE, CELLS = TEENSHARK_CELLS };
enum { MAX_COLUMN = 512, MAX_ROW = 2048, MAX_ROW_GROWTH = 256 };
enum { FEWEST_FISH = 5, FEWEST_DIRECTIONS = 3 };

typedef struct {
    recorded_memory *memory;
    contents wanted; /* in the order of memory */
    bool is_for_copy;
    int address;
    int index; /* of the number that is taken to be at the address */
} array_search;

static bool is_meaningful(holding holds, int number) {
    int highest = holds == HOLDS_FISH ? CELLS : TEENSHARK_DIRECTIONS;
    return number >= 1 && number <= highest;
}

static int8_t peek_number(const recorded_memory *memory, const array_shape *shape, int address) {
    int number = memory->bytes[address] + shape->shift;
    if (shape->holds != HOLDS_FISH) {
        return (int8_t)number;
    }
    bool is_large = shape->is_wide && memory->bytes[address + 1] != 0;
    if (is_large || !is_meaningful(HOLDS_FISH, number)) {
        return 0;
    }
    return (int8_t)number;
}

/* Between the input's order and that of memory, in either direction. */
static contents reordered(const array_shape *shape, const contents *numbers) {
    contents result = *numbers;
    for (int index = 0; shape->is_transposed && index < CELLS; index++) {
        result.at[index] = numbers->at[index % SIDE * SIDE + index / SIDE];
    }
    return result;
}

contents read_contents(const recorded_memory *memory, const array_shape *shape) {
    contents numbers;
    for (int index = 0; index < CELLS; index++) {
        numbers.at[index] = peek_number(memory, shape, address_in(shape, index));
    }
    return reordered(shape, &numbers);
}

bool is_distinctive(holding holds, const contents *numbers) {
    bool is_seen[CELLS + 1] = {false};
    int kinds = 0;
    for (int index = 0; index < CELLS; index++) {
        int number = (unsigned char)numbers->at[index];
        if (is_meaningful(holds, number) && !is_seen[number]) {
            is_seen[number] = true;
            kinds++;
        }
    }
    return kinds >= (holds == HOLDS_FISH ? FEWEST_FISH : FEWEST_DIRECTIONS);
}

static bool holds_number(const array_search *search, const array_shape *shape, int index) {
    recorded_memory *memory = search->memory;
    memory->work++;
    int address = address_in(shape, index);
    if (address <= 0 || address >= RECORD_MEMORY_BYTES - 1) {
        return false;
    }
    if (search->is_for_copy && memory->owners[address] != 0) {
        return false;
    }
    int8_t wanted = search->wanted.at[index];
    int8_t number = peek_number(memory, shape, address);
    if (shape->holds == HOLDS_FISH) {
        return number == wanted || (wanted == 0 && !search->is_for_copy);
    }
    bool is_wrapped = wanted == TEENSHARK_DIRECTIONS && number == 0; /* taken modulo 8 */
    return number == wanted || is_wrapped || !is_meaningful(shape->holds, wanted);
}

static bool holds_numbers(const array_search *search, array_shape *shape, int from, int to) {
    shape->first = 0;
    shape->first = search->address - address_in(shape, search->index);
    for (int index = from; index < to; index++) {
        if (!holds_number(search, shape, index)) {
            return false;
        }
    }
    return true;
}

/* Memory is mostly zeros, so such a row would match at every distance between columns. */
static bool is_nearly_zero(const recorded_memory *memory, const array_shape *shape, int row_start) {
    int zeros = 0;
    for (int index = row_start; index < row_start + SIDE; index++) {
        zeros += memory->bytes[address_in(shape, index)] == 0;
    }
    return zeros >= SIDE - 1;
}

/* Tries the address's own row first, since that needs no distance between rows. */
static bool find_rows(const array_search *search, array_shape *shape, int longest_row) {
    int row_start = search->index - search->index % SIDE;
    shape->row = SIDE * shape->column;
    if (!holds_numbers(search, shape, row_start, row_start + SIDE)) {
        return false;
    }
    bool is_weak = !search->is_for_copy && is_nearly_zero(search->memory, shape, row_start);
    if (is_weak || shape->holds == HOLDS_DIRECTIONS_BY_FISH) {
        longest_row = shape->row; /* with no gap between rows, as in a table */
    }
    int alignment = shape->column % 4 == 0 ? 4 : 1;
    for (; shape->row <= longest_row; shape->row += alignment) {
        if (holds_numbers(search, shape, 0, CELLS)) {
            return true;
        }
    }
    return false;
}

/* Moves on to the next number that the byte could be. Start with an index of -1. */
static bool next_index(array_search *search, const array_shape *shape) {
    int8_t number = peek_number(search->memory, shape, search->address);
    search->memory->work++;
    bool may_be_empty_cell = search->is_for_copy && shape->holds == HOLDS_FISH;
    if (!may_be_empty_cell && !is_meaningful(shape->holds, number)) {
        return false;
    }
    do {
        search->index++;
    } while (search->index < CELLS && search->wanted.at[search->index] != number);
    return search->index < CELLS;
}

static bool has_wide_numbers(const recorded_memory *memory, const array_shape *shape) {
    for (int index = 1; index < CELLS; index++) {
        if (memory->bytes[address_in(shape, index) + 1] != 0) {
            return false;
        }
    }
    return true;
}

bool find_original(recorded_memory *memory, int address, const contents *wanted,
                   array_shape *shape) {
    array_search search = {memory, reordered(shape, wanted), .address = address, .index = -1};
    int narrowest = shape->column != 0 ? shape->column : 1;
    int widest = shape->column != 0 ? shape->column : MAX_COLUMN;
    while (next_index(&search, shape)) {
        for (shape->column = narrowest; shape->column <= widest; shape->column++) {
            if (find_rows(&search, shape, MAX_ROW)) {
                shape->is_wide = has_wide_numbers(memory, shape);
                return true;
            }
        }
    }
    return false;
}

bool find_copy(recorded_memory *memory, int address, const contents *wanted, array_shape *shape) {
    array_search search = {memory, reordered(shape, wanted), .is_for_copy = true,
                           .address = address, .index = -1};
    int longest_row = shape->row + MAX_ROW_GROWTH;
    while (next_index(&search, shape)) {
        if (find_rows(&search, shape, longest_row)) {
            return is_distinctive(shape->holds, wanted);
        }
    }
    return false;
}

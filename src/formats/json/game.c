#include "formats/json/game.h"

#include "formats/json/sniff.h"
#include "formats/text/text.h"

/* A board being read. The nodes are kept so that a bad number can be pointed at afterwards. */
typedef struct {
    bool under_way;
    int filled;
    unsigned empty;
    double numbers[BOARD_NUMBERS];
    json_node sources[BOARD_NUMBERS];
    text_place places[BOARD_NUMBERS]; /* set where the source is a string */
    json_node cells[TEENSHARK_CELLS];
    json_node rows[TEENSHARK_SIDE];
} board_draft;

static bool add_number(board_draft *board, const json_node *node, problem *error) {
    if (!json_expect(node, JSON_NUMBER, error)) {
        return false;
    }
    board->numbers[board->filled] = json_number(node);
    board->sources[board->filled++] = *node;
    return true;
}

static bool add_each(board_draft *board, const json_node *array,
                     bool (*add)(board_draft *, const json_node *, problem *), problem *error) {
    for (json_node item = json_first(array); item.value != NULL; item = json_next(&item)) {
        if (!add(board, &item, error)) {
            return false;
        }
    }
    return true;
}

static bool fail_shape(const json_node *array, board_part part, problem *error) {
    problem_shape(error, part, json_count(array));
    return json_blame(array, error);
}

static bool starts_with(const json_node *array, json_type type) {
    json_node first = json_first(array);
    return json_type_of(&first) == type;
}

static bool add_named_pair(board_draft *board, const json_node *cell, problem *error) {
    enum { FISH, DIRECTION };
    static const char *const names[] = {"fish", "direction"};
    json_node fields[COUNT_OF(names)];
    if (!json_fields(cell, names, COUNT_OF(names), fields, error) ||
        !add_number(board, &fields[FISH], error)) {
        return false;
    }
    return add_number(board, &fields[DIRECTION], error);
}

static bool read_grid_cell(board_draft *board, const json_node *node, problem *error) {
    json_node *cell = &board->cells[board->filled / 2];
    *cell = *node;
    json_type type = json_type_of(cell);
    if (type == JSON_ARRAY) {
        if (json_count(cell) != 2) {
            return fail_shape(cell, PART_CELL, error);
        }
        return add_each(board, cell, add_number, error);
    }
    if (type == JSON_OBJECT) {
        return add_named_pair(board, cell, error);
    }
    if (type != JSON_NULL) {
        return json_wrong_type(cell, SAY_TYPE_CELL, error);
    }
    if (!board->under_way) {
        problem_set(error, PROBLEM_INVALID_SHAPE, SAY_EMPTY_CELL,
                    FACTS(TEXT("reason", "empty_cell")));
        return json_blame(cell, error);
    }
    board->empty |= 1U << (board->filled / 2);
    board->filled += 2;
    return true;
}

static bool add_text_row(board_draft *board, const json_node *node, problem *error) {
    text_board row;
    if (!text_read_row(json_string(node), strlen(json_string(node)), &row, error)) {
        return json_blame(node, error);
    }
    for (int i = 0; i < ROW_NUMBERS; i++, board->filled++) {
        board->numbers[board->filled] = row.numbers[i];
        board->sources[board->filled] = *node;
        board->places[board->filled] = text_board_place(&row, i);
    }
    return true;
}

static bool read_grid_row(board_draft *board, const json_node *node, problem *error) {
    json_node *row = &board->rows[node->index];
    *row = *node;
    if (json_type_of(row) == JSON_STRING) {
        return add_text_row(board, row, error);
    }
    if (!json_expect(row, JSON_ARRAY, error)) {
        return false;
    }
    size_t count = json_count(row);
    if (count == ROW_NUMBERS && !starts_with(row, JSON_ARRAY)) {
        return add_each(board, row, add_number, error);
    }
    if (count == TEENSHARK_SIDE && !starts_with(row, JSON_NUMBER)) {
        return add_each(board, row, read_grid_cell, error);
    }
    return fail_shape(row, PART_ROW, error);
}

static size_t count_numbers(const json_node *node) {
    json_type type = json_type_of(node);
    if (type == JSON_NUMBER) {
        return 1;
    }
    if (type == JSON_STRING) {
        return count_numerals(json_string(node));
    }
    size_t count = 0;
    if (type == JSON_ARRAY || type == JSON_OBJECT) {
        for (json_node item = json_first(node); item.value != NULL; item = json_next(&item)) {
            count += count_numbers(&item);
        }
    }
    return count;
}

/* No part of a board, even a faulty one, has more than half of its numbers. Any item will do, so
 * that a list may start with an invalid board. */
bool json_is_board_list(const json_node *array) {
    for (json_node item = json_first(array); item.value != NULL; item = json_next(&item)) {
        if (count_numbers(&item) > BOARD_NUMBERS / 2) {
            return true;
        }
    }
    return false;
}

static bool read_json_grid(board_draft *board, const json_node *array, problem *error) {
    size_t count = json_count(array);
    if (count == TEENSHARK_SIDE && !starts_with(array, JSON_NUMBER)) {
        return add_each(board, array, read_grid_row, error);
    }
    if (count == TEENSHARK_CELLS && !starts_with(array, JSON_NUMBER)) {
        return add_each(board, array, read_grid_cell, error);
    }
    if (count == BOARD_NUMBERS) {
        return add_each(board, array, add_number, error);
    }
    return fail_shape(array, PART_BOARD, error);
}

/* Reads the cells into a position whose other fields are set. `shark` and `score` are where those
 * came from, and null for a fresh board. */
static bool read_cells(const json_node *array, const json_node *shark, const json_node *score,
                       teenshark_position *position, problem *error) {
    board_draft board; /* not zeroed: it is large, and this is the busiest path */
    board.under_way = shark != NULL;
    board.filled = 0;
    board.empty = 0;
    if (!read_json_grid(&board, array, error)) {
        if (json_is_board_list(array)) {
            problem_several_boards(error);
            json_blame(array, error);
        }
        return false;
    }
    int at;
    if (board_from_numbers(board.numbers, board.empty, position, &at, error)) {
        return true;
    }
    if (at < 0) {
        bool shark_is_on_fish = position->cells[position->shark_cell].fish != 0;
        return json_blame(shark_is_on_fish ? shark : score, error);
    }
    if (json_type_of(&board.sources[at]) == JSON_STRING) {
        error->place = board.places[at];
    }
    return json_blame(&board.sources[at], error);
}

bool json_board(const json_node *node, teenshark_position *position, problem *error) {
    *position = (teenshark_position){0};
    switch (json_type_of(node)) {
    case JSON_ARRAY:
        return read_cells(node, NULL, NULL, position, error);
    case JSON_STRING:
        if (!text_read_one(json_string(node), strlen(json_string(node)), position, error)) {
            return json_blame(node, error);
        }
        return true;
    default:
        return json_wrong_type(node, SAY_TYPE_BOARD, error);
    }
}

/* `fields` starts with the row and the column. */
static bool read_cell_number(const json_node fields[], problem_code code, int *cell,
                             problem *error) {
    int64_t row;
    int64_t col;
    if (!json_integer(&fields[0], 0, TEENSHARK_SIDE - 1, code, &row, error) ||
        !json_integer(&fields[1], 0, TEENSHARK_SIDE - 1, code, &col, error)) {
        return false;
    }
    *cell = (int)(row * TEENSHARK_SIDE + col);
    return true;
}

static bool read_shark(const json_node *node, teenshark_position *position, problem *error) {
    enum { ROW, COL, DIRECTION };
    static const char *const names[] = {"row", "col", "direction"};
    json_node fields[COUNT_OF(names)];
    int cell;
    if (!json_fields(node, names, COUNT_OF(names), fields, error) ||
        !read_cell_number(fields, PROBLEM_INVALID_STATE, &cell, error) ||
        !json_expect(&fields[DIRECTION], JSON_NUMBER, error)) {
        return false;
    }
    int64_t direction;
    if (!json_integer(&fields[DIRECTION], 1, TEENSHARK_DIRECTIONS, PROBLEM_INVALID_DIRECTION,
                      &direction, error)) {
        problem_shark_direction(error, json_number(&fields[DIRECTION]));
        return json_blame(&fields[DIRECTION], error);
    }
    position->shark_cell = (uint8_t)cell;
    position->shark_direction = (uint8_t)direction;
    return true;
}

bool json_state(const json_node *node, teenshark_position *position, problem *error) {
    enum { BOARD, SHARK, SCORE };
    static const char *const names[] = {"board", "shark", "score"};
    json_node fields[COUNT_OF(names)];
    int64_t score = 0;
    if (!json_fields(node, names, COUNT_OF(names), fields, error) ||
        !json_expect(&fields[BOARD], JSON_ARRAY, error) ||
        !read_shark(&fields[SHARK], position, error)) {
        return false;
    }
    bool has_score = fields[SCORE].value != NULL;
    if (has_score && !json_integer(&fields[SCORE], 0, TEENSHARK_MAX_SCORE, PROBLEM_INVALID_STATE,
                                   &score, error)) {
        return false;
    }
    position->score = (int)score;
    return read_cells(&fields[BOARD], &fields[SHARK], &fields[SCORE], position, error);
}

bool json_move(const json_node *node, teenshark_move *move, problem *error) {
    /* The last three are ignored, so that a move that the service wrote can be sent back. */
    enum { ROW, COL, FISH };
    static const char *const names[] = {"row", "col", "fish", "direction", "score", "best_score"};
    json_node fields[COUNT_OF(names)];
    if (!json_fields(node, names, COUNT_OF(names), fields, error)) {
        return false;
    }
    *move = (teenshark_move){.cell = ANY_CELL, .fish = ANY_FISH};
    bool names_cell = fields[ROW].value != NULL || fields[COL].value != NULL;
    bool names_fish = fields[FISH].value != NULL;
    bool needs_cell = names_cell || !names_fish;
    if (needs_cell && !read_cell_number(fields, PROBLEM_INVALID_VALUE, &move->cell, error)) {
        return false;
    }
    if (names_fish) {
        int64_t fish;
        if (!json_integer(&fields[FISH], 1, TEENSHARK_CELLS, PROBLEM_INVALID_FISH, &fish, error)) {
            return false;
        }
        move->fish = (int)fish;
    }
    return true;
}

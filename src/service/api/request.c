/* What the readers share, and the bodies of /solve, /step and /solve/batch. */
#include "service/api/request.h"

#include "formats/json/game.h"
#include "formats/text/text.h"

#define INCLUDE_FIELDS "include_moves", "include_trace", "include_board", "include_legal_moves"

/* Ignored, so that a whole reply of /step can be sent back. */
#define REPLY_FIELDS "eaten", "fish_moves", "legal_moves", "done"

const char *const INCLUDE_NAMES[INCLUDE_OPTIONS] = {INCLUDE_FIELDS};

/* A request for one position starts with these, and its own fields follow. */
#define POSITION_FIELDS "board", "input", "state"
enum { BOARD, INPUT, STATE, FIRST_OPTION, MOVE = FIRST_OPTION };

bool read_optional(const json_node *field, int64_t min, int64_t max, int64_t *value,
                   problem *error) {
    if (field->value == NULL) {
        return true;
    }
    return json_integer(field, min, max, PROBLEM_INVALID_VALUE, value, error);
}

bool expect_json(const document *body, sentence advice, problem *error) {
    if (body->root.value != NULL) {
        return true;
    }
    problem_set(error, PROBLEM_INVALID_JSON, advice, FACTS(TEXT("reason", "syntax")));
    error->place = (text_place){1, 1};
    return false;
}

bool read_query_includes(const query_values *query, includes *options, problem *error) {
    for (size_t i = 0; i < INCLUDE_OPTIONS; i++) {
        options->given[i] = query->params[i].name != NULL;
        if (options->given[i] && !query_boolean(query->params[i], &options->on[i], error)) {
            return false;
        }
    }
    return true;
}

static bool read_includes(const json_node fields[], size_t count, includes *options,
                          problem *error) {
    for (size_t i = 0; i < count; i++) {
        if (fields[i].value == NULL) {
            continue;
        }
        if (!json_expect(&fields[i], JSON_BOOLEAN, error)) {
            return false;
        }
        bool on = json_boolean(&fields[i]);
        if (options->given[i] && options->on[i] != on) {
            fail_given_twice(INCLUDE_NAMES[i], error);
            return json_blame(&fields[i], error);
        }
        options->on[i] = on;
    }
    return true;
}

/* Fails if the object has a field that belongs elsewhere. */
static bool lacks(const json_node *object, const char *name, sentence advice, problem *error) {
    if (!json_has(object, name)) {
        return true;
    }
    problem_set(error, PROBLEM_UNKNOWN_FIELD, advice, FACTS(TEXT("field", name)));
    return json_blame(&(json_node){.parent = object, .key = name}, error);
}

/* Reads a position from any kind of body. `names` starts with POSITION_FIELDS. */
static bool read_position(const document *body, const char *const names[], size_t count,
                          json_node fields[], teenshark_position *position, problem *error) {
    const json_node *root = &body->root;
    if (root->value == NULL) {
        return text_read_one(body->text, body->length, position, error);
    }
    if (json_type_of(root) == JSON_ARRAY) {
        return json_board(root, position, error);
    }
    if (!lacks(root, "boards", SAY_BOARDS_MISPLACED, error) ||
        !lacks(root, "shark", SAY_SHARK_MISPLACED, error) ||
        !json_fields(root, names, count, fields, error)) {
        return false;
    }
    bool has_only_input = fields[BOARD].value == NULL && fields[INPUT].value != NULL;
    const json_node *board = has_only_input ? &fields[INPUT] : &fields[BOARD];
    if (fields[STATE].value == NULL) {
        return json_board(board, position, error);
    }
    if (board->value != NULL) {
        problem_set(error, PROBLEM_INVALID_VALUE, SAY_BOARD_AND_STATE, NULL);
        return json_blame(&fields[STATE], error);
    }
    return json_state(&fields[STATE], position, error);
}

bool read_solve(const document *body, teenshark_position *position, includes *options,
                problem *error) {
    static const char *const names[] = {POSITION_FIELDS, INCLUDE_FIELDS, REPLY_FIELDS};
    json_node fields[COUNT_OF(names)] = {0};
    if (!read_position(body, names, COUNT_OF(names), fields, position, error)) {
        return false;
    }
    return read_includes(&fields[FIRST_OPTION], INCLUDE_OPTIONS, options, error);
}

bool read_step(const document *body, step_request *request, problem *error) {
    static const char *const names[] = {POSITION_FIELDS, "move", REPLY_FIELDS};
    json_node fields[COUNT_OF(names)] = {0};
    if (!read_position(body, names, COUNT_OF(names), fields, &request->position, error)) {
        return false;
    }
    request->state_field = fields[STATE];
    request->move_field = fields[MOVE];
    if (fields[MOVE].value == NULL) {
        return true;
    }
    return json_move(&fields[MOVE], &request->move, error);
}

typedef struct {
    board_visitor *visit;
    void *context;
    const json_node *string; /* that holds the text, if any */
} batch_reader;

static bool visit_text(void *context, const text_board *text, problem *error) {
    const batch_reader *boards = context;
    teenshark_position board;
    bool valid = text_board_check(text, &board, error);
    if (!valid && boards->string != NULL) {
        json_blame(boards->string, error);
    }
    return boards->visit(boards->context, valid ? &board : NULL, error);
}

static bool visit_json(const batch_reader *boards, const json_node *node, problem *error) {
    teenshark_position board;
    bool valid = json_board(node, &board, error);
    return boards->visit(boards->context, valid ? &board : NULL, error);
}

static bool visit_list(const batch_reader *boards, const json_node *array, problem *error) {
    for (json_node item = json_first(array); item.value != NULL; item = json_next(&item)) {
        if (!visit_json(boards, &item, error)) {
            return false;
        }
    }
    return true;
}

static bool visit_string(batch_reader *boards, const json_node *string, problem *error) {
    boards->string = string;
    const char *text = json_string(string);
    if (!text_read(text, strlen(text), (text_sink){visit_text, NULL, boards}, error)) {
        return json_blame(string, error);
    }
    return true;
}

bool read_batch(const document *body, includes *options, board_visitor *visit, void *context,
                problem *error) {
    batch_reader boards = {visit, context, NULL};
    const json_node *root = &body->root;
    if (root->value == NULL) {
        return text_read(body->text, body->length, (text_sink){visit_text, NULL, &boards}, error);
    }
    if (json_type_of(root) == JSON_ARRAY) {
        bool is_one_board = json_count(root) > 0 && !json_is_board_list(root);
        if (is_one_board) {
            return visit_json(&boards, root, error);
        }
        return visit_list(&boards, root, error);
    }

    enum { BOARDS, OPTIONS };
    static const char *const names[] = {"boards", "include_moves"};
    json_node fields[COUNT_OF(names)];
    if (!json_fields(root, names, COUNT_OF(names), fields, error) ||
        !read_includes(&fields[OPTIONS], BATCH_OPTIONS, options, error)) {
        return false;
    }
    if (json_type_of(&fields[BOARDS]) == JSON_STRING) {
        return visit_string(&boards, &fields[BOARDS], error);
    }
    if (!json_expect(&fields[BOARDS], JSON_ARRAY, error)) {
        return false;
    }
    return visit_list(&boards, &fields[BOARDS], error);
}

#include "api/request.h"

#include "text/text.h"
#include "json/game.h"

#include <stdio.h>

#define INCLUDE_FIELDS "include_moves", "include_trace", "include_board"

/* Ignored, so that a whole reply of /step can be sent back. */
#define REPLY_FIELDS "eaten", "fish_moves", "legal_moves", "done"

const char *const INCLUDE_NAMES[INCLUDE_OPTIONS] = {INCLUDE_FIELDS};

enum { BOARD, STATE, FIRST_OPTION };

static bool read_includes(const json_node fields[], size_t count, includes *options,
                          problem *error) {
    for (size_t i = 0; i < count; i++) {
        if (fields[i].value == NULL) {
            continue;
        }
        if (!json_expect(&fields[i], JSON_BOOLEAN, error)) {
            return false;
        }
        unsigned flag = 1U << i;
        unsigned on = json_boolean(&fields[i]) ? flag : 0;
        if ((options->given & flag) != 0 && (options->on & flag) != on) {
            problem_repeated_name(error, INCLUDE_NAMES[i]);
            return json_blame(&fields[i], error);
        }
        options->on |= on;
    }
    return true;
}

/* Reads a position from any kind of body. `names` starts with "board" and "state". */
static bool read_position(const document *body, const char *const names[], size_t count,
                          json_node fields[], teenshark_position *position, problem *error) {
    const json_node *root = &body->root;
    if (json_type_of(root) != JSON_OBJECT) {
        memset(fields, 0, count * sizeof fields[0]);
        return root->value != NULL ? json_board(root, position, error)
                                   : text_read_one(body->text, body->length, position, error);
    }
    if (!json_fields(root, names, count, fields, error)) {
        if (strcmp(error->pointer, "/boards") == 0) {
            snprintf(
                error->detail, sizeof error->detail,
                "unknown field \"boards\"; send one \"board\" here, or several to /solve/batch");
        } else if (strcmp(error->pointer, "/shark") == 0) {
            snprintf(error->detail, sizeof error->detail,
                     "unknown field \"shark\"; send a game under way inside {\"state\":...}");
        }
        return false;
    }
    if (fields[STATE].value == NULL) {
        return json_board(&fields[BOARD], position, error);
    }
    if (fields[BOARD].value != NULL) {
        problem_format(error, PROBLEM_INVALID_VALUE,
                       "send either \"board\" or \"state\", not both");
        return json_blame(&fields[STATE], error);
    }
    return json_state(&fields[STATE], position, error);
}

bool read_solve(const document *body, teenshark_position *position, includes *options,
                problem *error) {
    static const char *const names[] = {"board", "state", INCLUDE_FIELDS, REPLY_FIELDS};
    json_node fields[COUNT_OF(names)];
    return read_position(body, names, COUNT_OF(names), fields, position, error) &&
           read_includes(&fields[FIRST_OPTION], INCLUDE_OPTIONS, options, error);
}

static bool fail_illegal(teenshark_move move, const teenshark_choices *legal, problem *error) {
    char words[160] = "";
    char json[160] = "";
    for (int i = 0; i < legal->count; i++) {
        teenshark_move other = legal->choices[i].move;
        int row = other.cell / TEENSHARK_SIDE;
        int col = other.cell % TEENSHARK_SIDE;
        append_text(words, sizeof words, "%s fish %d at row %d, column %d", i == 0 ? "" : " or",
                    other.fish, row, col);
        append_text(json, sizeof json, "%s{\"row\":%d,\"col\":%d,\"fish\":%d}", i == 0 ? "[" : ",",
                    row, col, other.fish);
    }
    append_text(json, sizeof json, "]");

    char prey[24] = "";
    if (move.fish != 0) {
        append_text(prey, sizeof prey, " fish %d", move.fish);
    }
    int row = move.cell / TEENSHARK_SIDE;
    int col = move.cell % TEENSHARK_SIDE;
    problem_format(error, PROBLEM_ILLEGAL_MOVE,
                   "the shark can't eat%s at row %d, column %d; it can eat%s", prey, row, col,
                   words);
    problem_number(error, "row", row);
    problem_number(error, "col", col);
    problem_json(error, "legal_moves", json);
    return false;
}

bool read_step(const document *body, teenshark_position *position, int *cell, problem *error) {
    static const char *const names[] = {"board", "state", "move", REPLY_FIELDS};
    json_node fields[COUNT_OF(names)];
    const json_node *asked = &fields[FIRST_OPTION];
    teenshark_move move = {0};
    if (!read_position(body, names, COUNT_OF(names), fields, position, error) ||
        (asked->value != NULL && !json_move(asked, &move, error))) {
        return false;
    }

    teenshark_choices legal = {0};
    teenshark_legal_moves(position, &legal);
    if (legal.count == 0) {
        problem_format(error, PROBLEM_GAME_OVER,
                       "no fish lies on the shark's line, so the game ended with a score of %d",
                       position->score);
        problem_number(error, "score", position->score);
        return json_blame(&fields[STATE], error);
    }
    for (int i = 0; i < legal.count; i++) {
        teenshark_move choice = legal.choices[i].move;
        if (asked->value == NULL ||
            (move.cell == choice.cell && (move.fish == 0 || move.fish == choice.fish))) {
            *cell = choice.cell;
            return true;
        }
    }
    fail_illegal(move, &legal, error);
    return json_blame(asked, error);
}

typedef struct {
    board_visitor *visit;
    void *context;
    const json_node *string; /* that holds the text, if any */
} batch;

static bool visit_text(void *context, const text_board *text, problem *error) {
    const batch *boards = context;
    teenshark_position board;
    bool valid = text_board_check(text, &board, error);
    if (!valid && boards->string != NULL) {
        json_blame(boards->string, error);
    }
    return boards->visit(boards->context, valid ? &board : NULL, error);
}

static bool visit_json(const batch *boards, const json_node *node, problem *error) {
    teenshark_position board;
    return boards->visit(boards->context, json_board(node, &board, error) ? &board : NULL, error);
}

static bool visit_list(const batch *boards, const json_node *array, problem *error) {
    for (json_node item = json_first(array); item.value != NULL; item = json_next(&item)) {
        if (!visit_json(boards, &item, error)) {
            return false;
        }
    }
    return true;
}

bool read_batch(const document *body, includes *options, board_visitor *visit, void *context,
                problem *error) {
    batch boards = {visit, context, NULL};
    text_sink sink = {visit_text, NULL, &boards};
    const json_node *root = &body->root;
    if (root->value == NULL) {
        return text_read(body->text, body->length, sink, error);
    }
    if (json_type_of(root) == JSON_ARRAY) {
        bool is_list = json_count(root) == 0 || json_is_board_list(root);
        return is_list ? visit_list(&boards, root, error) : visit_json(&boards, root, error);
    }

    static const char *const names[] = {"boards", "include_moves"};
    json_node fields[COUNT_OF(names)];
    if (!json_fields(root, names, COUNT_OF(names), fields, error) ||
        !read_includes(&fields[1], 1, options, error)) {
        return false;
    }
    if (json_type_of(&fields[0]) == JSON_STRING) {
        boards.string = &fields[0];
        const char *text = json_string(boards.string);
        return text_read(text, strlen(text), sink, error) || json_blame(boards.string, error);
    }
    return json_expect(&fields[0], JSON_ARRAY, error) && visit_list(&boards, &fields[0], error);
}

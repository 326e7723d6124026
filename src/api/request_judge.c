#include "api/request_judge.h"

#include "text/text.h"
#include "json/game.h"

enum { MAX_GENERATED = 1000 };

/* Leaves `*value` as it is if the field is absent. */
static bool read_optional(const json_node *field, int64_t min, int64_t max, int64_t *value,
                          problem *error) {
    return field->value == NULL ||
           json_integer(field, min, max, PROBLEM_INVALID_VALUE, value, error);
}

static bool read_profile(const json_node *field, board_profile *profile, problem *error) {
    if (!json_expect(field, JSON_STRING, error)) {
        return false;
    }
    const char *name = json_string(field);
    if (profile_named(name, profile)) {
        return true;
    }
    problem_format(error, PROBLEM_INVALID_VALUE,
                   "the profile must be \"uniform\", \"live\" or \"long\", not \"%s\"",
                   excerpt_of(name, strlen(name)).text);
    problem_text(error, "field", "profile");
    return json_blame(field, error);
}

bool read_generate(const document *body, generate_request *request, problem *error) {
    enum { SEED, COUNT, PROFILE };
    static const char *const names[] = {"seed", "count", "profile"};
    json_node fields[COUNT_OF(names)] = {0};
    if (body->root.value == NULL && strspn(body->text, " \t\r\n") < body->length) {
        problem_format(error, PROBLEM_INVALID_JSON,
                       "send a JSON object such as {\"seed\":1,\"count\":10}, or no body");
        problem_text(error, "reason", "syntax");
        error->place = (text_place){1, 1};
        return false;
    }
    int64_t seed = generator_fresh_seed();
    int64_t count = 1;
    board_profile profile = PROFILE_LIVE;
    if ((body->root.value != NULL &&
         !json_fields(&body->root, names, COUNT_OF(names), fields, error)) ||
        !read_optional(&fields[SEED], 0, UINT32_MAX, &seed, error) ||
        !read_optional(&fields[COUNT], 1, MAX_GENERATED, &count, error) ||
        (fields[PROFILE].value != NULL && !read_profile(&fields[PROFILE], &profile, error))) {
        return false;
    }
    *request = (generate_request){(uint32_t)seed, profile, (int)count};
    return true;
}

/* Text with stated answers */

typedef struct {
    result_visitor *visit;
    void *context;
    teenshark_position board; /* the latest */
    text_place board_place;
    text_place answer_place; /* on line 0 until that board has an answer */
} case_reader;

static bool has_answer(const case_reader *reader, problem *error) {
    if (reader->board_place.line == 0 || reader->answer_place.line != 0) {
        return true;
    }
    problem_format(error, PROBLEM_INVALID_TEXT,
                   "the board that starts on line %zu has no answer to judge; put the program's "
                   "output on a line after it",
                   reader->board_place.line);
    problem_text(error, "reason", "no_answer");
    error->place = reader->board_place;
    return false;
}

static bool take_board(void *context, const text_board *text, problem *error) {
    case_reader *reader = context;
    if (!has_answer(reader, error)) {
        return false;
    }
    reader->board_place = text_board_place(text, 0);
    reader->answer_place = (text_place){0};
    return text_board_check(text, &reader->board, error);
}

static bool take_answer(void *context, double answer, text_place place, problem *error) {
    case_reader *reader = context;
    if (reader->answer_place.line != 0) {
        problem_format(error, PROBLEM_INVALID_TEXT,
                       "the board that starts on line %zu has two answers, on lines %zu and %zu; "
                       "keep only the program's",
                       reader->board_place.line, reader->answer_place.line, place.line);
        problem_text(error, "reason", "two_answers");
        error->place = place;
        return false;
    }
    reader->answer_place = place;
    judge_result result = judge_number(&reader->board, answer);
    return reader->visit(reader->context, &result, error);
}

static bool read_text(case_reader *reader, const char *text, size_t length, problem *error) {
    reader->board_place = (text_place){0};
    return text_read(text, length, (text_sink){take_board, take_answer, reader}, error) &&
           has_answer(reader, error);
}

/* Cases in JSON */

/* Unlike a move for /step, this is a program's claim. One off the grid, or with the wrong score, is
 * a wrong answer and not a bad request. */
static bool read_claimed_move(const json_node *node, teenshark_move *move, problem *error) {
    enum { ROW, COL, FISH, DIRECTION, SCORE, IGNORED };
    static const char *const names[] = {"row", "col", "fish", "direction", "score", "best_score"};
    json_node fields[COUNT_OF(names)];
    if (!json_fields(node, names, COUNT_OF(names), fields, error) ||
        !json_expect(&fields[ROW], JSON_NUMBER, error) ||
        !json_expect(&fields[COL], JSON_NUMBER, error)) {
        return false;
    }
    int claim[IGNORED];
    for (int i = 0; i < IGNORED; i++) {
        int64_t value = MOVE_UNSTATED;
        if (!read_optional(&fields[i], -TEENSHARK_MAX_SCORE, TEENSHARK_MAX_SCORE, &value, error)) {
            return false;
        }
        claim[i] = (int)value;
    }
    bool has_column = claim[COL] >= 0 && claim[COL] < TEENSHARK_SIDE;
    *move = (teenshark_move){has_column ? claim[ROW] * TEENSHARK_SIDE + claim[COL] : -1,
                             claim[FISH], claim[DIRECTION], claim[SCORE]};
    return true;
}

static bool read_moves(const json_node *array, const teenshark_position *board,
                       judge_result *result, problem *error) {
    /* One more than any game has, so that a longer line is still found to be illegal. */
    teenshark_move moves[TEENSHARK_CELLS + 1];
    size_t count = 0;
    if (!json_expect(array, JSON_ARRAY, error)) {
        return false;
    }
    for (json_node item = json_first(array); item.value != NULL; item = json_next(&item)) {
        teenshark_move move;
        if (!read_claimed_move(&item, &move, error)) {
            return false;
        }
        if (count < COUNT_OF(moves)) {
            moves[count++] = move;
        }
    }
    *result = judge_moves(board, moves, (int)count);
    return true;
}

static bool read_output(const json_node *node, const teenshark_position *board,
                        judge_result *result, problem *error) {
    switch (json_type_of(node)) {
    case JSON_STRING:
        *result = judge_output(board, json_string(node), strlen(json_string(node)));
        return true;
    case JSON_NUMBER:
        *result = judge_number(board, json_number(node));
        return true;
    default:
        return json_wrong_type(node, "a string or a number", error);
    }
}

static bool fail_no_output(const json_node *output, problem *error) {
    problem_format(error, PROBLEM_MISSING_FIELD,
                   "a case needs a \"board\" and what the program did with it: \"output\", "
                   "\"crashed\":true or \"moves\"");
    problem_text(error, "field", "output");
    return json_blame(output, error);
}

static bool read_string(case_reader *reader, const json_node *node, problem *error) {
    return read_text(reader, json_string(node), strlen(json_string(node)), error) ||
           json_blame(node, error);
}

/* With nothing else to judge, a board that is text may state the program's answer itself. */
static bool read_stated_answer(case_reader *reader, const json_node *board, const json_node *output,
                               problem *error) {
    if (json_type_of(board) != JSON_STRING) {
        return fail_no_output(output, error);
    }
    return read_string(reader, board, error) ||
           (reader->answer_place.line == 0 && fail_no_output(output, error));
}

static bool read_case(case_reader *reader, const json_node *node, problem *error) {
    /* The last four are ignored, so that an entry of `tests` can be sent back. */
    enum { BOARD, OUTPUT, CRASHED, MOVES };
    static const char *const names[] = {"board", "output", "crashed", "moves",
                                        "name",  "input",  "answer",  "covers"};
    json_node fields[COUNT_OF(names)];
    teenshark_position board;
    if (!json_fields(node, names, COUNT_OF(names), fields, error) ||
        !json_board(&fields[BOARD], &board, error) ||
        (fields[CRASHED].value != NULL && !json_expect(&fields[CRASHED], JSON_BOOLEAN, error))) {
        return false;
    }
    bool crashed = fields[CRASHED].value != NULL && json_boolean(&fields[CRASHED]);
    bool has_moves = fields[MOVES].value != NULL;
    int given = (fields[OUTPUT].value != NULL) + crashed + has_moves;
    if (given == 0) {
        return read_stated_answer(reader, &fields[BOARD], &fields[OUTPUT], error);
    }
    if (given > 1) {
        problem_format(error, PROBLEM_INVALID_VALUE,
                       "send only one of \"output\", \"crashed\":true and \"moves\"");
        return json_blame(&fields[has_moves ? MOVES : CRASHED], error);
    }

    judge_result result;
    if (crashed) {
        result = judge_failure(&board, VERDICT_RUNTIME_ERROR);
    } else if (has_moves ? !read_moves(&fields[MOVES], &board, &result, error)
                         : !read_output(&fields[OUTPUT], &board, &result, error)) {
        return false;
    }
    return reader->visit(reader->context, &result, error);
}

static bool read_cases(case_reader *reader, const json_node *cases, problem *error) {
    if (json_type_of(cases) == JSON_STRING) {
        return read_string(reader, cases, error);
    }
    if (!json_expect(cases, JSON_ARRAY, error)) {
        return false;
    }
    if (json_first(cases).value == NULL) {
        problem_format(error, PROBLEM_INVALID_VALUE, "there is nothing to judge; add a case");
        return json_blame(cases, error);
    }
    for (json_node item = json_first(cases); item.value != NULL; item = json_next(&item)) {
        if (!read_case(reader, &item, error)) {
            return false;
        }
    }
    return true;
}

bool read_check(const document *body, result_visitor *visit, void *context, problem *error) {
    static const char *const names[] = {"cases"};
    case_reader reader = {.visit = visit, .context = context};
    const json_node *root = &body->root;
    if (root->value == NULL) {
        return read_text(&reader, body->text, body->length, error);
    }
    if (json_type_of(root) == JSON_ARRAY) {
        fail_no_output(root, error);
        append_text(error->detail, sizeof error->detail, "; send several as {\"cases\":[...]}");
        return false;
    }
    if (!json_has(root, names[0])) {
        return read_case(&reader, root, error);
    }
    json_node cases;
    return json_fields(root, names, COUNT_OF(names), &cases, error) &&
           read_cases(&reader, &cases, error);
}

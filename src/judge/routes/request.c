/* The body of /check. */
#include "judge/routes/request.h"

#include "formats/json/game.h"
#include "judge/routes/paste.h"

typedef struct {
    case_visitor *visit;
    void *context;
    check_case run; /* the latest */
} case_reader;

/* Unlike a move for /step, this is a program's claim. One off the grid, or with the wrong score, is
 * a wrong answer and not a bad request. */
static bool read_claimed_move(const json_node *node, teenshark_move *move, problem *error) {
    enum { ROW, COL, FISH, DIRECTION, SCORE, IGNORED };
    static const char *const names[] = {"row", "col", "fish", "direction", "score", "best_score"};
    json_node fields[COUNT_OF(names)];
    if (!json_fields(node, names, COUNT_OF(names), fields, error)) {
        return false;
    }
    bool names_only_fish =
        fields[FISH].value != NULL && fields[ROW].value == NULL && fields[COL].value == NULL;
    if (!names_only_fish && (!json_expect(&fields[ROW], JSON_NUMBER, error) ||
                             !json_expect(&fields[COL], JSON_NUMBER, error))) {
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
    int cell = has_column ? claim[ROW] * TEENSHARK_SIDE + claim[COL] : -1;
    *move = (teenshark_move){names_only_fish ? MOVE_UNSTATED : cell, claim[FISH], claim[DIRECTION],
                             claim[SCORE]};
    return true;
}

static bool read_moves(const json_node *array, check_case *run, problem *error) {
    if (!json_expect(array, JSON_ARRAY, error)) {
        return false;
    }
    run->outcome = OUTCOME_MOVES;
    run->move_count = 0;
    for (json_node item = json_first(array); item.value != NULL; item = json_next(&item)) {
        teenshark_move move;
        if (!read_claimed_move(&item, &move, error)) {
            return false;
        }
        if (item.index < COUNT_OF(run->moves)) {
            run->moves[run->move_count++] = move;
        }
    }
    return true;
}

static bool read_output(const json_node *node, check_case *run, problem *error) {
    switch (json_type_of(node)) {
    case JSON_STRING:
        run->outcome = OUTCOME_TEXT;
        run->text = json_string(node);
        return true;
    case JSON_NUMBER:
        run->outcome = OUTCOME_NUMBER;
        run->number = json_number(node);
        return true;
    default:
        return json_wrong_type(node, SAY_TYPE_OUTPUT, error);
    }
}

static bool read_exceeded(const json_node *node, check_case *run, problem *error) {
    static const struct {
        const char *name;
        judge_verdict verdict;
    } limits[] = {{"time", VERDICT_TIME_LIMIT},
                  {"memory", VERDICT_MEMORY_LIMIT},
                  {"output", VERDICT_OUTPUT_LIMIT}};
    if (!json_expect(node, JSON_STRING, error)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        if (strcmp(json_string(node), limits[i].name) == 0) {
            run->outcome = OUTCOME_FAILURE;
            run->failure = limits[i].verdict;
            return true;
        }
    }
    problem_set(error, PROBLEM_INVALID_VALUE, SAY_UNKNOWN_LIMIT,
                FACTS(TEXT("field", "exceeded"), QUOTED("text", json_string(node))));
    return json_blame(node, error);
}

static bool fail_no_output(const json_node *output, problem *error) {
    problem_set(error, PROBLEM_MISSING_FIELD, SAY_CASE_WITHOUT_OUTCOME,
                FACTS(TEXT("field", "output")));
    return json_blame(output, error);
}

static bool read_string(case_reader *reader, const json_node *node, problem *error) {
    const char *text = json_string(node);
    return read_pasted_cases(text, strlen(text), reader->visit, reader->context, error) ||
           json_blame(node, error);
}

/* With nothing else to judge, a board that is text may state the program's answer itself. */
static bool read_stated_answer(case_reader *reader, const json_node *board, const json_node *output,
                               problem *error) {
    if (json_type_of(board) != JSON_STRING || !has_text_after_board(json_string(board))) {
        return fail_no_output(output, error);
    }
    return read_string(reader, board, error);
}

enum { CASE_BOARD, CASE_INPUT, CASE_OUTPUT, CASE_CRASHED, CASE_EXCEEDED, CASE_MOVES };

/* Finds the one field that says how the run ended, or leaves `*outcome` null. */
static bool find_outcome(const json_node fields[], const json_node **outcome, problem *error) {
    const json_node *crashed = &fields[CASE_CRASHED];
    if (crashed->value != NULL && !json_expect(crashed, JSON_BOOLEAN, error)) {
        return false;
    }
    for (const json_node *field = &fields[CASE_OUTPUT]; field <= &fields[CASE_MOVES]; field++) {
        bool says_nothing = field->value == NULL || (field == crashed && !json_boolean(crashed));
        if (says_nothing) {
            continue;
        }
        if (*outcome != NULL) {
            problem_set(error, PROBLEM_INVALID_VALUE, SAY_CASE_WITH_TWO_OUTCOMES, NULL);
            return json_blame(field, error);
        }
        *outcome = field;
    }
    return true;
}

static bool read_outcome(const json_node fields[], const json_node *outcome, check_case *run,
                         problem *error) {
    switch (outcome - fields) {
    case CASE_OUTPUT:
        return read_output(outcome, run, error);
    case CASE_EXCEEDED:
        return read_exceeded(outcome, run, error);
    case CASE_MOVES:
        return read_moves(outcome, run, error);
    default:
        run->outcome = OUTCOME_FAILURE;
        run->failure = VERDICT_RUNTIME_ERROR;
        return true;
    }
}

static bool read_case(case_reader *reader, const json_node *node, problem *error) {
    /* The last three are ignored, as is an `input` beside a `board`, so that an entry of `tests`
     * can be sent back. */
    static const char *const names[] = {"board", "input", "output", "crashed", "exceeded",
                                        "moves", "name",  "answer", "covers"};
    json_node fields[COUNT_OF(names)];
    if (!json_fields(node, names, COUNT_OF(names), fields, error)) {
        return false;
    }
    bool has_only_input = fields[CASE_BOARD].value == NULL && fields[CASE_INPUT].value != NULL;
    const json_node *board = &fields[has_only_input ? CASE_INPUT : CASE_BOARD];
    const json_node *outcome = NULL;
    if (!json_board(board, &reader->run.board, error) || !find_outcome(fields, &outcome, error)) {
        return false;
    }
    if (outcome == NULL) {
        return read_stated_answer(reader, board, &fields[CASE_OUTPUT], error);
    }
    return read_outcome(fields, outcome, &reader->run, error) &&
           reader->visit(reader->context, &reader->run, error);
}

static bool read_cases(case_reader *reader, const json_node *cases, problem *error) {
    if (json_type_of(cases) == JSON_STRING) {
        return read_string(reader, cases, error);
    }
    if (!json_expect(cases, JSON_ARRAY, error)) {
        return false;
    }
    if (json_first(cases).value == NULL) {
        problem_set(error, PROBLEM_INVALID_VALUE, SAY_NO_CASES, NULL);
        return json_blame(cases, error);
    }
    for (json_node item = json_first(cases); item.value != NULL; item = json_next(&item)) {
        if (!read_case(reader, &item, error)) {
            return false;
        }
    }
    return true;
}

bool read_check(const document *body, case_visitor *visit, void *context, problem *error) {
    static const char *const names[] = {"cases"};
    case_reader reader = {.visit = visit, .context = context};
    const json_node *root = &body->root;
    if (root->value == NULL) {
        return read_pasted_cases(body->text, body->length, visit, context, error);
    }
    if (json_type_of(root) == JSON_ARRAY) {
        return fail_no_output(root, error);
    }
    if (!json_has(root, names[0])) {
        return read_case(&reader, root, error);
    }
    json_node cases;
    return json_fields(root, names, COUNT_OF(names), &cases, error) &&
           read_cases(&reader, &cases, error);
}

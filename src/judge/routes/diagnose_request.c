#include "judge/routes/diagnose_request.h"

#include "formats/json/game.h"
#include "judge/verdict/verdict.h"
#include "service/api/request.h"

static bool read_answer_given(const json_node *node, logged_run *run, problem *error) {
    judge_result result;
    switch (json_type_of(node)) {
    case JSON_ABSENT:
        return true;
    case JSON_STRING:
        if (!ends_with_answer(json_string(node), strlen(json_string(node)))) {
            return true;
        }
        result = judge_output(&run->board, json_string(node), strlen(json_string(node)));
        break;
    case JSON_NUMBER:
        result = judge_number(&run->board, json_number(node));
        break;
    default:
        return json_wrong_type(node, SAY_TYPE_OUTPUT, error);
    }
    run->has_output = result.has_got;
    run->output = result.got;
    return true;
}

/* The log is copied, since an item of a long list lasts only until the next is read. */
static bool read_logged_run(const json_node *node, diagnose_request *request, problem *error) {
    enum { BOARD, INPUT, LOG, OUTPUT };
    static const char *const names[] = {"board", "input", "log", "output"};
    json_node fields[COUNT_OF(names)];
    if (!json_fields(node, names, COUNT_OF(names), fields, error)) {
        return false;
    }
    logged_run *run = &request->runs[request->count++];
    bool has_only_input = fields[BOARD].value == NULL && fields[INPUT].value != NULL;
    if (!json_board(&fields[has_only_input ? INPUT : BOARD], &run->board, error) ||
        !json_expect(&fields[LOG], JSON_STRING, error)) {
        return false;
    }
    run->length = strlen(json_string(&fields[LOG]));
    buffer_add(&request->logs, json_string(&fields[LOG]), run->length);
    return read_answer_given(&fields[OUTPUT], run, error);
}

static bool read_logged_runs(const json_node *root, diagnose_request *request, problem *error) {
    static const char *const names[] = {"cases"};
    json_node cases;
    if (!json_fields(root, names, COUNT_OF(names), &cases, error) ||
        !json_expect(&cases, JSON_ARRAY, error)) {
        return false;
    }
    if (json_count(&cases) == 0) {
        problem_set(error, PROBLEM_INVALID_VALUE, SAY_NO_CASES, NULL);
        return json_blame(&cases, error);
    }
    if (json_count(&cases) > MAX_DIAGNOSED_RUNS) {
        return problem_set(error, PROBLEM_TOO_MANY_BOARDS, SAY_TOO_MANY_LOGS,
                           FACTS(NUMBER("max_boards", MAX_DIAGNOSED_RUNS)));
    }
    for (json_node item = json_first(&cases); item.value != NULL; item = json_next(&item)) {
        if (!read_logged_run(&item, request, error)) {
            return false;
        }
    }
    return true;
}

bool read_diagnose(const document *body, diagnose_request *request, problem *error) {
    if (!expect_json(body, SAY_DIAGNOSE_NEEDS_JSON, error)) {
        return false;
    }
    request->has_cases = json_has(&body->root, "cases");
    bool is_read = request->has_cases ? read_logged_runs(&body->root, request, error)
                                      : read_logged_run(&body->root, request, error);
    if (!is_read) {
        return false;
    }
    if (request->logs.failed) {
        return problem_out_of_memory(error);
    }
    const char *next = request->logs.data;
    for (logged_run *run = request->runs; run < request->runs + request->count; run++) {
        run->log = next;
        next += run->length;
    }
    return true;
}

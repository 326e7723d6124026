/* GET /tests, and POST /generate, /check and /diagnose. */
#include "judge/routes/routes.h"

#include "formats/json/write.h"
#include "judge/report/finding_json.h"
#include "judge/report/verdict_json.h"
#include "judge/routes/diagnose_request.h"
#include "judge/routes/request.h"
#include "service/api/handlers.h"

extern const embedded_file JUDGE_WEB_FILES[];

static bool handle_tests(const api_call *call, api_reply *reply, problem *error) {
    (void)error;
    for (size_t i = 0; i < SUITE_SIZE; i++) {
        buffer_text(&reply->body, i == 0 ? "{\"tests\":[" : ",");
        write_test(&reply->body, &SUITE[i], call->tongue);
    }
    buffer_text(&reply->body, "]}");
    return true;
}

static bool handle_generate(const api_call *call, api_reply *reply, problem *error) {
    generate_request request = {generator_fresh_seed(), PROFILE_LIVE, .count = 1};
    if (!read_generate(call->body, &call->query, &request, error)) {
        return false;
    }
    board_generator generator = generator_start((uint32_t)request.seed, request.profile);
    put_number(&reply->body, "{\"seed\":", request.seed);
    for (int i = 0; i < request.count; i++) {
        suite_test test = {.board = generator_next(&generator)};
        teenshark_best_score(&test.board, &test.answer);
        buffer_text(&reply->body, i == 0 ? ",\"tests\":[" : ",");
        write_test(&reply->body, &test, call->tongue);
    }
    buffer_text(&reply->body, "]}");
    return true;
}

static judge_result judge_case(const check_case *run) {
    switch (run->outcome) {
    case OUTCOME_TEXT:
        return judge_output(&run->board, run->text, strlen(run->text));
    case OUTCOME_NUMBER:
        return judge_number(&run->board, run->number);
    case OUTCOME_MOVES:
        return judge_moves(&run->board, run->moves, run->move_count);
    default:
        return judge_failure(&run->board, run->failure);
    }
}

typedef struct {
    const api_call *call;
    buffer results; /* an array of judge_result */
    size_t count;
} check;

static bool add_result(void *context, const check_case *run, problem *error) {
    check *cases = context;
    if (!within_board_limit(cases->call, ++cases->count, error)) {
        return false;
    }
    judge_result result = judge_case(run);
    buffer_add(&cases->results, (const char *)&result, sizeof result);
    return !cases->results.failed || problem_out_of_memory(error);
}

static bool handle_check(const api_call *call, api_reply *reply, problem *error) {
    check cases = {.call = call};
    bool read = read_check(call->body, add_result, &cases, error);
    if (read) {
        judge_report report = report_make((const judge_result *)cases.results.data, cases.count);
        write_judge_report(&reply->body, &report, call->tongue);
    }
    buffer_free(&cases.results);
    return read;
}

static bool handle_diagnose(const api_call *call, api_reply *reply, problem *error) {
    diagnose_request request = {0};
    diagnosis result;
    bool done = read_diagnose(call->body, &request, error);
    if (done && !diagnose_runs(request.runs, request.count, &result)) {
        done = problem_out_of_memory(error);
    }
    if (done) {
        write_diagnosis(&reply->body, &result, request.has_cases, call->tongue);
    }
    buffer_free(&request.logs);
    return done;
}

static const api_route ROUTES[] = {
    {"GET", "/tests", handle_tests, .is_heavy = false},
    {"POST", "/generate", handle_generate, .is_heavy = true, .params = GENERATE_NAMES,
     .param_count = GENERATE_FIELDS, .example = "{\"count\":2}"},
    {"POST", "/check", handle_check, .is_heavy = true, .many_boards = true,
     .too_large = SAY_SEND_END_OF_OUTPUT,
     .example = "{\"board\":\"" SAMPLE_BOARD "\",\"output\":\"33\"}"},
    {"POST", "/diagnose", handle_diagnose, .is_heavy = true, .many_boards = true,
     .too_large = SAY_SEND_START_OF_LOG,
     .example = "{\"board\":\"" SAMPLE_BOARD
                "\",\"log\":\"0 2 9 10\\n6 12 1 14\\n16 5 15 13\\n3 4 11 8\"}"},
};

const api_addition JUDGE_ROUTES = {ROUTES, COUNT_OF(ROUTES), JUDGE_WEB_FILES};

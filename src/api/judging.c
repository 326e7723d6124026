/* GET /tests, POST /generate and POST /check. */
#include "api/handlers.h"
#include "api/request_judge.h"
#include "json/write_judge.h"

bool handle_tests(const api_call *call, api_reply *reply, problem *error) {
    (void)call, (void)error;
    write_suite(&reply->body);
    buffer_text(&reply->body, "\n");
    return true;
}

bool handle_generate(const api_call *call, api_reply *reply, problem *error) {
    generate_request request;
    if (!read_generate(call->body, &request, error)) {
        return false;
    }
    write_generated(&reply->body, request.seed, request.profile, request.count);
    buffer_text(&reply->body, "\n");
    return true;
}

typedef struct {
    const api_call *call;
    buffer results; /* an array of judge_result */
    size_t count;
} check;

static bool keep_result(void *context, const judge_result *result, problem *error) {
    check *cases = context;
    if (!within_board_limit(cases->call, ++cases->count, error)) {
        return false;
    }
    buffer_add(&cases->results, (const char *)result, sizeof *result);
    return !cases->results.failed || problem_out_of_memory(error);
}

bool handle_check(const api_call *call, api_reply *reply, problem *error) {
    check cases = {.call = call};
    bool read = read_check(call->body, keep_result, &cases, error);
    if (read) {
        judge_report report = report_make((const judge_result *)cases.results.data, cases.count);
        write_report(&reply->body, &report);
        buffer_text(&reply->body, "\n");
    }
    buffer_free(&cases.results);
    return read;
}

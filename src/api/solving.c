/* POST /solve, /step and /solve/batch. */
#include "api/handlers.h"

static const char TEXT[] = "text/plain; charset=utf-8";

bool handle_solve(const api_call *call, api_reply *reply, problem *error) {
    teenshark_position position;
    includes options = call->options;
    if (!read_solve(call->body, &position, &options, error)) {
        return false;
    }
    if (prefers_text(call->accept)) {
        reply->content_type = TEXT;
        write_answer_text(&reply->body, &position);
    } else {
        write_solution(&reply->body, &position, options.on);
        buffer_text(&reply->body, "\n");
    }
    return true;
}

bool handle_step(const api_call *call, api_reply *reply, problem *error) {
    teenshark_position position;
    int cell;
    if (!read_step(call->body, &position, &cell, error)) {
        return false;
    }
    teenshark_round round;
    teenshark_step(&position, cell, &round);
    write_round(&reply->body, &round);
    buffer_text(&reply->body, "\n");
    return true;
}

typedef struct {
    const api_call *call;
    includes options;
    buffer *out;
    size_t count;
} batch;

static bool add_answer(void *context, const teenshark_position *board, problem *error) {
    batch *results = context;
    if (!within_board_limit(results->call, ++results->count, error) || board == NULL) {
        return false;
    }
    write_answer_text(results->out, board);
    return true;
}

static bool add_result(void *context, const teenshark_position *board, problem *error) {
    batch *results = context;
    if (!within_board_limit(results->call, ++results->count, error)) {
        return false;
    }
    buffer_text(results->out, results->count == 1 ? "" : ",");
    if (board != NULL) {
        write_solution(results->out, board, results->options.on);
    } else {
        buffer_text(results->out, "{\"error\":");
        write_problem(results->out, error, LANGUAGE_EN);
        buffer_text(results->out, "}");
    }
    return true;
}

bool handle_batch(const api_call *call, api_reply *reply, problem *error) {
    batch results = {call, call->options, &reply->body, 0};
    if (prefers_text(call->accept)) {
        reply->content_type = TEXT;
        return read_batch(call->body, &results.options, add_answer, &results, error);
    }
    buffer_text(&reply->body, "{\"results\":[");
    bool read = read_batch(call->body, &results.options, add_result, &results, error);
    buffer_text(&reply->body, "]}\n");
    return read;
}

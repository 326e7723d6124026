/* POST /solve, /step and /solve/batch. */
#include "formats/json/game.h"
#include "formats/json/write.h"
#include "service/api/handlers.h"

static int best_score(const teenshark_position *position) {
    int score = 0;
    teenshark_best_score(position, &score);
    return score;
}

static void play(const teenshark_position *position, int cell, played_round *played) {
    teenshark_step(position, cell, &played->round);
    teenshark_legal_moves(&played->round.after, &played->legal);
}

static void answer_in_text(buffer *out, const teenshark_position *position) {
    buffer_int(out, best_score(position));
    buffer_text(out, "\n");
}

static void answer_in_json(buffer *out, const teenshark_position *position, const bool wanted[]) {
    teenshark_line line;
    teenshark_choices legal;
    played_round trace[TEENSHARK_CELLS];
    if (wanted[WITH_MOVES] || wanted[WITH_TRACE]) {
        teenshark_solve(position, &line);
    } else {
        line.score = best_score(position);
    }
    solved_position solved = {.max_score = line.score};
    if (wanted[WITH_MOVES]) {
        solved.moves = &line;
    }
    if (wanted[WITH_TRACE]) {
        const teenshark_position *before = position;
        for (int i = 0; i < line.length; i++) {
            play(before, line.moves[i].cell, &trace[i]);
            before = &trace[i].round.after;
        }
        solved.trace = trace;
        solved.trace_length = line.length;
    }
    if (wanted[WITH_BOARD]) {
        solved.board = position;
    }
    if (wanted[WITH_LEGAL_MOVES]) {
        teenshark_legal_moves(position, &legal);
        solved.legal_moves = &legal;
    }
    write_solved(out, &solved);
}

bool handle_solve(const api_call *call, api_reply *reply, problem *error) {
    teenshark_position position;
    includes options = {0};
    if (!read_query_includes(&call->query, &options, error) ||
        !read_solve(call->body, &position, &options, error)) {
        return false;
    }
    if (prefers_text(call->accept)) {
        reply->content_type = PLAIN_TEXT;
        answer_in_text(&reply->body, &position);
    } else {
        answer_in_json(&reply->body, &position, options.on);
    }
    return true;
}

static bool fail_illegal(teenshark_move move, const teenshark_choices *legal, problem *error) {
    char for_programs[PROBLEM_FACT_BYTES] = "[";
    char for_people[PROBLEM_FACT_BYTES] = "";
    for (int i = 0; i < legal->count; i++) {
        teenshark_move other = legal->choices[i].move;
        int row = other.cell / TEENSHARK_SIDE;
        int col = other.cell % TEENSHARK_SIDE;
        append_text(for_programs, sizeof for_programs, "%s{\"row\":%d,\"col\":%d,\"fish\":%d}",
                    i == 0 ? "" : ",", row, col, other.fish);
        append_text(for_people, sizeof for_people, "%s%d (%d, %d)", i == 0 ? "" : ", ", other.fish,
                    row, col);
    }
    append_text(for_programs, sizeof for_programs, "]");

    fact fish = NUMBER("fish", move.fish);
    fact advice = PHRASE("advice", SAY_FISH_IN_REACH);
    fact in_reach = TEXT("in_reach", for_people);
    fact legal_moves = JSON("legal_moves", for_programs);
    if (move.cell == ANY_CELL) {
        return problem_set(error, PROBLEM_ILLEGAL_MOVE, SAY_FISH_OUT_OF_REACH,
                           FACTS(fish, advice, in_reach, legal_moves));
    }
    int row = move.cell / TEENSHARK_SIDE;
    int col = move.cell % TEENSHARK_SIDE;
    sentence words = move.fish == ANY_FISH ? SAY_ILLEGAL_CELL : SAY_ILLEGAL_FISH;
    return problem_set(
        error, PROBLEM_ILLEGAL_MOVE, words,
        FACTS(NUMBER("row", row), NUMBER("col", col), fish, advice, in_reach, legal_moves));
}

/* The legal move that the request names, or the best if it names none. Null if it is illegal. */
static const teenshark_move *chosen_move(const step_request *request,
                                         const teenshark_choices *legal) {
    if (request->move_field.value == NULL) {
        return &legal->choices[0].move;
    }
    teenshark_move named = request->move;
    for (int i = 0; i < legal->count; i++) {
        const teenshark_move *move = &legal->choices[i].move;
        bool cell_agrees = named.cell == ANY_CELL || named.cell == move->cell;
        bool fish_agrees = named.fish == ANY_FISH || named.fish == move->fish;
        if (cell_agrees && fish_agrees) {
            return move;
        }
    }
    return NULL;
}

bool handle_step(const api_call *call, api_reply *reply, problem *error) {
    step_request request;
    if (!read_step(call->body, &request, error)) {
        return false;
    }
    teenshark_choices legal = {0};
    teenshark_legal_moves(&request.position, &legal);
    if (legal.count == 0) {
        problem_set(error, PROBLEM_GAME_OVER, SAY_GAME_IS_OVER,
                    FACTS(NUMBER("score", request.position.score)));
        return json_blame(&request.state_field, error);
    }
    const teenshark_move *move = chosen_move(&request, &legal);
    if (move == NULL) {
        fail_illegal(request.move, &legal, error);
        return json_blame(&request.move_field, error);
    }
    played_round played;
    play(&request.position, move->cell, &played);
    write_round(&reply->body, &played);
    return true;
}

typedef struct {
    const api_call *call;
    includes options;
    buffer *out;
    size_t count;
} batch_writer;

/* Text has no way to mark one board as invalid, so that fails the request. */
static bool add_text(void *context, const teenshark_position *board, problem *error) {
    batch_writer *results = context;
    results->count++;
    if (!within_board_limit(results->call, results->count, error)) {
        return false;
    }
    if (board == NULL) {
        return false;
    }
    answer_in_text(results->out, board);
    return true;
}

static bool add_json(void *context, const teenshark_position *board, problem *error) {
    batch_writer *results = context;
    results->count++;
    if (!within_board_limit(results->call, results->count, error)) {
        return false;
    }
    if (results->count > 1) {
        buffer_text(results->out, ",");
    }
    if (board != NULL) {
        answer_in_json(results->out, board, results->options.on);
    } else {
        buffer_text(results->out, "{\"error\":");
        write_problem(results->out, error, results->call->tongue);
        buffer_text(results->out, "}");
    }
    return true;
}

bool handle_batch(const api_call *call, api_reply *reply, problem *error) {
    batch_writer results = {call, .out = &reply->body};
    if (!read_query_includes(&call->query, &results.options, error)) {
        return false;
    }
    if (prefers_text(call->accept)) {
        reply->content_type = PLAIN_TEXT;
        return read_batch(call->body, &results.options, add_text, &results, error);
    }
    buffer_text(&reply->body, "{\"results\":[");
    bool read = read_batch(call->body, &results.options, add_json, &results, error);
    buffer_text(&reply->body, "]}");
    return read;
}

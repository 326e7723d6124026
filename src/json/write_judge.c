#include "json/write_judge.h"

#include "judge/suite.h"
#include "json/write.h"

static void put_string(buffer *out, const char *before, const char *text) {
    buffer_text(out, before);
    buffer_json_string(out, text, strlen(text));
}

static void put_board_and_input(buffer *out, const char *before, const teenshark_position *board) {
    buffer_text(out, before);
    buffer_text(out, "\"board\":");
    write_board(out, board);
    buffer_text(out, ",\"input\":\"");
    write_board_text(out, board, "\\n");
    buffer_text(out, "\"");
}

void write_suite(buffer *out) {
    buffer_text(out, "{\"tests\":[");
    for (size_t i = 0; i < SUITE_SIZE; i++) {
        put_string(out, i == 0 ? "{\"name\":" : ",{\"name\":", SUITE[i].name);
        put_board_and_input(out, ",", &SUITE[i].board);
        put_number(out, ",\"answer\":", SUITE[i].answer);
        put_string(out, ",\"covers\":", SUITE[i].covers);
        buffer_text(out, "}");
    }
    buffer_text(out, "]}");
}

void write_generated(buffer *out, uint32_t seed, board_profile profile, int count) {
    board_generator generator = generator_start(seed, profile);
    put_number(out, "{\"seed\":", seed);
    buffer_text(out, ",\"tests\":[");
    for (int i = 0; i < count; i++) {
        teenshark_position board = generator_next(&generator);
        int answer = 0;
        teenshark_best_score(&board, &answer);
        put_board_and_input(out, i == 0 ? "{" : ",{", &board);
        put_number(out, ",\"answer\":", answer);
        buffer_text(out, "}");
    }
    buffer_text(out, "]}");
}

static void put_expected_and_got(buffer *out, const judge_result *result) {
    put_number(out, ",\"expected\":", result->expected);
    if (result->has_got) {
        put_number(out, ",\"got\":", result->got);
    } else {
        buffer_text(out, ",\"got\":null");
    }
}

static void write_result(buffer *out, const judge_result *result) {
    put_string(out, "{\"verdict\":", verdict_name(result->verdict));
    put_expected_and_got(out, result);
    if (result->move_index >= 0) {
        put_number(out, ",\"move_index\":", result->move_index);
    }
    if (result->hint != HINT_NONE) {
        put_string(out, ",\"hint\":", hint_text(result->hint));
        put_string(out, ",\"hint_code\":", hint_code(result->hint));
    }
    buffer_text(out, "}");
}

static void write_counterexample(buffer *out, const judge_report *report) {
    const judge_result *result = report->counterexample;
    if (result == NULL) {
        buffer_text(out, "null");
        return;
    }
    teenshark_line line = {0};
    teenshark_solve(&result->board, &line);
    put_number(out, "{\"index\":", result - report->results);
    put_board_and_input(out, ",", &result->board);
    put_expected_and_got(out, result);
    buffer_text(out, ",\"moves\":");
    write_moves(out, &line);
    buffer_text(out, "}");
}

static void write_suspect(buffer *out, const model_program *suspect, size_t matched) {
    char explanation[700] = "";
    if (matched < REPORT_SURE_MATCHES) {
        append_text(explanation, sizeof explanation, "Only a guess, from %s. ",
                    matched == 1 ? "one failed case" : "two failed cases");
    }
    for (int i = 0; i < suspect->count; i++) {
        put_string(out, i == 0 ? "{\"codes\":[" : ",", suspect->mistakes[i]->code);
        append_text(explanation, sizeof explanation, "%s%s", i == 0 ? "" : " ",
                    suspect->mistakes[i]->explanation);
    }
    put_number(out, "],\"matched\":", (int64_t)matched);
    put_string(out, ",\"explanation\":", explanation);
    buffer_text(out, "}");
}

void write_report(buffer *out, const judge_report *report) {
    put_string(out, "{\"verdict\":", verdict_name(report->verdict));
    put_number(out, ",\"passed\":", (int64_t)(report->count - report->failed));
    put_number(out, ",\"failed\":", (int64_t)report->failed);
    buffer_text(out, ",\"results\":[");
    for (size_t i = 0; i < report->count; i++) {
        buffer_text(out, i == 0 ? "" : ",");
        write_result(out, &report->results[i]);
    }
    buffer_text(out, "],\"counterexample\":");
    write_counterexample(out, report);
    buffer_text(out, ",\"likely_mistakes\":[");
    for (int i = 0; i < report->suspect_count; i++) {
        buffer_text(out, i == 0 ? "" : ",");
        write_suspect(out, &report->suspects[i], report->matched);
    }
    buffer_text(out, "]}");
}

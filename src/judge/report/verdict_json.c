#include "judge/report/verdict_json.h"

#include "formats/json/write.h"

static void put_string(buffer *out, const char *before, const char *text) {
    buffer_text(out, before);
    buffer_json_string(out, text, strlen(text));
}

static void put_board_and_input(buffer *out, const teenshark_position *board) {
    buffer_text(out, "\"board\":");
    write_board(out, board);
    buffer_text(out, ",\"input\":\"");
    write_board_text(out, board, "\\n");
    buffer_text(out, "\"");
}

void write_test(buffer *out, const suite_test *test, language tongue) {
    buffer_text(out, "{");
    if (test->name != NULL) {
        put_string(out, "\"name\":", test->name);
        buffer_text(out, ",");
    }
    put_board_and_input(out, &test->board);
    put_number(out, ",\"answer\":", test->answer);
    if (test->name != NULL) {
        buffer_text(out, ",\"covers\":");
        say_json(out, tongue, sentence_for("covers", test->name), NULL);
    }
    buffer_text(out, "}");
}

static void put_expected_and_got(buffer *out, const judge_result *result) {
    put_number(out, ",\"expected\":", result->expected);
    if (result->has_got) {
        put_number(out, ",\"got\":", result->got);
    } else {
        buffer_text(out, ",\"got\":null");
    }
}

static void write_result(buffer *out, const judge_result *result, language tongue) {
    put_string(out, "{\"verdict\":", verdict_name(result->verdict));
    put_expected_and_got(out, result);
    if (result->move_index >= 0) {
        put_number(out, ",\"move_index\":", result->move_index);
    }
    if (result->hint != HINT_NONE) {
        buffer_text(out, ",\"hint\":");
        say_json(out, tongue, sentence_for("hint", hint_code(result->hint)), NULL);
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
    put_number(out, "{\"index\":", result - report->results);
    buffer_text(out, ",");
    put_board_and_input(out, &result->board);
    put_expected_and_got(out, result);
    buffer_text(out, ",\"moves\":");
    write_moves(out, &report->best_game);
    buffer_text(out, "}");
}

static void write_suspect(buffer *out, const model_program *suspect, size_t matched,
                          language tongue) {
    buffer explanation = {0};
    if (matched < REPORT_SURE_MATCHES) {
        sentence caveat = matched == 1 ? SAY_GUESS_FROM_ONE_CASE : SAY_GUESS_FROM_TWO_CASES;
        say(&explanation, tongue, caveat, NULL);
    }
    for (int i = 0; i < suspect->count; i++) {
        const char *code = suspect->mistakes[i]->code;
        put_string(out, i == 0 ? "{\"codes\":[" : ",", code);
        buffer_text(&explanation, i == 0 ? "" : " ");
        say(&explanation, tongue, sentence_for("mistake", code), NULL);
    }
    put_number(out, "],\"matched\":", (int64_t)matched);
    buffer_text(out, ",\"explanation\":");
    buffer_json_buffer(out, &explanation);
    buffer_text(out, "}");
}

static void write_symptom(buffer *out, const judge_report *report, symptom kind, language tongue) {
    buffer explanation = {0};
    say(&explanation, tongue, sentence_for("symptom", symptom_code(kind)), NULL);
    put_string(out, "{\"code\":", symptom_code(kind));
    if (kind == SYMPTOM_NEAR_MISTAKE) {
        put_string(out, ",\"codes\":[", report->near_mistake->code);
        buffer_text(out, "]");
        buffer_text(&explanation, " ");
        say(&explanation, tongue, sentence_for("mistake", report->near_mistake->code), NULL);
    }
    buffer_text(out, ",\"explanation\":");
    buffer_json_buffer(out, &explanation);
    buffer_text(out, "}");
}

void write_report_fields(buffer *out, const judge_report *report, language tongue) {
    put_string(out, "\"verdict\":", verdict_name(report->verdict));
    put_number(out, ",\"passed\":", (int64_t)(report->count - report->failed));
    put_number(out, ",\"failed\":", (int64_t)report->failed);
    buffer_text(out, ",\"results\":[");
    for (size_t i = 0; i < report->count; i++) {
        buffer_text(out, i == 0 ? "" : ",");
        write_result(out, &report->results[i], tongue);
    }
    buffer_text(out, "],\"counterexample\":");
    write_counterexample(out, report);
    buffer_text(out, ",\"likely_mistakes\":[");
    for (int i = 0; i < report->suspect_count; i++) {
        buffer_text(out, i == 0 ? "" : ",");
        write_suspect(out, &report->suspects[i], report->matched, tongue);
    }
    buffer_text(out, "],\"symptoms\":[");
    const char *separator = "";
    for (symptom kind = 0; kind < SYMPTOM_COUNT; kind++) {
        if (report->symptoms[kind]) {
            buffer_text(out, separator);
            write_symptom(out, report, kind, tongue);
            separator = ",";
        }
    }
    buffer_text(out, "]");
}

void write_judge_report(buffer *out, const judge_report *report, language tongue) {
    buffer_text(out, "{");
    write_report_fields(out, report, tongue);
    buffer_text(out, "}");
}

#include "judge/report/finding_json.h"

#include "formats/json/write.h"
#include "judge/report/finding_words.h"

static void put_number_or_null(buffer *out, const char *before, int64_t value) {
    if (value != 0) {
        put_number(out, before, value);
    } else {
        buffer_text(out, before);
        buffer_text(out, "null");
    }
}

static void write_position_or_null(buffer *out, bool has_one, const teenshark_position *position) {
    if (!has_one) {
        buffer_text(out, "null");
    } else if (position->shark_direction == 0) {
        buffer_text(out, "{\"board\":");
        write_board(out, position);
        buffer_text(out, ",\"shark\":null,\"score\":0}");
    } else {
        write_state(out, position);
    }
}

static void write_got(buffer *out, const finding *found) {
    if (found->log_line == 0) {
        buffer_text(out, "null");
        return;
    }
    buffer_text(out, "[[");
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        if (cell > 0) {
            buffer_text(out, cell % TEENSHARK_SIDE == 0 ? "],[" : ",");
        }
        if (found->got.cells[cell].fish == 0) {
            buffer_text(out, "null");
        } else {
            put_number(out, "[", found->got.cells[cell].fish);
            put_number_or_null(out, ",", found->got.cells[cell].direction);
            buffer_text(out, "]");
        }
    }
    buffer_text(out, "]]");
}

void write_finding(buffer *out, const finding *found, language tongue) {
    if (found->code == FINDING_NONE) {
        buffer_text(out, "null");
        return;
    }
    buffer_format(out, "{\"code\":\"%s\",\"meals\":[", finding_name(found->code));
    for (int i = 0; i < found->meal_count; i++) {
        put_number(out, i == 0 ? "" : ",", found->meals[i]);
    }
    put_number_or_null(out, "],\"fish\":", found->fish);
    put_number_or_null(out, ",\"log_line\":", (int64_t)found->log_line);
    put_number_or_null(out, ",\"source_line\":", (int64_t)found->source_line);
    buffer_text(out, ",\"before\":");
    write_position_or_null(out, found->has_before, &found->before);
    buffer_text(out, ",\"expected\":");
    write_position_or_null(out, found->has_expected, &found->expected);
    buffer_text(out, ",\"got\":");
    write_got(out, found);
    buffer_text(out, ",\"explanation\":");
    buffer words = {0};
    say_finding(&words, tongue, found, NULL, " ");
    buffer_json_buffer(out, &words);
    buffer_text(out, "}");
}

void write_pattern(buffer *out, const fault_pattern *pattern, language tongue) {
    if (pattern->code == TRAIT_NONE) {
        buffer_text(out, "null");
        return;
    }
    buffer_format(out, "{\"code\":\"%s\",\"value\":", trait_name(pattern->code));
    if (trait_has_value(pattern->code)) {
        buffer_int(out, pattern->value);
    } else {
        buffer_text(out, "null");
    }
    put_number(out, ",\"wrong\":", pattern->wrong);
    put_number(out, ",\"of_wrong\":", pattern->of_wrong);
    put_number(out, ",\"right\":", pattern->right);
    put_number(out, ",\"of_right\":", pattern->of_right);
    buffer_text(out, ",\"explanation\":");
    buffer words = {0};
    say_pattern(&words, tongue, pattern);
    buffer_json_buffer(out, &words);
    buffer_text(out, "}");
}

void write_diagnosis(buffer *out, const diagnosis *result, bool of_cases, language tongue) {
    put_number(out, "{\"grids\":", (int64_t)result->found.grids);
    buffer_text(out, ",\"finding\":");
    write_finding(out, &result->found, tongue);
    if (of_cases) {
        put_number(out, ",\"index\":", (int64_t)result->index);
        buffer_text(out, ",\"pattern\":");
        write_pattern(out, &result->pattern, tongue);
    }
    buffer_text(out, "}");
}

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

static void write_expected(buffer *out, const finding *found) {
    if (!found->has_expected) {
        buffer_text(out, "null");
    } else if (found->expected.shark_direction == 0) {
        buffer_text(out, "{\"board\":");
        write_board(out, &found->expected);
        buffer_text(out, ",\"shark\":null,\"score\":0}");
    } else {
        write_state(out, &found->expected);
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
        if (found->got[cell].fish == 0) {
            buffer_text(out, "null");
        } else {
            put_number(out, "[", found->got[cell].fish);
            put_number_or_null(out, ",", found->got[cell].direction);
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
    put_number_or_null(out, "],\"fish\":", found->swim.right.fish);
    put_number_or_null(out, ",\"log_line\":", (int64_t)found->log_line);
    if (found->source_line != 0) {
        put_number(out, ",\"source_line\":", (int64_t)found->source_line);
    }
    buffer_text(out, ",\"expected\":");
    write_expected(out, found);
    buffer_text(out, ",\"got\":");
    write_got(out, found);
    buffer_text(out, ",\"explanation\":");
    buffer words = {0};
    say_finding(&words, tongue, found, WHAT_SHOULD_BE, NULL);
    buffer_text(&words, " ");
    say_finding(&words, tongue, found, WHAT_WAS_DONE, NULL);
    buffer_json_buffer(out, &words);
    buffer_text(out, "}");
}

void write_diagnosis(buffer *out, const finding *found, language tongue) {
    put_number(out, "{\"grids\":", (int64_t)found->grids);
    buffer_text(out, ",\"finding\":");
    write_finding(out, found, tongue);
    buffer_text(out, "}");
}

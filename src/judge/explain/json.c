#include "judge/explain/explain.h"

#include "base/print.h"
#include "formats/text/write.h"
#include "judge/report/finding_json.h"
#include "judge/report/verdict_json.h"
#include "judge/run/words.h"

static void write_sanitizer(buffer *out, const sanitizer_report *report) {
    if (report->source_line == 0) {
        buffer_text(out, "null");
        return;
    }
    buffer_format(out, "{\"source_line\":%zu,\"message\":", report->source_line);
    buffer_json_string(out, report->message, strlen(report->message));
    buffer_text(out, "}");
}

static void write_input_files(buffer *out, const source_program *program) {
    buffer_text(out, "[");
    const buffer *files = program != NULL ? &program->input_files : &(buffer){0};
    for (const char *name = NULL; (name = words_next(files, name)) != NULL;) {
        buffer_text(out, name == files->data ? "" : ",");
        buffer_json_string(out, name, strlen(name));
    }
    buffer_text(out, "]");
}

/* A wrong step that shows more simply on another board than the counterexample. */
static void write_clearer_step(buffer *out, const trial *test, const wrong_steps *steps) {
    if (!is_placed(&steps->overall.found) || steps->shown == test->report.counterexample) {
        buffer_text(out, "null");
        return;
    }
    buffer input = {0};
    write_board_text(&input, &steps->shown->board, "\n");
    buffer_text(out, "{\"input\":");
    buffer_json_buffer(out, &input);
    buffer_text(out, ",\"finding\":");
    write_finding(out, &steps->overall.found, user_language());
    buffer_text(out, "}");
}

void explain_as_json(const trial *test, const closer_look *seen) {
    buffer out = {0};
    buffer_text(&out, "{");
    write_report_fields(&out, &test->report, user_language());
    buffer_text(&out, ",\"finding\":");
    write_finding(&out, &seen->steps.on_counterexample, user_language());
    buffer_text(&out, ",\"clearer_step\":");
    write_clearer_step(&out, test, &seen->steps);
    buffer_text(&out, ",\"pattern\":");
    write_pattern(&out, &seen->steps.overall.pattern, user_language());
    buffer_text(&out, ",\"sanitizer\":");
    write_sanitizer(&out, &seen->sanitizer);
    buffer_text(&out, ",\"input_files\":");
    write_input_files(&out, test->program);
    buffer_format(&out, ",\"differs_alone\":%s}\n", seen->differs_alone ? "true" : "false");
    print_buffer(&out);
    buffer_free(&out);
}

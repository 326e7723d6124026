#include "judge/explain/explain.h"

#include "base/print.h"
#include "judge/report/finding_json.h"
#include "judge/report/verdict_json.h"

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
    for (size_t i = 0; program != NULL && i < program->input_file_count; i++) {
        buffer_text(out, i == 0 ? "" : ",");
        buffer_json_string(out, program->input_files[i].data, program->input_files[i].length);
    }
    buffer_text(out, "]");
}

void explain_as_json(const trial *test, const closer_look *seen) {
    buffer out = {0};
    buffer_text(&out, "{");
    write_report_fields(&out, &test->report, user_language());
    buffer_text(&out, ",\"finding\":");
    write_finding(&out, &seen->found, user_language());
    buffer_text(&out, ",\"sanitizer\":");
    write_sanitizer(&out, &seen->sanitizer);
    buffer_text(&out, ",\"input_files\":");
    write_input_files(&out, test->program);
    buffer_format(&out, ",\"differs_alone\":%s}\n", seen->differs_alone ? "true" : "false");
    print_buffer(&out);
    buffer_free(&out);
}

#include "judge/run/sanitizer.h"

#include <stdio.h>
#include <stdlib.h>

/* Each report's message follows the first text, and ends before any character of the second. */
static const struct {
    const char *start;
    const char *ends;
} MESSAGES[] = {
    {": runtime error: ", "\n"},
    {"ERROR: AddressSanitizer: ", " \n"}, /* the kind of fault, without its addresses */
};

/* The innermost place in the learner's own file, from the stack that follows a message. */
static size_t first_source_line(const char *text, const char *source) {
    for (const char *name = text; (name = strstr(name, source)) != NULL; name++) {
        const char *after = name + strlen(source);
        if (*after == ':') {
            return strtoul(after + 1, NULL, 10);
        }
    }
    return 0;
}

/* The program is built to stop at its first report, so there is no other. */
static sanitizer_report read_report(const char *errors, const char *source) {
    sanitizer_report report = {0};
    for (size_t i = 0; i < COUNT_OF(MESSAGES); i++) {
        const char *found = strstr(errors, MESSAGES[i].start);
        if (found == NULL) {
            continue;
        }
        const char *message = found + strlen(MESSAGES[i].start);
        int length = (int)strcspn(message, MESSAGES[i].ends);
        snprintf(report.message, sizeof report.message, "%.*s", length, message);
        const char *line = found; /* which itself starts with the place, in the first kind */
        while (line > errors && line[-1] != '\n') {
            line--;
        }
        report.source_line = first_source_line(line, source);
        break;
    }
    return report;
}

sanitizer_report run_sanitizers(const source_program *program, run_limits limits,
                                const teenshark_position *board) {
    const toolchain *tools = program->tools;
    program_run build = {0};
    program_run run = {0};
    bool is_built =
        program_run_build(program, tools->sanitize, &build) == 0 && run_ended_well(&build);
    bool has_run = is_built && program_run_tool(program, tools->run, limits, board, &run) == 0;
    sanitizer_report report = {0};
    if (has_run && run.errors.head.length > 0) {
        report = read_report(run.errors.head.data, tools->source);
    }
    run_free(&build);
    run_free(&run);
    return report;
}

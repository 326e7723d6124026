#include "judge/run/sanitizer.h"

#include "judge/run/source.h"
#include "judge/run/variant.h"

#include <stdio.h>

static const variant SANITIZED = {
    /* From GCC 15, the library's own assertions would end the program first, with no line. */
    .build = {"{tool...}", "{options...}", "-O0", "-g1", "-fsanitize=address,undefined",
              "-fno-sanitize-recover=all", "-U_GLIBCXX_ASSERTIONS", "-D_GLIBCXX_NO_ASSERTIONS",
              "-o", "{build}/sanitized", "{source}", "-lm"},
    .run = {"{build}/sanitized"},
    .variables = {"ASAN_OPTIONS=detect_leaks=0:allow_addr2line=1",
                  "UBSAN_OPTIONS=print_stacktrace=1:allow_addr2line=1"},
};

static const struct {
    const char *opening; /* is in the report's first line */
    const char *message; /* follows this text, */
    const char *ends;    /* and ends before any of these */
} REPORTS[] = {
    {": runtime error: ", ": runtime error: ", "\n"},
    {"ERROR: AddressSanitizer: ", "SUMMARY: AddressSanitizer: ", " :\n"},
};

/* The program is built to stop at its first report, so there is no other. */
static sanitizer_report read_report(const char *errors, const char *source) {
    sanitizer_report report = {0};
    for (size_t i = 0; i < COUNT_OF(REPORTS); i++) {
        const char *start = strstr(errors, REPORTS[i].opening);
        const char *message = start != NULL ? strstr(start, REPORTS[i].message) : NULL;
        if (message == NULL) {
            continue;
        }
        message += strlen(REPORTS[i].message);
        int length = (int)strcspn(message, REPORTS[i].ends);
        snprintf(report.message, sizeof report.message, "%.*s", length, message);
        while (start > errors && start[-1] != '\n') {
            start--;
        }
        /* A stack starts at its innermost place, which may be in a library. */
        report.source_line = first_line_named(start, source);
        break;
    }
    return report;
}

typedef struct {
    const char *source;
    sanitizer_report report;
} report_search;

static bool look_for_report(void *context, size_t index, const program_run *run,
                            const char *record) {
    (void)record;
    report_search *search = context;
    if (!run_ended_well(run) && run->errors.head.length > 0) {
        search->report = read_report(run->errors.head.data, search->source);
        search->report.board = index;
    }
    return search->report.source_line == 0 && !is_limit(run->result.verdict);
}

sanitizer_report run_sanitizers(source_program *program, run_limits limits,
                                const teenshark_position *boards, size_t count) {
    report_search search = {.source = program->tools->source};
    if (variant_build(program, &SANITIZED)) {
        variant_run(program, &SANITIZED,
                    &(variant_runs){boards, count, limits, look_for_report, &search});
    }
    return search.report;
}

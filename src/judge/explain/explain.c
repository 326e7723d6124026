#include "judge/explain/explain.h"

#include "formats/text/draw.h"
#include "judge/explain/failure.h"
#include "judge/report/draw_finding.h"
#include "judge/report/terminal.h"
#include "judge/run/command.h"
#include "judge/run/source.h"
#include "judge/run/words.h"
#include "judge/verdict/suite.h"

static void start_paragraph(sentence words, const fact *facts) {
    putchar('\n');
    print_paragraph(0, words, facts);
}

void explain_verdict(const trial *test) {
    const judge_report *report = &test->report;
    print_line(report->counterexample == NULL ? SAY_ALL_PASSED : SAY_SOME_FAILED,
               FACTS(verdict_fact(report->verdict), NUMBER("count", report->count),
                     NUMBER("failed", report->failed), NUMBER("suite", SUITE_SIZE),
                     NUMBER("generated", report->count - SUITE_SIZE)));
    judge_verdict last = report->results[report->count - 1].verdict;
    if (is_limit(last)) {
        print_line(SAY_JUDGING_STOPPED, FACTS(NUMBER("count", report->count), verdict_fact(last)));
    }
}

static void print_input_files(const source_program *program) {
    if (program == NULL) {
        return;
    }
    for (const char *name = NULL; (name = words_next(&program->input_files, name)) != NULL;) {
        start_paragraph(SAY_READS_A_FILE, FACTS(TEXT("name", name)));
    }
}

static void quote_source_line(const source_program *program, size_t number) {
    const char *line = find_line(&program->source, number);
    if (line != NULL) {
        line += strspn(line, " \t");
        quote_lines(stdout, line, line + strcspn(line, "\n"));
    }
}

static void print_sanitizer(sentence words, const source_program *program,
                            const sanitizer_report *report) {
    start_paragraph(words, FACTS(TEXT("file", program->path), NUMBER("line", report->source_line),
                                 TEXT("message", report->message)));
    quote_source_line(program, report->source_line);
}

static void print_suspect(sentence lead, const model_program *suspect, const judge_report *report) {
    print_line(SAY_SUSPECT,
               FACTS(PHRASE("lead", lead), TEXT("first", suspect->mistakes[0]->code),
                     TEXT("second", suspect->mistakes[suspect->count - 1]->code),
                     PHRASE("codes", suspect->count == 1 ? SAY_ONE_CODE : SAY_TWO_CODES),
                     NUMBER("count", report->count), NUMBER("matched", report->matched)));
    for (int i = 0; i < suspect->count; i++) {
        print_paragraph(2, sentence_for("mistake", suspect->mistakes[i]->code), NULL);
    }
}

static void print_suspects(const judge_report *report) {
    sentence lead = report->matched < REPORT_SURE_MATCHES ? SAY_LEAD_GUESS : SAY_LEAD_LIKELY;
    for (int i = 0; i < report->suspect_count; i++) {
        print_suspect(i == 0 ? lead : SAY_LEAD_OR, &report->suspects[i], report);
    }
}

static void print_steps(const trial *test, const wrong_steps *steps) {
    bool is_elsewhere = steps->shown != test->report.counterexample;
    start_paragraph(steps->stream != NULL ? SAY_STEP_IN_PRINTS : SAY_STEP_WATCHED,
                    FACTS(TEXT("stream", steps->stream),
                          PHRASE("board", is_elsewhere ? SAY_THIS_BOARD : SAY_THE_SIMPLEST_BOARD)));
    putchar('\n');
    if (is_elsewhere) {
        print_input(&steps->shown->board);
        putchar('\n');
    }
    const finding *found = &steps->overall.found;
    bool has_line = found->source_line > 0 && steps->stream == NULL;
    draw_finding(found, has_line ? test->program->path : NULL);
    if (has_line) {
        quote_source_line(test->program, found->source_line);
    }
    draw_pattern(&steps->overall.pattern);
}

static void print_symptoms(const judge_report *report) {
    for (symptom kind = 0; kind < SYMPTOM_COUNT; kind++) {
        if (report->symptoms[kind]) {
            start_paragraph(sentence_for("symptom", symptom_code(kind)), NULL);
        }
    }
    if (report->near_mistake != NULL) {
        print_paragraph(2, sentence_for("mistake", report->near_mistake->code), NULL);
    }
}

static bool has_line_end_fault(const trial *test) {
    return test->program == NULL && test->report.symptoms[SYMPTOM_NEVER_RAN] &&
           has_windows_shebang(test->command[0]);
}

static bool ignores_the_board(const judge_report *report) {
    return report->symptoms[SYMPTOM_NEVER_RAN] || report->symptoms[SYMPTOM_CONSTANT_OUTPUT];
}

static bool has_cause(const judge_report *report, const closer_look *seen) {
    return report->suspect_count > 0 || seen->sanitizer.source_line > 0 ||
           is_placed(&seen->steps.overall.found) || ignores_the_board(report);
}

/* A fault in starting, reading or printing that hides any in the game, or else SAY_NOTHING. */
static sentence fault_outside_game(const trial *test, const closer_look *seen) {
    if (seen->lacks_input) {
        return SAY_MISSING_FILE;
    }
    if (seen->only_status) {
        return SAY_ONLY_THE_STATUS;
    }
    if (seen->differs_alone) {
        return SAY_DIFFERS_ALONE;
    }
    if (has_line_end_fault(test)) {
        return SAY_WINDOWS_SHEBANG;
    }
    return result_has_right_number(test->report.counterexample) ? SAY_ONLY_THE_FORM : SAY_NOTHING;
}

/* The surest evidence comes first. */
static void print_cause(const trial *test, const closer_look *seen) {
    const judge_report *report = &test->report;
    sentence fault = fault_outside_game(test, seen);
    if (fault != SAY_NOTHING) {
        const char *name = seen->lacks_input ? test->program->missing_file.data : "";
        start_paragraph(fault, FACTS(TEXT("name", name)));
        return;
    }
    if (seen->sanitizer.source_line > 0) {
        print_sanitizer(SAY_SANITIZER_FOUND, test->program, &seen->sanitizer);
    }
    print_suspects(report);
    /* Those symptoms hide all else, and the others are only leads. */
    if (ignores_the_board(report)) {
        print_symptoms(report);
    }
    if (is_placed(&seen->steps.overall.found)) {
        print_steps(test, &seen->steps);
    }
    if (!ignores_the_board(report)) {
        print_symptoms(report);
    }
    bool is_bare_crash = report->verdict == VERDICT_RUNTIME_ERROR && !has_cause(report, seen);
    if (is_limit(report->verdict) || is_bare_crash) {
        start_paragraph(sentence_for("cause", verdict_name(report->verdict)), NULL);
    }
}

/* A command shows its language only if it names a source file, as "python3 a.py" does. */
static const toolchain *language_of(const trial *test) {
    if (test->program != NULL) {
        return test->program->tools;
    }
    const toolchain *tools = NULL;
    for (const char *const *word = test->command; *word != NULL && tools == NULL; word++) {
        tools = toolchain_for(*word);
    }
    return tools;
}

static void print_next_step(const trial *test, const wrong_steps *steps) {
    if (steps->overall.found.code != FINDING_NO_GRIDS) {
        start_paragraph(SAY_BOARDS_ARE_RIGHT, NULL);
        return;
    }
    if (steps->obstacle != SAY_NOTHING) {
        start_paragraph(steps->obstacle, NULL);
    }
    start_paragraph(SAY_ADD_PRINTS, NULL);
    const toolchain *tools = language_of(test);
    if (tools != NULL) {
        putchar('\n');
        print_line(sentence_for("prints_in", tools->code), NULL);
    }
}

void explain_in_words(const trial *test, const closer_look *seen) {
    const judge_report *report = &test->report;
    const judge_result *simplest = report->counterexample;
    if (simplest == NULL) {
        if (seen->sanitizer.source_line > 0) {
            print_sanitizer(SAY_ACCEPTED_BUT_SANITIZER, test->program, &seen->sanitizer);
            putchar('\n');
            print_input(&test->results[seen->sanitizer.board].board);
        }
        print_input_files(test->program);
        return;
    }
    print_cause(test, seen);
    explain_failure(test, SAY_SIMPLEST_BOARD, simplest);

    /* What stands in the way of a name must be seen, even if it isn't the simplest failure. */
    const judge_result *other = report->unmodelled;
    if (other != NULL && (other->verdict != simplest->verdict || other->hint != simplest->hint)) {
        explain_failure(test, SAY_ANOTHER_BOARD, other);
        start_paragraph(SAY_NAME_NEEDS_NUMBERS, NULL);
    }
    bool played_wrongly =
        fault_outside_game(test, seen) == SAY_NOTHING && !ignores_the_board(report);
    if (played_wrongly && !is_placed(&seen->steps.overall.found)) {
        print_line(SAY_RIGHT_GAME, NULL);
        draw_game(&simplest->board, (draw_style){.colour = wants_colour()});
        if (report->suspect_count == 0) {
            print_next_step(test, &seen->steps);
        }
    }
    print_input_files(test->program);
}

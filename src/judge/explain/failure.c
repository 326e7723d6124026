#include "judge/explain/failure.h"

#include "formats/text/write.h"
#include "judge/report/terminal.h"
#include "judge/verdict/suite.h"

#include <sys/wait.h>

enum { SHOWN_LINES = 12 };

fact verdict_fact(judge_verdict verdict) {
    return PHRASE("verdict", sentence_for("verdict", verdict_name(verdict)));
}

void print_input(const teenshark_position *board) {
    buffer text = {0};
    write_board_text(&text, board, "\n");
    print_buffer(&text);
    buffer_free(&text);
}

/* A board goes by its number: its name in the suite would read as a diagnosis. */
static void print_board(const trial *test, sentence heading, const judge_result *result) {
    size_t index = (size_t)(result - test->results);
    print_line(heading,
               FACTS(PHRASE("board", index < SUITE_SAMPLES ? SAY_SAMPLE_BOARD : SAY_OTHER_BOARD),
                     NUMBER("number", index + 1), verdict_fact(result->verdict)));
    print_input(&result->board);
    putchar('\n');
}

static sentence what_it_did(const program_run *run) {
    const judge_result *result = &run->result;
    if (is_limit(result->verdict)) {
        return sentence_for("got", verdict_name(result->verdict));
    }
    if (result->verdict == VERDICT_RUNTIME_ERROR) {
        return WIFSIGNALED(run->status) ? SAY_GOT_SIGNAL : SAY_GOT_STATUS;
    }
    if (!result->has_got) {
        return SAY_GOT_NO_NUMBER;
    }
    bool has_extra = result->hint == HINT_EXTRA_OUTPUT;
    if (result_has_right_number(result)) {
        return has_extra ? SAY_GOT_RIGHT_AND_MORE : SAY_GOT_RIGHT_IN_OTHER_FORM;
    }
    if (!has_extra) {
        return SAY_GOT_NUMBER;
    }
    return run_ends_with_answer(run) ? SAY_GOT_LAST_NUMBER : SAY_GOT_ONLY_TEXT;
}

static void print_answers(const program_run *run, const run_limits *limits) {
    int signal = WIFSIGNALED(run->status) ? WTERMSIG(run->status) : 0;
    print_line(SAY_EXPECTED_AND_GOT,
               FACTS(NUMBER("expected", run->result.expected), PHRASE("got", what_it_did(run)),
                     NUMBER("number", run->result.got), NUMBER("status", WEXITSTATUS(run->status)),
                     NUMBER("signal", signal), TEXT("cause", strsignal(signal)),
                     NUMBER("seconds", limits->seconds),
                     NUMBER("mib", (double)limits->memory_bytes / (1 << 20)),
                     NUMBER("kib", (double)limits->output_bytes / (1 << 10))));
}

static void print_end_of(const char *name, capture *stream, const source_program *program) {
    buffer *text = &stream->end;
    if (program != NULL) {
        program_restore_names(program, text);
    }
    if (text->length == 0) {
        return;
    }
    const char *start = last_lines(text, SHOWN_LINES);
    bool is_whole = stream->total <= CAPTURE_END_BYTES && start == text->data;
    print_line(is_whole ? SAY_WHOLE_STREAM : SAY_END_OF_STREAM, FACTS(TEXT("stream", name)));
    quote_lines(stdout, start, text->data + text->length);
}

void explain_failure(const trial *test, sentence heading, const judge_result *result) {
    program_run *run = trial_failure(test, result);
    print_board(test, heading, result);
    print_answers(run, &test->settings.limits);
    if (result->hint != HINT_NONE) {
        print_paragraph(2, sentence_for("hint", hint_code(result->hint)), NULL);
    }
    bool printed_only_a_number =
        result->verdict == VERDICT_WRONG_ANSWER && result->hint == HINT_NONE;
    if (!printed_only_a_number) {
        print_end_of("stdout", &run->output, test->program);
    }
    print_end_of("stderr", &run->errors, test->program);
}

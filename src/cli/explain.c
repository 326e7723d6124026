#include "cli/explain.h"

#include "base/unicode.h"
#include "cli/draw.h"
#include "cli/print.h"
#include "judge/suite.h"
#include "text/write.h"

#include <sys/wait.h>

enum { SHOWN_LINES = 12, PARAGRAPH_WIDTH = 78 };

static fact verdict_fact(judge_verdict verdict) {
    return PHRASE("verdict", sentence_for("verdict", verdict_name(verdict)));
}

static void print_paragraph(sentence words) {
    buffer text = {0};
    say(&text, user_language(), words, NULL);
    for (const char *rest = text.failed ? "" : text.data; *rest != '\0';) {
        size_t length = strnlen(rest, PARAGRAPH_WIDTH);
        while (length > 1 && rest[length] != ' ' && rest[length] != '\0') {
            length--;
        }
        printf("  %.*s\n", (int)length, rest);
        rest += length + (rest[length] == ' ');
    }
    buffer_free(&text);
}

static void print_board(sentence heading, const judge_result *result, size_t index) {
    bool is_named = index < SUITE_SIZE;
    const char *name = is_named ? SUITE[index].name : "";
    print_line(heading, FACTS(PHRASE("board", is_named ? SAY_SUITE_BOARD : SAY_GENERATED_BOARD),
                              TEXT("name", name), PHRASE("covers", sentence_for("covers", name)),
                              verdict_fact(result->verdict)));
    buffer text = {0};
    write_board_text(&text, &result->board, "\n");
    buffer_text(&text, "\n");
    print_buffer(&text);
    buffer_free(&text);
}

static sentence what_it_did(const program_run *run) {
    if (is_limit(run->result.verdict)) {
        return sentence_for("got", verdict_name(run->result.verdict));
    }
    if (run->result.verdict == VERDICT_RUNTIME_ERROR) {
        return WIFSIGNALED(run->status) ? SAY_GOT_SIGNAL : SAY_GOT_STATUS;
    }
    return run->result.has_got ? SAY_GOT_NUMBER : SAY_GOT_NO_NUMBER;
}

static void print_answers(const program_run *run, const runner_settings *settings) {
    print_line(SAY_EXPECTED_AND_GOT,
               FACTS(NUMBER("expected", run->result.expected), PHRASE("got", what_it_did(run)),
                     NUMBER("number", run->result.got), NUMBER("status", WEXITSTATUS(run->status)),
                     NUMBER("signal", WTERMSIG(run->status)),
                     TEXT("cause", strsignal(WTERMSIG(run->status))),
                     NUMBER("seconds", settings->seconds),
                     NUMBER("mib", (double)settings->memory_bytes / 0x100000),
                     NUMBER("kib", (double)settings->output_bytes / 1024)));
}

/* A program's bytes must neither drive the terminal nor hide, so any that could become \xNN. */
static void print_harmless_line(const char *next, const char *end) {
    fputs("  | ", stdout);
    end -= end > next && end[-1] == '\r';
    while (next < end) {
        const char *start = next;
        uint32_t character = utf8_next(&next, end);
        bool is_safe = character == '\t' || is_safe_to_show(character);
        for (; start < next; start++) {
            printf(is_safe ? "%c" : "\\x%02x", (unsigned char)*start);
        }
    }
    putchar('\n');
}

static void print_end_of(const char *stream, const run_text *text) {
    if (text->size == 0) {
        return;
    }
    const char *end = text->bytes + text->size - (text->bytes[text->size - 1] == '\n');
    const char *line = end;
    for (int lines = 1; line > text->bytes; line--) {
        if (line[-1] == '\n' && lines++ == SHOWN_LINES) {
            break;
        }
    }
    bool is_whole = !text->is_cut && line == text->bytes;
    print_line(is_whole ? SAY_WHOLE_STREAM : SAY_END_OF_STREAM, FACTS(TEXT("stream", stream)));
    for (const char *stop; (stop = memchr(line, '\n', (size_t)(end - line))) != NULL;) {
        print_harmless_line(line, stop);
        line = stop + 1;
    }
    print_harmless_line(line, end);
}

static void print_failure(const program_run *run, const runner_settings *settings) {
    print_answers(run, settings);
    if (run->result.hint != HINT_NONE) {
        print_paragraph(sentence_for("hint", hint_code(run->result.hint)));
    }
    if (run->result.hint != HINT_NONE || run->result.verdict != VERDICT_WRONG_ANSWER) {
        print_end_of("stdout", &run->output);
    }
    print_end_of("stderr", &run->errors);
}

static sentence why_no_suspect(const judge_report *report) {
    if (report->unmodelled != NULL) {
        return SAY_NAME_NEEDS_NUMBERS;
    }
    for (size_t i = 0; i < report->count; i++) {
        if (report->results[i].verdict != VERDICT_RUNTIME_ERROR) {
            return SAY_NO_KNOWN_MISTAKE;
        }
    }
    return SAY_ALWAYS_CRASHED;
}

static void print_suspect(sentence lead, const model_program *suspect, const judge_report *report) {
    print_line(SAY_SUSPECT,
               FACTS(PHRASE("lead", lead), TEXT("first", suspect->mistakes[0]->code),
                     TEXT("second", suspect->mistakes[suspect->count - 1]->code),
                     PHRASE("codes", suspect->count == 1 ? SAY_ONE_CODE : SAY_TWO_CODES),
                     NUMBER("count", report->count), NUMBER("matched", report->matched)));
    for (int i = 0; i < suspect->count; i++) {
        print_paragraph(sentence_for("mistake", suspect->mistakes[i]->code));
    }
}

void explain_report(const judge_report *report, const program_run *runs,
                    const runner_settings *settings) {
    const judge_result *simplest = report->counterexample;
    print_line(simplest == NULL ? SAY_ALL_PASSED : SAY_SOME_FAILED,
               FACTS(verdict_fact(report->verdict), NUMBER("count", report->count),
                     NUMBER("failed", report->failed), NUMBER("suite", SUITE_SIZE),
                     NUMBER("generated", report->count - SUITE_SIZE)));
    if (simplest == NULL) {
        return;
    }
    judge_verdict last = report->results[report->count - 1].verdict;
    if (is_limit(last)) {
        print_line(SAY_JUDGING_STOPPED, FACTS(NUMBER("count", report->count), verdict_fact(last)));
    }
    print_board(SAY_SIMPLEST_BOARD, simplest, (size_t)(simplest - report->results));
    print_failure(&runs[simplest - report->results], settings);
    print_line(SAY_RIGHT_GAME, NULL);
    draw_game(&simplest->board, (draw_style){.colour = wants_colour()});

    /* What stands in the way of a name must be seen, even if it isn't the simplest failure. */
    const judge_result *other = report->unmodelled;
    if (other != NULL && (other->verdict != simplest->verdict || other->hint != simplest->hint)) {
        print_board(SAY_ANOTHER_BOARD, other, (size_t)(other - report->results));
        print_failure(&runs[other - report->results], settings);
    }
    if (report->suspect_count == 0) {
        print_line(why_no_suspect(report), NULL);
    }
    sentence lead = report->matched < REPORT_SURE_MATCHES ? SAY_LEAD_GUESS : SAY_LEAD_LIKELY;
    for (int i = 0; i < report->suspect_count; i++) {
        print_suspect(i == 0 ? lead : SAY_LEAD_OR, &report->suspects[i], report);
    }
}

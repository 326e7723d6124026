#include "cli/explain.h"

#include "base/unicode.h"
#include "cli/draw.h"
#include "judge/suite.h"
#include "text/write.h"

#include <stdio.h>
#include <sys/wait.h>

enum { SHOWN_LINES = 12, PARAGRAPH_WIDTH = 78 };

static const char *const HEADLINES[] = {
    [VERDICT_ACCEPTED] = "Accepted",
    [VERDICT_WRONG_ANSWER] = "Wrong answer",
    [VERDICT_RUNTIME_ERROR] = "Runtime error",
    [VERDICT_TIME_LIMIT] = "Time limit exceeded",
    [VERDICT_MEMORY_LIMIT] = "Memory limit exceeded",
    [VERDICT_OUTPUT_LIMIT] = "Output limit exceeded",
};

static void print_paragraph(const char *text) {
    while (*text != '\0') {
        size_t length = strlen(text);
        if (length > PARAGRAPH_WIDTH) {
            for (length = PARAGRAPH_WIDTH; length > 1 && text[length] != ' '; length--) {
            }
        }
        printf("  %.*s\n", (int)length, text);
        text += length + (text[length] == ' ');
    }
}

static void print_board(const teenshark_position *board, size_t index) {
    if (index < SUITE_SIZE) {
        printf("%s (%s):\n\n", SUITE[index].name, SUITE[index].covers);
    } else {
        puts("a generated one:\n");
    }
    buffer text = {0};
    write_board_text(&text, board, "\n");
    puts(text.failed ? "(out of memory)" : text.data);
    buffer_free(&text);
}

static void print_got(const program_run *run, const runner_settings *settings) {
    judge_verdict verdict = run->result.verdict;
    if (verdict == VERDICT_TIME_LIMIT) {
        printf("still running after %g s (--time-limit)\n", settings->seconds);
    } else if (verdict == VERDICT_MEMORY_LIMIT) {
        printf("over %g MiB resident (--memory-limit)\n",
               (double)settings->memory_bytes / 0x100000);
    } else if (verdict == VERDICT_OUTPUT_LIMIT) {
        printf("over %g KiB on stdout, or %d times that on stderr (--output-limit)\n",
               (double)settings->output_bytes / 1024, STDERR_LIMIT_FACTOR);
    } else if (WIFSIGNALED(run->status)) {
        printf("killed by signal %d (%s)\n", WTERMSIG(run->status),
               strsignal(WTERMSIG(run->status)));
    } else if (verdict == VERDICT_RUNTIME_ERROR) {
        printf("exit status %d\n", WEXITSTATUS(run->status));
    } else if (run->result.has_got) {
        printf("%lld\n", (long long)run->result.got);
    } else {
        puts("no number");
    }
}

/* A byte-order mark, or a space or joiner of no width. */
static bool is_invisible(uint32_t character) {
    return character == 0xFEFF || (character >= 0x200B && character <= 0x200F);
}

/* A program's bytes must neither drive the terminal nor hide, so any that could become \xNN. */
static void print_harmless_line(const char *next, const char *end) {
    fputs("  | ", stdout);
    end -= end > next && end[-1] == '\r';
    while (next < end) {
        const char *start = next;
        uint32_t character = utf8_next(&next, end);
        bool is_safe =
            character == '\t' || (is_safe_to_show(character) && !is_invisible(character));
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
    for (int lines = 1; line > text->bytes && (line[-1] != '\n' || lines++ < SHOWN_LINES);) {
        line--;
    }
    printf("\n%s %s:\n", text->is_cut || line > text->bytes ? "The end of its" : "Its", stream);
    for (const char *stop; (stop = memchr(line, '\n', (size_t)(end - line))) != NULL;) {
        print_harmless_line(line, stop);
        line = stop + 1;
    }
    print_harmless_line(line, end);
}

static void print_failure(program_run *const *runs, size_t index, const runner_settings *settings) {
    const program_run *run = runs[index];
    print_board(&run->result.board, index);
    printf("Expected: %d\nGot:      ", run->result.expected);
    print_got(run, settings);
    if (run->result.hint != HINT_NONE) {
        print_paragraph(hint_text(run->result.hint));
    }
    if (run->result.hint != HINT_NONE || run->result.verdict != VERDICT_WRONG_ANSWER) {
        print_end_of("stdout", &run->output);
    }
    print_end_of("stderr", &run->errors);
}

static const char *why_no_suspect(const judge_report *report) {
    if (report->unmodelled != NULL) {
        return "A mistake can be named only when every run keeps to the limits and prints a\n"
               "plain number alone. Fix that first.";
    }
    for (size_t i = 0; i < report->count; i++) {
        if (report->results[i].verdict != VERDICT_RUNTIME_ERROR) {
            return "No known mistake reproduces this program's outputs. To find where it goes "
                   "astray,\nprint its board after each round and compare with 'teenshark trace "
                   "--plain'.";
        }
    }
    return "The program crashed on every board. Read its stderr, above if it wrote any, and\n"
           "check how it reads its input: four lines of eight numbers on standard input.";
}

static void print_suspects(const judge_report *report) {
    if (report->suspect_count == 0) {
        printf("\n%s\n", why_no_suspect(report));
    }
    for (int i = 0; i < report->suspect_count; i++) {
        const model_program *suspect = &report->suspects[i];
        bool is_guess = report->matched < REPORT_SURE_MATCHES;
        printf("\n%s: ", i > 0 ? "Or" : is_guess ? "A guess at the mistake" : "Likely mistake");
        for (int j = 0; j < suspect->count; j++) {
            printf("%s%s", j > 0 ? " and " : "", suspect->mistakes[j]->code);
        }
        printf(" (reproduces all %zu results, %zu of them wrong)\n", report->count,
               report->matched);
        for (int j = 0; j < suspect->count; j++) {
            print_paragraph(suspect->mistakes[j]->explanation);
        }
    }
}

void explain_report(const judge_report *report, program_run *const *runs,
                    const runner_settings *settings) {
    if (report->counterexample == NULL) {
        printf("%s: all %zu boards passed (%zu from the suite, %zu generated).\n",
               HEADLINES[report->verdict], report->count, SUITE_SIZE, report->count - SUITE_SIZE);
        return;
    }
    printf("%s: %zu of %zu boards failed.\n", HEADLINES[report->verdict], report->failed,
           report->count);
    judge_verdict last = report->results[report->count - 1].verdict;
    if (is_limit(last)) {
        printf("Judging stopped at board %zu (%s).\n", report->count, HEADLINES[last]);
    }
    const judge_result *simplest = report->counterexample;
    fputs("\nThe simplest failing board is ", stdout);
    print_failure(runs, (size_t)(simplest - report->results), settings);
    puts("\nThe right game:\n");
    draw_game(&simplest->board, (draw_style){.colour = wants_colour()});

    /* What stands in the way of a name must be seen, even if it isn't the simplest failure. */
    const judge_result *other = report->unmodelled;
    if (other != NULL && (other->verdict != simplest->verdict || other->hint != simplest->hint)) {
        printf("\n%s. Another failing board is ", HEADLINES[other->verdict]);
        print_failure(runs, (size_t)(other - report->results), settings);
    }
    print_suspects(report);
}

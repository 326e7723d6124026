/* Nothing that follows a board is skipped, since it might be the real output, or news of a crash.
 * A board has one output, perhaps under a label, and then perhaps the next board's title. */
#include "judge/routes/paste.h"

#include "formats/text/text.h"

#include <stdio.h>
#include <strings.h>

/* A label must say that the number is the program's. "Answer" alone may mean the right one. */
static const char *const OUTPUT_WORDS[] = {"output", "actual",  "got",  "mine", "yours", "my",
                                           "your",   "program", "출력", "내",   NULL};
static const char *const NEUTRAL_WORDS[] = {"answer", "result", "답", "결과", NULL};
static const char *const TITLE_WORDS[] = {"input", "sample", "example", "test", "case",
                                          "board", "입력",   "예제",    NULL};

typedef struct {
    case_visitor *visit;
    void *context;
    check_case run; /* the latest */
    char output[64];
    size_t boards;
    text_place board_place;
    size_t output_line; /* 0 until the latest board has an output */
} paste_reader;

static bool is_one_of_words(token word, const char *const *list) {
    for (; *list != NULL; list++) {
        if (strlen(*list) == word.length && strncasecmp(*list, word.text, word.length) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_last(lexer rest) {
    return lexer_next(&rest).kind == TOKEN_END;
}

/* Such as a code fence, a rule, or the end of a comment. */
static bool has_only_marks(lexer line) {
    token next = lexer_next(&line);
    while (next.kind == TOKEN_MARK) {
        next = lexer_next(&line);
    }
    return next.kind == TOKEN_END;
}

/* "#2" or "## 2" before the second board. "# 2" is a comment, and so an output. */
static bool is_numbered_heading(lexer line, size_t next_board) {
    token mark = lexer_next(&line);
    token number = lexer_next(&line);
    if (mark.last != '#' || number.kind != TOKEN_NUMBER || !is_last(line)) {
        return false;
    }
    bool is_comment = mark.length == 1 && mark.text + 1 != number.text;
    return !is_comment && number.value == (double)next_board;
}

/* Such as "Sample Input 2". */
static bool is_worded_title(lexer line) {
    bool has_word = false;
    for (token next = lexer_next(&line); next.kind != TOKEN_END; next = lexer_next(&line)) {
        if (next.kind == TOKEN_WORD && !is_one_of_words(next, TITLE_WORDS)) {
            return false;
        }
        has_word = has_word || next.kind == TOKEN_WORD;
    }
    return has_word;
}

/* Finds the output after a line's marks and label, which is TOKEN_END if the line is only a label.
 * Returns false if the line is anything else. The label may have the board's number: "Output 2". */
static bool find_output(lexer line, size_t board, token *output) {
    if (lexer_has_punctuation(line)) {
        return false; /* in `[33]`, the brackets may or may not have been printed */
    }
    bool has_words = false;
    bool names_output = false;
    token before = {0};
    token next = lexer_next(&line);
    for (; next.kind != TOKEN_END; before = next, next = lexer_next(&line)) {
        bool numbers_the_label =
            before.kind == TOKEN_WORD && next.kind == TOKEN_NUMBER && next.value == (double)board;
        if (next.last == '=') {
            return false; /* code */
        }
        if (next.kind == TOKEN_MARK || numbers_the_label) {
            continue;
        }
        if (next.has_digit) {
            break;
        }
        bool is_output_word = is_one_of_words(next, OUTPUT_WORDS);
        if (!is_output_word && !is_one_of_words(next, NEUTRAL_WORDS)) {
            return false;
        }
        has_words = true;
        names_output = names_output || is_output_word;
    }
    *output = next;
    bool has_plus_sign = before.last == '+' && next.kind != TOKEN_END;
    bool is_labelled_rightly = names_output || !has_words;
    return is_labelled_rightly && !has_plus_sign && is_last(line);
}

static bool fail_unclear(const paste_reader *reader, lexer line, size_t number, problem *error) {
    const char *reason = "no_answer";
    sentence words = SAY_CASE_WITH_UNCLEAR_OUTPUT;
    if (reader->output_line != 0) {
        reason = "two_answers";
        words = SAY_CASE_WITH_MORE_THAN_OUTPUT;
    }
    excerpt text = excerpt_of(line.next, (size_t)(line.end - line.next));
    problem_set(error, PROBLEM_INVALID_TEXT, words,
                FACTS(TEXT("reason", reason), NUMBER("line", number), TEXT("quoted", text.text),
                      NUMBER("output_line", reader->output_line)));
    error->place = (text_place){number, lexer_next(&line).column};
    return false;
}

static bool take_pasted_line(void *context, lexer line, size_t number, problem *error) {
    paste_reader *reader = context;
    if (has_only_marks(line) || is_numbered_heading(line, reader->boards + 1)) {
        return true;
    }
    if (reader->output_line != 0) {
        return is_worded_title(line) || fail_unclear(reader, line, number, error);
    }
    token output;
    if (!find_output(line, reader->boards, &output) || output.length >= sizeof reader->output) {
        return fail_unclear(reader, line, number, error);
    }
    if (output.kind == TOKEN_END) {
        return true;
    }
    snprintf(reader->output, sizeof reader->output, "%.*s", (int)output.length, output.text);
    reader->output_line = number;
    reader->run.outcome = OUTCOME_TEXT;
    reader->run.text = reader->output;
    return reader->visit(reader->context, &reader->run, error);
}

static bool expect_output(const paste_reader *reader, problem *error) {
    if (reader->boards == 0 || reader->output_line != 0) {
        return true;
    }
    problem_set(error, PROBLEM_INVALID_TEXT, SAY_CASE_WITHOUT_ANSWER,
                FACTS(TEXT("reason", "no_answer"), NUMBER("line", reader->board_place.line)));
    error->place = reader->board_place;
    return false;
}

static bool take_pasted_board(void *context, const text_board *text, problem *error) {
    paste_reader *reader = context;
    if (!expect_output(reader, error)) {
        return false;
    }
    reader->boards++;
    reader->board_place = text_board_place(text, 0);
    reader->output_line = 0;
    return text_board_check(text, &reader->run.board, error);
}

bool read_pasted_cases(const char *text, size_t length, case_visitor *visit, void *context,
                       problem *error) {
    paste_reader reader = {.visit = visit, .context = context};
    text_sink sink = {take_pasted_board, take_pasted_line, &reader};
    return text_read(text, length, sink, error) && expect_output(&reader, error);
}

static bool pass_over_board(void *context, const text_board *board, problem *error) {
    (void)context, (void)board, (void)error;
    return true;
}

static bool note_text(void *context, lexer line, size_t number, problem *error) {
    (void)number, (void)error;
    bool *has_text = context;
    *has_text = *has_text || !has_only_marks(line);
    return true;
}

bool has_text_after_board(const char *text) {
    bool has_text = false;
    problem ignored;
    text_read(text, strlen(text), (text_sink){pass_over_board, note_text, &has_text}, &ignored);
    return has_text;
}

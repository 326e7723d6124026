#include "formats/text/answer.h"

#include <strings.h>

/* A label has a word from the first list, and none that is in no list. */
static const char *const LABELS[] = {"output",    "answer",   "ans",    "result", "score",
                                     "max_score", "expected", "actual", "got",    "yours",
                                     "mine",      "출력",     "답",     "정답",   "정답은",
                                     "답은",      "결과",     "점수",   NULL};
static const char *const SAMPLE_WORDS[] = {"sample", "example", "예제", "예시", NULL};
static const char *const QUALIFIERS[] = {"my", "your", "program", "correct", "내", NULL};

static bool is_among(token word, const char *const *list) {
    for (; *list != NULL; list++) {
        if (strncasecmp(*list, word.text, word.length) == 0 && (*list)[word.length] == '\0') {
            return true;
        }
    }
    return false;
}

static bool points(token mark) {
    return mark.kind == TOKEN_MARK && (mark.last == ':' || mark.last == '>');
}

static token next_of_kind(lexer line, token_kind kind) {
    token next = lexer_next(&line);
    while (next.kind != kind && next.kind != TOKEN_END) {
        next = lexer_next(&line);
    }
    return next;
}

/* "#2" or "## 2" before the second board, where "# 2" is a comment. Before the first, any. */
static bool is_heading(token mark, token number, size_t boards) {
    bool is_comment = mark.length == 1 && mark.text + 1 != number.text;
    bool names_next_board = !is_comment && number.value == (double)boards + 1;
    return mark.last == '#' && (boards == 0 || names_next_board);
}

stated_answer answer_in(lexer line, size_t boards) {
    const stated_answer none = {0};
    bool has_words = false;
    bool has_label = false;
    bool names_sample = false;
    token before = {0};
    token next = lexer_next(&line);
    for (; next.kind != TOKEN_END; before = next, next = lexer_next(&line)) {
        lexer ahead = line;
        if (next.kind == TOKEN_WORD) {
            has_words = true;
            if (is_among(next, LABELS)) {
                has_label = true;
            } else if (is_among(next, SAMPLE_WORDS)) {
                names_sample = true;
            } else if (!is_among(next, QUALIFIERS)) {
                return has_label && points(before) ? (stated_answer){.number = next} : none;
            }
        } else if (next.kind == TOKEN_NUMBER) {
            if (!points(lexer_next(&ahead))) {
                break;
            }
            has_words = true; /* as the 1 of "Output 1: 33" is part of its label */
        } else if (has_label && next.last == '=') {
            return none; /* code */
        }
    }
    if (next.kind == TOKEN_END || has_words != has_label) {
        return none;
    }
    stated_answer stated = {next, next_of_kind(line, TOKEN_NUMBER), .is_bare = false};
    bool is_arrow = before.last == '>' && before.text[0] != '>'; /* "> " may only quote */
    if (is_arrow || (has_label && points(before))) {
        return stated;
    }
    bool goes_on =
        stated.rival.kind != TOKEN_END || next_of_kind(line, TOKEN_WORD).kind != TOKEN_END;
    bool is_title =
        has_label ? names_sample || next.value == (double)boards : is_heading(before, next, boards);
    bool is_formula = has_label && before.kind == TOKEN_MARK; /* "score + 1" */
    stated.is_bare = !has_label;
    return goes_on || is_title || is_formula ? none : stated;
}

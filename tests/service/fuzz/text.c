/* The text reader finds the same boards, or the same fault, with and without its fast path. */
#include "service/fuzz/fuzz.h"

#include "formats/text/text.h"
#include "support/reference/boards.h"

#include <stdlib.h>

static bool record_board(void *context, const text_board *board, problem *error) {
    for (int i = 0; i < BOARD_NUMBERS; i++) {
        text_place place = text_board_place(board, i);
        buffer_format(context, "%g at %zu:%zu ", board->numbers[i], place.line, place.column);
    }
    teenshark_position position;
    if (text_board_check(board, &position, error)) {
        int score = 0;
        teenshark_best_score(&position, &score);
        assert(score == reference_answer(&position));
    }
    return true;
}

static bool record_aside(void *context, lexer text, size_t line, problem *error) {
    (void)error;
    token first = lexer_next(&text);
    if (first.kind != TOKEN_END) {
        buffer_format(context, "aside at %zu:%zu", line, first.column);
    }
    return true;
}

static buffer findings(const char *text, size_t length) {
    buffer found = {0};
    text_reader reader = {.sink = {record_board, record_aside, &found}};
    problem error;
    if (!text_feed(&reader, text, length, &error) || !text_finish(&reader, &error)) {
        assert(error.code == PROBLEM_INVALID_TEXT && error.place.line > 0);
        write_problem(&found, &error, LANGUAGE_EN);
    }
    return found;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* Between numbers a comma means what a space does, but only the general reader knows it. */
    char *slow = malloc(size + 1);
    for (size_t i = 0; i < size; i++) {
        bool after_digit = i > 0 && data[i - 1] >= '0' && data[i - 1] <= '9';
        bool before_digit = i + 1 < size && data[i + 1] >= '0' && data[i + 1] <= '9';
        slow[i] = (char)(after_digit && before_digit && data[i] == ' ' ? ',' : data[i]);
    }
    buffer as_given = findings((const char *)data, size);
    buffer with_commas = findings(slow, size);
    assert(as_given.length == with_commas.length &&
           memcmp(as_given.data, with_commas.data, as_given.length) == 0);
    buffer_free(&as_given);
    buffer_free(&with_commas);
    free(slow);
    return 0;
}

#include "judge/verdict/verdict.h"

#include "base/unicode.h"

#include <string.h>

/* Any JSON reader holds this many digits exactly. */
enum { MAX_DIGITS = 15 };
static const double TOO_LARGE = 1e15;

/* A sign, digits and a fraction, found in an output. */
typedef struct {
    const char *start;
    const char *end;
    int64_t value;
    bool has_value; /* it is whole, and not absurdly long */
    bool is_plain;  /* as printf("%d") would write it */
} numeral;

/* Not <ctype.h>, whose answers depend on the locale. */
static bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static numeral read_numeral(const char *text, const char *digits, const char *end) {
    bool negative = digits > text && digits[-1] == '-';
    bool plus = digits > text && digits[-1] == '+';
    numeral found = {.start = digits - (negative || plus), .has_value = true};
    const char *at = digits;
    for (; at < end && is_digit(*at); at++) {
        found.has_value = at - digits < MAX_DIGITS;
        found.value = found.has_value ? found.value * 10 + (*at - '0') : 0;
    }
    found.is_plain = found.has_value && !plus && (*digits != '0' || at - found.start == 1);
    if (end - at >= 2 && *at == '.' && is_digit(at[1])) {
        found.is_plain = false;
        for (at++; at < end && is_digit(*at); at++) {
            found.has_value = found.has_value && *at == '0';
        }
    }
    found.value = negative ? -found.value : found.value;
    found.end = at;
    return found;
}

/* Steps over a terminal's code for a colour, such as ESC [ 33 m, or else over one byte. */
static const char *skip_text(const char *at, const char *end) {
    if (end - at < 2 || at[0] != '\x1b' || at[1] != '[') {
        return at + 1;
    }
    for (at += 2; at < end && *at >= '0' && *at <= '?';) {
        at++;
    }
    return at;
}

/* The last one, because debug prints come before the answer. Its `start` is null if none. */
static numeral last_numeral(const char *text, const char *end) {
    numeral last = {0};
    for (const char *at = text; at < end;) {
        if (is_digit(*at)) {
            last = read_numeral(text, at, end);
            at = last.end;
        } else {
            at = skip_text(at, end);
        }
    }
    return last;
}

/* FNV-1a. */
static uint32_t digest_of(const char *text, const char *end) {
    uint32_t digest = 2166136261U;
    for (; text < end; text++) {
        digest = (digest ^ (unsigned char)*text) * 16777619U;
    }
    return digest;
}

bool result_has_right_number(const judge_result *result) {
    return !result->is_line && result->has_got && result->got == result->expected;
}

bool result_same_board(const judge_result *one, const judge_result *other) {
    return memcmp(one->board.cells, other->board.cells, sizeof one->board.cells) == 0;
}

static judge_result wrong_answer(const teenshark_position *board, judge_hint hint) {
    judge_result result = judge_failure(board, VERDICT_WRONG_ANSWER);
    result.hint = hint;
    return result;
}

judge_result judge_failure(const teenshark_position *board, judge_verdict verdict) {
    judge_result result = {.board = *board, .verdict = verdict, .move_index = -1};
    teenshark_best_score(board, &result.expected);
    return result;
}

judge_result judge_number(const teenshark_position *board, double number) {
    if (!(number > -TOO_LARGE && number < TOO_LARGE) || number != (double)(int64_t)number) {
        return wrong_answer(board, HINT_NUMBER_FORMAT);
    }
    judge_result result = wrong_answer(board, HINT_NONE);
    result.has_got = true;
    result.got = (int64_t)number;
    if (result.got == result.expected) {
        result.verdict = VERDICT_ACCEPTED;
    }
    return result;
}

bool ends_with_answer(const char *output, size_t length) {
    const char *end = output + length;
    while (end > output && is_space(end[-1])) {
        end--;
    }
    const char *start = end;
    while (start > output && start[-1] != '\n') {
        start--;
    }
    while (start < end && is_space(*start)) {
        start++;
    }
    numeral last = last_numeral(start, end);
    return last.has_value && last.start == start && last.end == end;
}

judge_result judge_output(const teenshark_position *board, const char *output, size_t length) {
    while (length > 0 && is_space(output[length - 1])) {
        length--;
    }
    if (length == 0) {
        return wrong_answer(board, HINT_NO_OUTPUT);
    }
    const char *end = output + length;
    while (is_space(*output)) {
        output++;
    }
    numeral last = last_numeral(output, end);
    bool alone = last.start == output && last.end == end;
    if (alone && last.is_plain) {
        return judge_number(board, (double)last.value);
    }
    judge_result result = wrong_answer(board, HINT_NO_NUMBER);
    if (last.start != NULL) {
        result.hint = alone ? HINT_NUMBER_FORMAT : HINT_EXTRA_OUTPUT;
    }
    result.digest = digest_of(output, end);
    result.has_got = last.has_value;
    result.got = last.value;
    return result;
}

static bool misstates(int stated, int actual) {
    return stated != MOVE_UNSTATED && stated != actual;
}

/* The move's own cell, or else its fish's. MOVE_UNSTATED if that fish is gone. */
static int cell_of_move(const teenshark_position *position, teenshark_move move) {
    for (int cell = 0; cell < TEENSHARK_CELLS && move.cell == MOVE_UNSTATED; cell++) {
        if (position->cells[cell].fish == move.fish) {
            return cell;
        }
    }
    return move.cell;
}

/* Plays the move on `round->after` if it is legal. */
static judge_hint play_move(teenshark_round *round, teenshark_move move, int answer) {
    if (teenshark_step(&round->after, cell_of_move(&round->after, move), round) != TEENSHARK_OK) {
        return HINT_ILLEGAL_MOVE;
    }
    if (misstates(move.fish, round->eaten.fish) ||
        misstates(move.direction, round->eaten.direction) ||
        misstates(move.score, round->eaten.score)) {
        return HINT_MISSTATED_MOVE;
    }
    int best = 0;
    teenshark_best_score(&round->after, &best);
    return best < answer ? HINT_LOSING_MOVE : HINT_NONE;
}

judge_result judge_moves(const teenshark_position *board, const teenshark_move *moves, int count) {
    judge_result result = wrong_answer(board, HINT_NONE);
    teenshark_round round = {.after = *board};
    judge_hint fault = HINT_NONE;
    for (int i = 0; i < count && fault != HINT_ILLEGAL_MOVE; i++) {
        fault = play_move(&round, moves[i], result.expected);
        if (fault != HINT_NONE && result.hint == HINT_NONE) {
            result.hint = fault;
            result.move_index = i;
        }
    }
    result.is_line = true;
    result.has_got = true;
    result.got = round.after.score;
    if (result.hint == HINT_NONE && result.got < result.expected) {
        result.hint = HINT_UNFINISHED_LINE;
        result.move_index = count;
    } else if (result.hint == HINT_NONE) {
        result.verdict = VERDICT_ACCEPTED;
    }
    return result;
}

const char *verdict_name(judge_verdict verdict) {
    static const char *const names[] = {"accepted",   "wrong_answer", "runtime_error",
                                        "time_limit", "memory_limit", "output_limit"};
    return names[verdict];
}

const char *hint_code(judge_hint hint) {
    static const char *const codes[] = {
        [HINT_NO_OUTPUT] = "no_output",           [HINT_NO_NUMBER] = "no_number",
        [HINT_EXTRA_OUTPUT] = "extra_output",     [HINT_NUMBER_FORMAT] = "number_format",
        [HINT_ILLEGAL_MOVE] = "illegal_move",     [HINT_LOSING_MOVE] = "losing_move",
        [HINT_MISSTATED_MOVE] = "misstated_move", [HINT_UNFINISHED_LINE] = "unfinished_line"};
    return codes[hint];
}

#include "codec/text_line.h"

#include "codec/board.h"

#include <strings.h>

enum { FEWEST_IN_DATA = 4 };

/* "Output" isn't here: "Output 1" is a title. */
static bool names_an_answer(token word) {
    static const char *const names[] = {"answer", "ans",    "expected", "정답",
                                        "답",     "정답은", "답은"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (word.length == strlen(names[i]) && strncasecmp(word.text, names[i], word.length) == 0) {
            return true;
        }
    }
    return false;
}

static note parse_note(lexer line) {
    note found = {.kind = NOTE_PROSE};
    bool words = false;
    bool named = false;
    bool ends_with_pointed_number = false;
    token before = {.kind = TOKEN_END};
    for (token t = lexer_next(&line); t.kind != TOKEN_END; before = t, t = lexer_next(&line)) {
        if (t.kind == TOKEN_NUMBER) {
            found.number = t;
            found.numbers++;
            ends_with_pointed_number = before.points;
        } else if (t.kind == TOKEN_WORD) {
            words = true;
            named |= names_an_answer(t);
            ends_with_pointed_number = false;
        }
    }
    if (found.numbers == 1 && !words) {
        found.kind = NOTE_BARE;
    } else if (ends_with_pointed_number || (found.numbers == 1 && named)) {
        found.kind = NOTE_LABELLED;
    } else if (found.numbers > 1 && !words) {
        found.kind = NOTE_STRAY;
    }
    return found;
}

/* Moves past the label, and returns how many numbers follow it, or 0 if the line isn't data. A
 * label may have numbers of its own if it ends like "Sample 1:" or "a[4][8] =". */
static size_t skip_label(lexer *line, token *last) {
    size_t numbers = 0;
    size_t in_label = 0;
    lexer scan = *line;
    for (token t = lexer_next(&scan); t.kind != TOKEN_END; t = lexer_next(&scan)) {
        if (t.kind == TOKEN_NUMBER) {
            numbers++;
        } else if (numbers == in_label || (t.ends_label && numbers < FEWEST_IN_DATA)) {
            in_label = numbers;
            *line = scan;
            *last = t;
        }
    }
    return numbers < FEWEST_IN_DATA ? 0 : numbers - in_label;
}

bool text_line_is_join(token number, size_t index) {
    return index % ROW_NUMBERS == ROW_NUMBERS - 1 && number.value > 0 &&
           (number.digits == 2 || number.digits == 3);
}

text_line text_line_parse(lexer line) {
    text_line parsed = {.data = line};
    token label_end = {.kind = TOKEN_END};
    size_t left = skip_label(&parsed.data, &label_end);
    lexer rest = left == 0 ? line : parsed.data;
    size_t joins = 0;
    while (left > 0 || parsed.tokens > 0) {
        lexer ahead = rest;
        token t = lexer_next(&ahead);
        bool between_rows =
            parsed.tokens % ROW_NUMBERS == 0 || (parsed.tokens + joins) % ROW_NUMBERS == 0;
        if (t.kind == TOKEN_NUMBER) {
            left--;
            joins += left > 0 && text_line_is_join(t, parsed.tokens + joins);
            parsed.tokens++;
        } else if (t.kind == TOKEN_END ||
                   (left < FEWEST_IN_DATA && between_rows && t.digits == 0)) {
            break; /* what is left is a note, such as "-> 33" */
        } else if (t.kind == TOKEN_WORD || !between_rows) {
            parsed.typo = t;
            break;
        }
        rest = ahead;
    }

    /* A count that is right as written is never reinterpreted. */
    bool plain = parsed.tokens == ROW_NUMBERS || parsed.tokens == BOARD_NUMBERS;
    parsed.joins = !plain && (parsed.tokens + joins) % BOARD_NUMBERS == 0 ? joins : 0;
    parsed.note = parse_note(rest);

    /* With one number too few, a label such as "l5" or "7." is more likely that number. */
    bool one_short = parsed.tokens == ROW_NUMBERS - 1 || parsed.tokens == BOARD_NUMBERS - 1;
    if (one_short && parsed.joins == 0 && parsed.typo.kind == TOKEN_END && label_end.digits > 0) {
        parsed.typo = label_end;
    }
    return parsed;
}

#include "text/text_line.h"

#include "text/board.h"

enum { FEWEST_IN_DATA = 4 };

/* "7:6", "7↘", or a piece of UTF-16 in a text that isn't. */
static bool is_garbled_cell(token word) {
    const char *last = word.text + word.length - 1;
    bool has_arrow = word.length > 3 && memcmp(last - 2, "\xE2\x86", 2) == 0;
    bool is_pair = word.digits >= 2 && word.digits + 1 == (int)word.length && word.length <= 4 &&
                   strchr(":/-.", last[-1]) != NULL;
    return word.digits > 0 &&
           (has_arrow || is_pair || memchr(word.text, '\0', word.length) != NULL);
}

typedef struct {
    size_t numbers;
    size_t longest_run; /* of numbers with no word between them */
    size_t plain_words; /* with no digit */
    size_t inner_words; /* those of them after the first number */
    size_t items;       /* numbers and words, from the first number after a label */
    bool has_large;     /* a number above any fish's */
    size_t garbled_cells;
    token first_garbled;
} census;

static census take_census(lexer line) {
    census found = {0};
    size_t run = 0;
    for (token t = lexer_next(&line); t.kind != TOKEN_END; t = lexer_next(&line)) {
        if (t.kind == TOKEN_NUMBER) {
            found.numbers++;
            found.items++;
            found.has_large |= t.value > TEENSHARK_CELLS;
            found.longest_run = ++run > found.longest_run ? run : found.longest_run;
        } else if (t.kind == TOKEN_WORD) {
            run = 0;
            found.items += found.items > 0;
            found.plain_words += t.digits == 0;
            found.inner_words += t.digits == 0 && found.numbers > 0;
            if (is_garbled_cell(t) && found.garbled_cells++ == 0) {
                found.first_garbled = t;
            }
        } else if (t.ends_label) {
            found.items = 0;
        }
    }
    return found;
}

/* Numbers that words keep apart are a sentence or a header, such as "fish 1, dir 1, fish 2", unless
 * they have the shape of a row, as "7 SE 2 W 15 SE 9 NE" does. */
static bool is_data(census line) {
    bool has_shape = (line.items == ROW_NUMBERS || line.items == BOARD_NUMBERS) && !line.has_large;
    return line.numbers >= FEWEST_IN_DATA &&
           (line.longest_run >= FEWEST_IN_DATA || line.inner_words < 2 || has_shape);
}

/* Moves past the label, and returns how many numbers follow it. A label may have numbers of its own
 * if it ends like "Sample 1:" or "a[4][8] =". */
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
    return numbers - in_label;
}

bool text_line_is_join(token number, size_t index) {
    return index % ROW_NUMBERS == ROW_NUMBERS - 1 && number.value > 0 &&
           (number.digits == 2 || number.digits == 3);
}

text_line text_line_parse(lexer line) {
    text_line parsed = {.data = line};
    census contents = take_census(line);
    if (!is_data(contents)) {
        parsed.note = note_parse(line);
        if (contents.garbled_cells >= FEWEST_IN_DATA && contents.plain_words == 0) {
            parsed.typo = contents.first_garbled;
        }
        return parsed;
    }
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
    parsed.note = note_parse(rest);

    /* With one number too few, a label such as "l5" or "7." is more likely that number. */
    bool one_short = parsed.tokens == ROW_NUMBERS - 1 || parsed.tokens == BOARD_NUMBERS - 1;
    if (one_short && parsed.joins == 0 && parsed.typo.kind == TOKEN_END && label_end.digits > 0) {
        parsed.typo = label_end;
    }
    return parsed;
}

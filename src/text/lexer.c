#include "text/lexer.h"

#include "base/buffer.h"
#include "base/unicode.h"

enum { END_OF_LINE = '\n', INVISIBLE = 0, LETTER = 'a' };

/* 0x1A is the end-of-file mark that DOS tools append. */
enum { WORD_PART, SEPARATOR, MARK };
static const unsigned char ROLES[128] = {
    [' '] = SEPARATOR,  ['\t'] = SEPARATOR, ['\v'] = SEPARATOR, ['\f'] = SEPARATOR,
    [0x1A] = SEPARATOR, [','] = SEPARATOR,  [';'] = SEPARATOR,  ['('] = SEPARATOR,
    [')'] = SEPARATOR,  ['['] = SEPARATOR,  [']'] = SEPARATOR,  ['{'] = SEPARATOR,
    ['}'] = SEPARATOR,  ['|'] = SEPARATOR,  ['"'] = SEPARATOR,  ['\''] = SEPARATOR,
    ['`'] = SEPARATOR,  ['#'] = MARK,       ['/'] = MARK,       ['*'] = MARK,
    ['<'] = MARK,       ['>'] = MARK,       ['='] = MARK,       [':'] = MARK,
    ['-'] = MARK,       ['+'] = MARK,       ['~'] = MARK,       ['\\'] = MARK,
};

/* Characters outside ASCII that matter, and the ASCII character that each stands for. */
static const struct {
    uint32_t first, last;
    char plain;
} LOOKALIKES[] = {
    {0x00A0, 0x00A0, ' '},
    {0x00AD, 0x00AD, INVISIBLE},
    {0x1680, 0x1680, ' '},
    {0x180E, 0x180E, INVISIBLE},
    {0x2000, 0x200A, ' '},
    {0x200B, 0x200F, INVISIBLE},
    {0x2018, 0x201F, '"'},
    {0x2022, 0x2022, '*'},
    {0x202A, 0x202E, INVISIBLE},
    {0x202F, 0x202F, ' '},
    {0x205F, 0x205F, ' '},
    {0x2060, 0x2069, INVISIBLE},
    {0x2192, 0x2192, '>'},
    {0x21D2, 0x21D2, '>'},
    {0x2212, 0x2212, '-'},
    {0x2800, 0x2800, ' '},
    {0x3000, 0x3001, ' '},
    {0x3164, 0x3164, ' '},
    {0xFE00, 0xFE0F, INVISIBLE},
    {0xFEFF, 0xFEFF, INVISIBLE},
    {UTF8_INVALID + 0xA0, UTF8_INVALID + 0xA0, ' '}, /* Latin-1's no-break space */
};

/* Spaces as string literals and HTML spell them. */
static const char *const SPELLED_SPACES[] = {"\\n",  "\\r",   "\\t",   "&nbsp;",
                                             "<br>", "<br/>", "<br />"};

static char simplify(uint32_t character) {
    if (character >= 0xFF01 && character <= 0xFF5E) { /* full-width ASCII */
        return (char)(character - 0xFF01 + '!');
    }
    if (character < 0x80) {
        return (char)(character == 0 ? LETTER : character);
    }
    for (size_t i = 0; i < COUNT_OF(LOOKALIKES); i++) {
        if (character >= LOOKALIKES[i].first && character <= LOOKALIKES[i].last) {
            return LOOKALIKES[i].plain;
        }
    }
    return LETTER;
}

static bool take_spelled_space(lexer *line) {
    for (size_t i = 0; i < COUNT_OF(SPELLED_SPACES); i++) {
        size_t length = strlen(SPELLED_SPACES[i]);
        if ((size_t)(line->end - line->next) >= length &&
            memcmp(line->next, SPELLED_SPACES[i], length) == 0) {
            line->next += length;
            line->column += length;
            return true;
        }
    }
    return false;
}

static char take_unusual(lexer *line) {
    if (line->next == line->end) {
        return END_OF_LINE;
    }
    if ((unsigned char)*line->next < 0x80 && take_spelled_space(line)) {
        return ' ';
    }
    line->column++;
    return simplify(utf8_next(&line->next, line->end));
}

/* Takes one character, as the ASCII character that it stands for. */
static inline char take(lexer *line) {
    unsigned char c = line->next < line->end ? (unsigned char)*line->next : 0;
    if (c == 0 || c >= 0x80 || c == '\\' || c == '&' || c == '<') {
        return take_unusual(line);
    }
    line->column++;
    return *line->next++;
}

static inline char take_visible(lexer *line) {
    char c;
    do {
        c = take(line);
    } while (c == INVISIBLE);
    return c;
}

static inline char peek(lexer line) {
    return take_visible(&line);
}

static bool is_separator(char c) {
    return ROLES[(int)c] == SEPARATOR;
}

static bool is_mark(char c) {
    return ROLES[(int)c] == MARK;
}

static bool is_word_part(char c) {
    return c != END_OF_LINE && ROLES[(int)c] == WORD_PART;
}

static bool at_negative_number(lexer line) {
    return take_visible(&line) == '-' && is_digit(peek(line));
}

static void read_mark(lexer *line, token *mark) {
    char c;
    do {
        c = take_visible(line);
        mark->ends_label |= c == ':' || c == '=';
        mark->points |= c == ':' || c == '=' || c == '>';
    } while (is_mark(peek(*line)) && (c == '-' || !at_negative_number(*line)));
}

/* A mark inside sample-1, 12:30 or 3/4 is part of the word. */
static bool joins(char before, char mark, lexer after) {
    return mark == '-' ? is_word_part(peek(after))
                       : is_mark(mark) && is_digit(before) && is_digit(peek(after));
}

/* Spreadsheets and NumPy may write 7 as 7.00E+00, and 15 as 1.50E+01. */
static bool read_scientific(lexer *line, token *number) {
    lexer rest = *line;
    char first = take(&rest);
    char second = '0';
    char c = take(&rest);
    if (c == '.') {
        second = take(&rest);
        while ((c = take(&rest)) == '0') {
        }
    }
    if (!is_digit(first) || !is_digit(second) || (c != 'e' && c != 'E') || take(&rest) != '+' ||
        take(&rest) != '0') {
        return false;
    }
    char exponent = take(&rest);
    if ((exponent != '1' && (exponent != '0' || second != '0')) || is_word_part(peek(rest))) {
        return false;
    }
    number->digits = 1 + exponent - '0';
    number->value = exponent == '0' ? first - '0' : 10 * (first - '0') + second - '0';
    *line = rest;
    return true;
}

/* Reads a word, which is a number if it has the form -?[0-9]+(\.0+)? */
static token_kind read_word(lexer *line, token *word) {
    enum { WHOLE, POINT, ZEROS, OTHER } part = WHOLE;
    double sign = at_negative_number(*line) && take_visible(line) == '-' ? -1 : 1;
    for (char before = ' ';;) {
        lexer ahead = *line;
        char c = take_visible(&ahead);
        if (!is_word_part(c) && !joins(before, c, ahead)) {
            word->ends_sentence = part == POINT;
            return part == WHOLE || part == ZEROS ? TOKEN_NUMBER : TOKEN_WORD;
        }
        *line = ahead;
        before = c;
        word->digits += is_digit(c) && part != POINT && part != ZEROS && word->digits < 100;
        if (part == WHOLE && is_digit(c)) {
            word->value = word->value * 10 + sign * (c - '0');
        } else if (part == WHOLE && c == '.' && word->digits > 0) {
            part = POINT;
        } else {
            part = (part == POINT || part == ZEROS) && c == '0' ? ZEROS : OTHER;
        }
    }
}

token lexer_next(lexer *line) {
    lexer ahead = *line;
    char c = take(&ahead);
    for (; c == INVISIBLE || is_separator(c); c = take(&ahead)) {
        *line = ahead;
    }
    token next = {.kind = TOKEN_END, .text = line->next, .column = line->column};
    if (is_mark(c) && !at_negative_number(*line)) {
        next.kind = TOKEN_MARK;
        read_mark(line, &next);
    } else if (c != END_OF_LINE) {
        next.kind = read_scientific(line, &next) ? TOKEN_NUMBER : read_word(line, &next);
    }
    next.length = (size_t)(line->next - next.text);
    return next;
}

lexer lexer_for_line(const char **text, const char *end) {
    lexer line = {*text, end, 1};
    while (*text < end) {
        const char *start = *text;
        uint32_t c = utf8_next(text, end);
        if (c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029) {
            *text += c == '\r' && *text < end && **text == '\n';
            line.end = start;
            break;
        }
    }
    return line;
}

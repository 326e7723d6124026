#include "formats/text/lexer.h"

#include "base/buffer.h"
#include "base/unicode.h"

#include <stdlib.h>

/* Each character is read as one of ASCII. FOREIGN is any that has no look-alike there. */
enum { INVISIBLE = 0, END_OF_LINE = '\n', FOREIGN = 0x7F, DOS_END_OF_FILE = 0x1A };

enum { WORD_PART, SPACE, QUOTE, MARK, END };
static const unsigned char ROLES[128] = {
    [' '] = SPACE, ['\t'] = SPACE, ['\v'] = SPACE, ['\f'] = SPACE, [DOS_END_OF_FILE] = SPACE,
    [','] = SPACE, [';'] = SPACE,  ['('] = SPACE,  [')'] = SPACE,  ['['] = SPACE,
    [']'] = SPACE, ['{'] = SPACE,  ['}'] = SPACE,  ['|'] = SPACE,  ['"'] = QUOTE,
    ['`'] = QUOTE, ['\''] = QUOTE, ['#'] = MARK,   ['/'] = MARK,   ['*'] = MARK,
    ['<'] = MARK,  ['>'] = MARK,   ['='] = MARK,   [':'] = MARK,   ['-'] = MARK,
    ['+'] = MARK,  ['~'] = MARK,   ['\\'] = MARK,  ['\n'] = END,
};

enum { LATIN1_SPACE = UTF8_INVALID + 0xA0 };
static const struct {
    uint32_t first, last;
    char plain;
} LOOKALIKES[] = {{0x00A0, 0x00A0, ' '},       {0x00AD, 0x00AD, INVISIBLE},
                  {0x1680, 0x1680, ' '},       {0x180E, 0x180E, INVISIBLE},
                  {0x2000, 0x200A, ' '},       {0x200B, 0x200F, INVISIBLE},
                  {0x2018, 0x201F, '"'},       {0x2022, 0x2022, '*'},
                  {0x202A, 0x202E, INVISIBLE}, {0x202F, 0x202F, ' '},
                  {0x205F, 0x205F, ' '},       {0x2060, 0x2069, INVISIBLE},
                  {0x2192, 0x2192, '>'},       {0x21D2, 0x21D2, '>'},
                  {0x2212, 0x2212, '-'},       {0x2500, 0x257F, '|'},
                  {0x2800, 0x2800, ' '},       {0x3000, 0x3001, ' '},
                  {0x3164, 0x3164, ' '},       {0xFE00, 0xFE0F, INVISIBLE},
                  {0xFEFF, 0xFEFF, INVISIBLE}, {LATIN1_SPACE, LATIN1_SPACE, ' '}};

/* Spaces as string literals and HTML spell them. */
static const char *const SPELLED_SPACES[] = {"\\n",   "\\r",    "\\t",  "&nbsp;", "<br>",
                                             "<br/>", "<br />", "<td>", "</td>"};

static char to_ascii(uint32_t character) {
    if (character >= 0xFF01 && character <= 0xFF5E) { /* full-width ASCII */
        return (char)(character - 0xFF01 + '!');
    }
    for (size_t i = 0; i < COUNT_OF(LOOKALIKES); i++) {
        if (character >= LOOKALIKES[i].first && character <= LOOKALIKES[i].last) {
            return LOOKALIKES[i].plain;
        }
    }
    return FOREIGN;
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

/* Takes the next visible character. */
static inline char take(lexer *line) {
    char c = INVISIBLE;
    while (c == INVISIBLE) {
        if (line->next == line->end) {
            return END_OF_LINE;
        }
        c = *line->next;
        if ((c == '\\' || c == '&' || c == '<') && take_spelled_space(line)) {
            return ' ';
        }
        line->column++;
        uint32_t character = utf8_next(&line->next, line->end);
        if (character >= 0x80) {
            c = to_ascii(character);
        }
    }
    return c;
}

static inline char peek(lexer line) {
    return take(&line);
}

static int role_of(char c) {
    return ROLES[(int)c];
}

static bool at_negative_number(lexer line) {
    return take(&line) == '-' && is_digit(peek(line));
}

static bool continues_word(char last, lexer rest) {
    char next = take(&rest);
    if (next == '/') { /* as in n/a */
        return role_of(peek(rest)) == WORD_PART;
    }
    if (role_of(next) == MARK) { /* as in 12:30, sample-1 and 7e+00 */
        bool may_join = is_digit(last) || next == '-' || next == '+';
        return may_join && is_digit(peek(rest));
    }
    bool ends_label = last == FOREIGN && is_digit(next); /* Korean needs no space: 답33 */
    return role_of(next) == WORD_PART && !ends_label;
}

/* The minus of ":-1" starts a number, but the last of "---1" doesn't. */
static bool continues_mark(char last, lexer rest) {
    if (role_of(peek(rest)) != MARK) {
        return false;
    }
    return last == '-' || !at_negative_number(rest);
}

static void read_word(lexer *line, token *word) {
    char plain[40] = "";
    size_t length = 0;
    do {
        word->last = take(line);
        if (length < sizeof plain - 1) {
            plain[length++] = word->last;
        }
    } while (continues_word(word->last, *line));

    const char *digit = plain + strcspn(plain, "0123456789");
    word->has_digit = *digit != '\0';
    for (; is_digit(*digit); digit++) {
        word->value = 10 * word->value + (*digit - '0');
    }
    word->kind = TOKEN_WORD;
    if (is_digit(plain[0]) && *digit == '\0') {
        word->kind = TOKEN_NUMBER;
    } else if (is_digit(word->last) && strspn(plain, "0123456789-+.eE") == length) {
        char *end; /* spreadsheets and NumPy may write 15 as 15.0 or 1.50E+01 */
        double value = strtod(plain, &end);
        bool is_whole = value > INT32_MIN && value < INT32_MAX && value == (int32_t)value;
        if (*end == '\0' && is_whole) {
            word->kind = TOKEN_NUMBER;
            word->value = value;
        }
    }
}

token lexer_next(lexer *line) {
    token next = {.kind = TOKEN_END};
    lexer ahead = *line;
    int role = role_of(take(&ahead));
    for (; role == SPACE || role == QUOTE; role = role_of(take(&ahead))) {
        next.follows_quote |= role == QUOTE;
        *line = ahead;
    }
    next.text = line->next;
    next.column = line->column;
    if (role == WORD_PART || at_negative_number(*line)) {
        read_word(line, &next);
    } else if (role == MARK) {
        next.kind = TOKEN_MARK;
        do {
            next.last = take(line);
        } while (continues_mark(next.last, *line));
    }
    next.length = (size_t)(line->next - next.text);
    return next;
}

bool lexer_has_punctuation(lexer line) {
    for (char c = take(&line); c != END_OF_LINE; c = take(&line)) {
        bool separates = role_of(c) == SPACE || role_of(c) == QUOTE;
        if (separates && c > ' ') {
            return true;
        }
    }
    return false;
}

static bool ends_line(uint32_t c) {
    enum { NEXT_LINE = 0x85, LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };
    return c == '\n' || c == '\r' || c == NEXT_LINE || c == LINE_SEPARATOR ||
           c == PARAGRAPH_SEPARATOR;
}

lexer lexer_for_line(const char **text, const char *end) {
    lexer line = {*text, end, .column = 1};
    while (*text < end) {
        const char *start = *text;
        uint32_t c = utf8_next(text, end);
        if (ends_line(c)) {
            bool is_half_of_crlf = c == '\r' && *text < end && **text == '\n';
            if (is_half_of_crlf) {
                (*text)++;
            }
            line.end = start;
            line.has_ending = true;
            break;
        }
    }
    return line;
}

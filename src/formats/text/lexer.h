/* Cuts one line of pasted text into numbers, words and marks. Spaces of any kind, commas,
 * semicolons, brackets, quotes and table bars only separate them. */
#ifndef TEENSHARK_FORMATS_TEXT_LEXER_H
#define TEENSHARK_FORMATS_TEXT_LEXER_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    TOKEN_END,
    TOKEN_NUMBER, /* a whole number standing alone: 7, -3, 15.0, 1.5e+01 */
    TOKEN_WORD,   /* anything else with letters or digits: Input, l5, 2.5, 12:30 */
    TOKEN_MARK    /* a run of punctuation: //, ->, :, # */
} token_kind;

typedef struct {
    token_kind kind;
    const char *text;
    size_t length;
    size_t column;
    double value; /* of a number, or of the first digits in a word */
    bool has_digit;
    bool follows_quote;
    char last; /* character, in ASCII: an arrow ends with '>' */
} token;

/* A small value: copy it to look ahead. */
typedef struct {
    const char *next;
    const char *end;
    size_t column; /* of `next`, from 1 */
    bool has_ending;
} lexer;

/* Starts a lexer on the first line of the text, and moves `*text` past that line's ending. */
lexer lexer_for_line(const char **text, const char *end);

token lexer_next(lexer *line);

/* Whether any of the separators is more than a space: a comma, a bracket, a quote or the like. */
bool lexer_has_punctuation(lexer line);

#endif

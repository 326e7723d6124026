/* What a single line of text is, judged without its neighbours. */
#ifndef TEENSHARK_TEXT_TEXT_LINE_H
#define TEENSHARK_TEXT_TEXT_LINE_H

#include "text/text_note.h"

typedef struct {
    lexer data;    /* at the first number, after any label */
    size_t tokens; /* how many numbers are written there; 0 if the line isn't data */
    size_t joins;  /* how many of those are two numbers that `curl -d` ran together */
    token typo;    /* what interrupts them, or TOKEN_END */
    note note;
} text_line;

text_line text_line_parse(lexer line);

/* Whether this number, of index `index` among the line's data, ends one row and starts the next. */
bool text_line_is_join(token number, size_t index);

#endif

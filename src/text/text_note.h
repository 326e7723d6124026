/* Text that isn't a board's numbers: a whole line, or what follows the numbers on one. */
#ifndef TEENSHARK_TEXT_TEXT_NOTE_H
#define TEENSHARK_TEXT_TEXT_NOTE_H

#include "text/lexer.h"

typedef enum {
    NOTE_PROSE,    /* nothing, or words to skip */
    NOTE_BARE,     /* one number and no words */
    NOTE_STRAY,    /* two or three numbers and no words */
    NOTE_LABELLED, /* "Output: 33" */
    NOTE_NAMED     /* "Output 33", though "Output 2" after the second board is a title */
} note_kind;

typedef struct {
    note_kind kind;
    size_t numbers;
    token number;
    token second;  /* any further number, which makes an answer ambiguous, or TOKEN_END */
    bool is_tally; /* written as "#2" */
} note;

note note_parse(lexer line);

#endif

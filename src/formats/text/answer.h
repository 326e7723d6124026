/* What a line says of a board's answer. */
#ifndef TEENSHARK_FORMATS_TEXT_ANSWER_H
#define TEENSHARK_FORMATS_TEXT_ANSWER_H

#include "formats/text/lexer.h"

typedef struct {
    token number; /* TOKEN_END if the line states no answer; a word in "Output: None" */
    token rival;  /* a later number, as in "Output: 28 (not 33)", or TOKEN_END */
    bool is_bare; /* it has neither a label nor an arrow */
} stated_answer;

/* `boards` is how many came before the line, which tells the titles "#2" and "Output 1". */
stated_answer answer_in(lexer line, size_t boards);

#endif

/* Games as JSON and as the judge's text. The bytes are written directly, which is much
 * faster than building a cJSON tree. Every position given here must be valid. */
#ifndef TEENSHARK_JSON_WRITE_H
#define TEENSHARK_JSON_WRITE_H

#include "text/write.h"

#include <teenshark/teenshark.h>

/* What a solution may have besides its score. */
enum { INCLUDE_MOVES = 1, INCLUDE_TRACE = 2, INCLUDE_BOARD = 4 };

/* Inline, so that each call copies a literal of known length. */
static inline void put_number(buffer *out, const char *before, int64_t value) {
    buffer_text(out, before);
    buffer_int(out, value);
}

/* The best score on a line, as the judge wants it. */
void write_answer_text(buffer *out, const teenshark_position *position);

/* The rest write one JSON value, with no newline. */
void write_board(buffer *out, const teenshark_position *position);
void write_moves(buffer *out, const teenshark_line *line);
void write_round(buffer *out, const teenshark_round *round);
void write_solution(buffer *out, const teenshark_position *position, unsigned include);

#endif

/* Games as JSON. The bytes are written directly, which is much faster than building a tree. */
#ifndef TEENSHARK_FORMATS_JSON_WRITE_H
#define TEENSHARK_FORMATS_JSON_WRITE_H

#include "formats/text/write.h"

#include <teenshark/teenshark.h>

/* A round, and what the shark may eat after it. */
typedef struct {
    teenshark_round round;
    teenshark_choices legal;
} played_round;

/* A position's best score. The other parts are written unless they are null. */
typedef struct {
    int max_score;
    const teenshark_line *moves;
    const played_round *trace;
    int trace_length;
    const teenshark_position *board;
    const teenshark_choices *legal_moves;
} solved_position;

/* Inline, so that each call copies a literal of known length. */
static inline void put_number(buffer *out, const char *before, int64_t value) {
    buffer_text(out, before);
    buffer_int(out, value);
}

/* Each writes one JSON value, with no newline. */
void write_board(buffer *out, const teenshark_position *position);
void write_state(buffer *out, const teenshark_position *position);
void write_moves(buffer *out, const teenshark_line *line);
void write_round(buffer *out, const played_round *played);
void write_solved(buffer *out, const solved_position *solved);

#endif

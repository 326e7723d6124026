/* A board as the judge's input. */
#ifndef TEENSHARK_FORMATS_TEXT_WRITE_H
#define TEENSHARK_FORMATS_TEXT_WRITE_H

#include "base/buffer.h"

#include <teenshark/teenshark.h>

/* Four lines of eight numbers, with "0 0" for an empty cell. `line_end` is "\n", or "\\n" inside
 * a JSON string. */
void write_board_text(buffer *out, const teenshark_position *position, const char *line_end);

#endif

/* A learner's source file as text. */
#ifndef TEENSHARK_JUDGE_RUN_SOURCE_H
#define TEENSHARK_JUDGE_RUN_SOURCE_H

#include "base/buffer.h"

enum { SOURCE_MAX_BYTES = 4 << 20 };

/* Appends a whole file. Returns 0 or an errno value: EFBIG if it has more than `limit` bytes. */
int read_whole_file(buffer *out, const char *path, size_t limit);

/* The same, as UTF-8. In a file that has no byte-order mark and isn't UTF-8, such as one in CP949,
 * each byte beyond ASCII is spelt out: _b0. The program then means the same in any encoding. */
int read_source(buffer *out, const char *path);

/* The start of a line, counted from 1, or null. */
const char *find_line(const buffer *text, size_t number);

#endif

/* A learner's source file as bytes. */
#ifndef TEENSHARK_JUDGE_RUN_SOURCE_H
#define TEENSHARK_JUDGE_RUN_SOURCE_H

#include "base/buffer.h"

enum { SOURCE_MAX_BYTES = 4 << 20 };

/* Appends a whole file. Returns 0 or an errno value: EFBIG if it has more than `limit` bytes. */
int read_whole_file(buffer *out, const char *path, size_t limit);

/* The same for a source. Its bytes are unchanged, unless a byte-order mark says that they are
 * UTF-16, which no compiler reads. */
int read_source(buffer *out, const char *path);

/* The start of a line, counted from 1, or null. */
const char *find_line(const buffer *text, size_t number);

/* Whether that line, if there is one, is UTF-8. */
bool is_line_utf8(const buffer *text, size_t number);

/* The number after the first "NAME:" in a tool's message that has one, or 0. */
size_t first_line_named(const char *message, const char *name);

#endif

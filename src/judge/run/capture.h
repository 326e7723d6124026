/* What a program writes to one stream, kept within bounds however much that is. */
#ifndef TEENSHARK_JUDGE_RUN_CAPTURE_H
#define TEENSHARK_JUDGE_RUN_CAPTURE_H

#include "base/buffer.h"

enum { CAPTURE_END_BYTES = 1024 };

typedef struct {
    buffer head; /* the first `head_limit` bytes */
    buffer end;  /* the last CAPTURE_END_BYTES, which may be in the head too */
    size_t head_limit;
    size_t total;
} capture;

void capture_add(capture *stream, const char *bytes, size_t length);

/* Lowers `head_limit`, and gives back the memory. */
void capture_shorten(capture *stream, size_t head_limit);

/* Whether some of it was lost for lack of memory. */
bool capture_has_failed(const capture *stream);

void capture_free(capture *stream);

#endif

/* A file or standard input, read a piece at a time as UTF-8. */
#ifndef TEENSHARK_CLI_SOURCE_H
#define TEENSHARK_CLI_SOURCE_H

#include "base/decode.h"
#include "base/problem.h"

typedef struct {
    const char *name; /* for messages */
    int descriptor;
    bool started; /* the byte-order mark is behind us */
    bool ended;
    encoding from;
    buffer text; /* read, and not yet taken out by the caller */
} source;

/* "-" is standard input. Close the source even if this fails. */
bool source_open(source *in, const char *path, problem *error);

/* Waits for more text and appends it, or sets `ended`. */
bool source_read(source *in, problem *error);

void source_close(source *in);

/* Complains of a problem with the source, naming the file and the place. */
void complain_of_source(const source *in, const problem *error);

#endif

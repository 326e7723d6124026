/* What the commands say, in the user's language. */
#ifndef TEENSHARK_BASE_PRINT_H
#define TEENSHARK_BASE_PRINT_H

#include "base/language.h"

#include <stdio.h>

enum {
    EXIT_OK = 0,
    EXIT_FAILED = 1, /* a verdict, a health check, the server's start, or writing output */
    EXIT_USAGE = 2   /* bad arguments or input */
};

/* Writes a buffer to standard output, and empties it for the next use. */
void print_buffer(buffer *text);

/* Prints a sentence and a newline. */
void print_line(sentence words, const fact *facts);
void print_line_to(FILE *out, sentence words, const fact *facts);

/* Prints "teenshark: " and a sentence to standard error. */
void complain(sentence words, const fact *facts);

/* Whether anything printed so far was lost, for lack of memory or by a failed write. A command need
 * not check, unless it would otherwise go on working for long. */
bool output_has_failed(void);

/* Flushes the output, and complains if any was lost. Returns the status to exit with. */
int finish_output(int status);

#endif

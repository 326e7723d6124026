/* The two kinds of text in a report: teenshark's paragraphs, and quotations of what isn't its own.
 */
#ifndef TEENSHARK_JUDGE_REPORT_TERMINAL_H
#define TEENSHARK_JUDGE_REPORT_TERMINAL_H

#include "base/print.h"

/* Prints a sentence, indented and broken at spaces to fit a terminal. */
void print_paragraph(int indent, sentence words, const fact *facts);

/* These put a bar before each line. Bytes that could drive the terminal or hide become \xNN. */
void quote_first_lines(FILE *out, const buffer *text, int count);
void quote_lines(FILE *out, const char *start, const char *end);

/* Where the last `count` lines start, in a text that is not empty. */
const char *last_lines(const buffer *text, int count);

#endif

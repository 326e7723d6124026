/* Requests that arrive inside something else. Read as text, one would give its board and silently
 * lose its other fields, such as "crashed". */
#ifndef TEENSHARK_FORMATS_TEXT_WRAPPING_H
#define TEENSHARK_FORMATS_TEXT_WRAPPING_H

#include "base/problem.h"

/* What a text's boards are read for, which decides the fields that would change the result. */
typedef enum { FOR_PLAYING, FOR_JUDGING } text_purpose;

/* Fails, naming the wrapping, if the text is a form, is JSON in a string, or sets such a field. It
 * must be terminated. */
bool text_is_unwrapped(const char *text, text_purpose purpose, problem *error);

#endif

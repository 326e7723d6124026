/* Requests that arrive inside something else. Read as text, one would give its board and silently
 * lose its other fields, such as "crashed". */
#ifndef TEENSHARK_FORMATS_TEXT_WRAPPING_H
#define TEENSHARK_FORMATS_TEXT_WRAPPING_H

#include "base/problem.h"

/* Fails, naming the wrapping, if the text is a form or has its board inside a JSON request. It must
 * be terminated. */
bool text_is_unwrapped(const char *text, problem *error);

#endif

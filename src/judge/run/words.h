/* Lists of words, such as a command or an environment. A list is a buffer in which each word ends
 * with a zero byte. */
#ifndef TEENSHARK_JUDGE_RUN_WORDS_H
#define TEENSHARK_JUDGE_RUN_WORDS_H

#include "base/buffer.h"

void words_add(buffer *list, const char *word);

/* Adds the word "name=value". */
void words_define(buffer *list, const char *name, const char *value);

/* The word after `word`, or the first if that is null. Null at the end. */
const char *words_next(const buffer *list, const char *word);

/* The last value that the list defines for a name, or "". */
const char *words_value(const buffer *list, const char *name);

/* Adds the patterns, which a null ends. In them {name} stands for its last value in `names`, and
 * the whole word {name...} for each of its values, as a word. */
void words_expand(buffer *list, const char *const *patterns, const buffer *names);

#endif

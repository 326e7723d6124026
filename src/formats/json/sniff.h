/* Whether a document is JSON or text. All text here is terminated. */
#ifndef TEENSHARK_FORMATS_JSON_SNIFF_H
#define TEENSHARK_FORMATS_JSON_SNIFF_H

#include <stdbool.h>
#include <stddef.h>

/* Whether it starts as a JSON object does, perhaps inside a code fence or under a comment. */
bool starts_as_object(const char *text);

/* Whether it starts as a JSON array does. So do "[19236] Shark" and rows that Python printed. */
bool starts_as_array(const char *text);

/* For what starts as an array: whether its first item is bare, as in "[19236]" and "[7, 6, ...". */
bool starts_as_label_or_row(const char *array);

/* For what starts as an array, but stops being JSON at `fault`: whether it is text after all. */
bool is_bracketed_text(const char *text, const char *fault);

/* Turns a code fence or the like around an object into spaces, which keeps its lines' numbers. */
void blank_surroundings(char *text, size_t length);

/* How many runs of digits the text has. */
size_t count_numerals(const char *text);

#endif

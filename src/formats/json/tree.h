/* cJSON's tree of a text that json_scan has passed. A thread has one tree at a time.
 *
 * The items of a long list are parsed one at a time, each in the memory of the one before. A whole
 * batch would take 34 MB of fresh pages, and the kernel a third of the request's time to supply. */
#ifndef TEENSHARK_FORMATS_JSON_TREE_H
#define TEENSHARK_FORMATS_JSON_TREE_H

#include "formats/json/scan.h"

struct cJSON;

/* The text must outlive the tree. Null if memory ran out. Free `*memory` either way. */
const struct cJSON *tree_parse(const char *text, size_t length, const json_outline *outline,
                               void **memory);

/* The item or field after `previous`, or the first if that is null. Null after the last. In a long
 * list, `previous` is overwritten. */
const struct cJSON *tree_next(const struct cJSON *container, const struct cJSON *previous);

size_t tree_count(const struct cJSON *container);

#endif

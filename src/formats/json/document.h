/* A body or a file, decoded, and parsed if it is JSON. */
#ifndef TEENSHARK_FORMATS_JSON_DOCUMENT_H
#define TEENSHARK_FORMATS_JSON_DOCUMENT_H

#include "formats/json/json.h"

typedef struct {
    json_node root; /* an object or an array; JSON_ABSENT if the document is text */
    char *text;     /* UTF-8, terminated, without a byte-order mark */
    size_t length;

    buffer converted;
    void *tree_memory;
} document;

/* `bytes[length]` must be 0. The bytes may be changed, and must outlive the document. Close the
 * document even if this fails. */
bool document_open(document *doc, char *bytes, size_t length, size_t max_values, problem *error);

void document_close(document *doc);

#endif

#include "formats/json/document.h"

#include "base/decode.h"
#include "formats/json/sniff.h"
#include "formats/json/tree.h"

#include <stdlib.h>

/* No request needs a tree this large, which takes 4 MiB. */
enum { MOST_VALUES_HELD = 65536 };

static bool decode_document(document *doc, char *bytes, size_t length) {
    size_t mark;
    encoding from = read_byte_order_mark(bytes, length, &mark);
    doc->text = bytes + mark;
    doc->length = length - mark;
    if (from != ENCODING_UTF8) {
        append_decoded(&doc->converted, doc->text, doc->length, from);
        doc->text = doc->converted.data;
        doc->length = doc->converted.length;
    }
    return !doc->converted.failed;
}

bool document_open(document *doc, char *bytes, size_t length, size_t max_values, problem *error) {
    *doc = (document){0};
    if (!decode_document(doc, bytes, length)) {
        return problem_out_of_memory(error);
    }
    bool is_object = starts_as_object(doc->text);
    if (!is_object && !starts_as_array(doc->text)) {
        return true;
    }

    blank_surroundings(doc->text, doc->length);
    json_outline outline;
    if (!json_scan(doc->text, doc->length, &outline, error)) {
        bool is_text_after_all = !is_object && is_bracketed_text(doc->text, outline.fault);
        return is_text_after_all;
    }
    if (outline.values > max_values) {
        return problem_set(error, PROBLEM_BODY_TOO_LARGE, SAY_TOO_MANY_VALUES,
                           FACTS(NUMBER("max_values", max_values)));
    }
    if (json_values_held(&outline) > MOST_VALUES_HELD) {
        return problem_set(error, PROBLEM_BODY_TOO_LARGE, SAY_ITEM_TOO_LARGE,
                           FACTS(NUMBER("max_values", MOST_VALUES_HELD)));
    }
    doc->root.value = tree_parse(doc->text, doc->length, &outline, &doc->tree_memory);
    if (doc->root.value == NULL) {
        return problem_out_of_memory(error);
    }
    return true;
}

void document_close(document *doc) {
    buffer_free(&doc->converted);
    free(doc->tree_memory);
}

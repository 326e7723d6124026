#include "json/document.h"

#include "base/unicode.h"
#include "json/scan.h"

#include <cJSON.h>
#include <pthread.h>
#include <stdlib.h>

/* cJSON's allocator is global and takes no context, so the parse under way on each thread lends it
 * one block. That is faster than malloc, and a tree is freed in one step. */
static _Thread_local struct {
    char *next;
    char *end;
    char *latest;
    bool overflowed;
} arena;

enum { ALIGNMENT = _Alignof(cJSON) };

static void *arena_allocate(size_t size) {
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (size > (size_t)(arena.end - arena.next)) {
        arena.overflowed = true;
        return NULL;
    }
    arena.latest = arena.next;
    arena.next += size;
    return arena.latest;
}

/* Newer versions of cJSON take a scratch copy of each number, and free it at once. */
static void arena_free(void *block) {
    if (block == arena.latest) {
        arena.next = arena.latest;
    }
}

static void install_arena(void) {
    cJSON_InitHooks(&(cJSON_Hooks){arena_allocate, arena_free});
}

static bool parse(document *doc, size_t max_values, problem *error) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install_arena);

    json_unwrap(doc->text, doc->length);
    json_size size;
    if (!json_scan(doc->text, doc->length, max_values, &size, error)) {
        return false;
    }
    /* Strings and the scratch copy are disjoint parts of the text, each padded and terminated. */
    size_t needed = size.values * sizeof(cJSON) + doc->length + (size.strings + 2) * ALIGNMENT;
    char *block = doc->small_tree;
    if (needed > sizeof doc->small_tree) {
        block = doc->large_tree = malloc(needed);
        if (block == NULL) {
            return problem_out_of_memory(error);
        }
    }
    arena.next = arena.latest = block;
    arena.end = block + needed;
    arena.overflowed = false;

    /* Only with the terminator in the length does cJSON refuse trailing garbage. */
    const char *end = doc->text;
    doc->root.value = cJSON_ParseWithLengthOpts(doc->text, doc->length + 1, &end, true);
    if (arena.overflowed) {
        return problem_out_of_memory(error);
    }
    return doc->root.value != NULL || json_syntax_error(doc->text, doc->length, end, error);
}

bool document_open(document *doc, char *bytes, size_t length, size_t max_values, problem *error) {
    size_t mark;
    encoding from = detect_encoding(bytes, length, &mark);
    doc->root = (json_node){0};
    doc->text = bytes + mark;
    doc->length = length - mark;
    doc->converted = (buffer){0};
    doc->large_tree = NULL;
    if (from != ENCODING_UTF8) {
        utf16_to_utf8(&doc->converted, doc->text, doc->length, from);
        if (doc->converted.failed) {
            return problem_out_of_memory(error);
        }
        doc->text = doc->converted.data;
        doc->length = doc->converted.length;
    }

    json_likelihood likelihood = json_sniff(doc->text);
    if (likelihood == JSON_NEVER || parse(doc, max_values, error)) {
        return true;
    }
    return likelihood == JSON_IF_VALID && error->code == PROBLEM_INVALID_JSON;
}

void document_close(document *doc) {
    buffer_free(&doc->converted);
    free(doc->large_tree);
}

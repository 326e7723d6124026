#include "formats/json/tree.h"

#include <cJSON.h>
#include <pthread.h>
#include <stdlib.h>

/* cJSON's allocator is global and takes no context, so this state is the thread's. */
static _Thread_local struct {
    char *free; /* the memory not yet handed out */
    char *end;
    char *latest;       /* what was handed out last */
    char *item_memory;  /* where each item of the long list goes */
    const cJSON *array; /* stands for the long list, and is empty */
    json_list list;
    const char *item_end; /* in the text, of the list's latest item */
} tree;

enum { ALIGNMENT = _Alignof(cJSON) };

static void *allocate(size_t size) {
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (size > (size_t)(tree.end - tree.free)) {
        return NULL;
    }
    tree.latest = tree.free;
    tree.free += size;
    return tree.latest;
}

/* Newer versions of cJSON take a scratch copy of each number, and free it at once. */
static void release(void *block) {
    if (block == tree.latest) {
        tree.free = tree.latest;
    }
}

static void install_allocator(void) {
    cJSON_InitHooks(&(cJSON_Hooks){allocate, release});
}

const cJSON *tree_parse(const char *text, size_t length, const json_outline *outline,
                        void **memory) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install_allocator);

    /* A value has at most a name and a string, which are parts of the text, each padded. Only the
     * pages that the tree does need are touched. */
    size_t size = json_values_held(outline) * (sizeof(cJSON) + 2 * ALIGNMENT) + length + ALIGNMENT;
    *memory = malloc(size);
    tree.free = *memory;
    if (tree.free == NULL) {
        return NULL;
    }
    tree.end = tree.free + size;
    tree.array = NULL;
    tree.list = outline->long_list;
    if (tree.list.opening == NULL) {
        return cJSON_ParseWithLength(text, length);
    }

    buffer rest = {0}; /* the text, with the long list emptied */
    buffer_add(&rest, text, (size_t)(tree.list.opening + 1 - text));
    buffer_text(&rest, tree.list.closing);
    const cJSON *root = rest.failed ? NULL : cJSON_ParseWithLength(rest.data, rest.length);
    buffer_free(&rest);
    bool is_the_root = cJSON_GetArraySize(root) == 0;
    tree.array = is_the_root ? root : cJSON_GetArrayItem(root, (int)tree.list.index);
    tree.item_memory = tree.free;
    return root;
}

const cJSON *tree_next(const cJSON *container, const cJSON *previous) {
    if (container != tree.array) {
        return previous == NULL ? container->child : previous->next;
    }
    const char *separator = previous == NULL ? tree.list.opening : strpbrk(tree.item_end, ",]");
    if (separator == tree.list.closing) {
        return NULL;
    }
    tree.free = tree.item_memory;
    size_t length = (size_t)(tree.list.closing - separator);
    const cJSON *item = cJSON_ParseWithLengthOpts(separator + 1, length, &tree.item_end, false);

    /* The scan should rule this out, but a failure must never look like the list's end. */
    static const cJSON invalid = {0};
    return item != NULL ? item : &invalid;
}

size_t tree_count(const cJSON *container) {
    if (container == tree.array) {
        return tree.list.count;
    }
    return (size_t)cJSON_GetArraySize(container);
}

/* Fails the allocation whose number is in FAIL_ALLOCATION, and reports at exit. With LIST_CALLERS,
 * it also prints each allocation's number, and a hash of the calls that led to it. */
#include <errno.h>
#include <execinfo.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* The linker's --wrap chooses these names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);

static atomic_long made;
static atomic_long held;

/* The judge would read a child's list as its program's output, and allocate more for that. */
static pid_t listing_process;

__attribute__((constructor)) static void choose_listing_process(void) {
    if (getenv("LIST_CALLERS") != NULL) {
        listing_process = getpid();
        unsetenv("LIST_CALLERS");
    }
}

static void list_callers(long number) {
    void *callers[32];
    int count = backtrace(callers, sizeof callers / sizeof *callers);
    uintmax_t hash = 0;
    for (int i = 0; i < count; i++) {
        hash = hash * 1000003 + (uintptr_t)callers[i];
    }
    fprintf(stderr, "allocation %ld by %jx\n", number, hash);
}

static bool fails(void) {
    long number = ++made;
    if (getpid() == listing_process) {
        list_callers(number);
    }
    const char *doomed = getenv("FAIL_ALLOCATION");
    if (doomed == NULL || number != strtol(doomed, NULL, 10)) {
        return false;
    }
    errno = ENOMEM;
    return true;
}

static void *counted(void *block) {
    held += block != NULL;
    return block;
}

void *__wrap_malloc(size_t size) {
    return fails() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size) {
    return fails() ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *block, size_t size) {
    if (block == NULL) {
        return __wrap_malloc(size);
    }
    return fails() ? NULL : __real_realloc(block, size);
}

void __wrap_free(void *block) {
    held -= block != NULL;
    __real_free(block);
}

__attribute__((destructor)) static void report(void) {
    fprintf(stderr, "%ld allocations, %ld not freed\n", (long)made, (long)held);
}

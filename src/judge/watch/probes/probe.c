/* The probe for C and C++. weave.c makes the program call teenshark_step wherever a source line
 * starts or resumes. On each new line, the probe compares the program's globals, stack and heap
 * with a copy, and records the bytes that differ. It needs Linux, glibc and x86-64. */
#define _DEFAULT_SOURCE

#include "judge/watch/record.h"

#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#if !defined(__x86_64__) || !defined(__GLIBC__)
#error "The probe needs x86-64 and glibc."
#endif

enum { MAX_STEPS = 5000000 };                /* a program that takes more is taken to be endless */
static const long MAX_COMPARED = 3000000000; /* bytes, after which it runs on unrecorded */

/* Where each part of the program's memory is in the record's. */
enum {
    GLOBALS_AT = 1 << 12,
    STACK_AT = 3 << 20,
    HEAP_AT = 4 << 20,
    MAX_GLOBALS = STACK_AT - GLOBALS_AT,
    MAX_STACK = HEAP_AT - STACK_AT,
    HEAP_BYTES = RECORD_MEMORY_BYTES - HEAP_AT
};

/* Small blocks of one size come one after another from an arena, and are never reused. So the rows
 * of a vector<vector<int>> are evenly spaced, like those of an array. Larger blocks, such as a
 * stream's buffer, are the C library's and aren't watched. */
enum { PAGE_BYTES = 2048, ARENA_PAGES = 128, ARENA_BYTES = ARENA_PAGES * PAGE_BYTES };
enum { MAX_ARENAS = HEAP_BYTES / ARENA_BYTES };

typedef struct {
    size_t block_bytes;
    size_t slot_bytes; /* a power of two, so that no block lies in two pages */
    size_t used_bytes;
    unsigned char live_blocks[ARENA_PAGES];
} arena;

enum { OWN_STACK_BYTES = 32768 };

/* All of the probe's variables, so that it can leave them out of the program's. */
struct {
    _Alignas(16) char own_stack[OWN_STACK_BYTES]; /* teenshark_step knows where these two are */
    char *program_stack;
    record_header *header;
    record_entry *entries;
    int entry_count;
    int line;
    int steps;
    long compared;
    char *copy;
    char *stack_low; /* as it was at the last look */
    char *heap;
    int arena_count;
    arena arenas[MAX_ARENAS];
} probe __asm__("teenshark_probe");

extern char __data_start[], _end[];
extern char *__libc_stack_end;
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void __libc_free(void *block);

static void *map_or_exit(size_t size, int flags, int file) {
    void *bytes = mmap(NULL, size, PROT_READ | PROT_WRITE, flags, file, 0);
    if (bytes == MAP_FAILED) {
        _exit(1);
    }
    return bytes;
}

/* A library may allocate before any constructor runs, so each way into the probe calls this. */
static void start_probe(void) {
    if (probe.header != NULL) {
        return;
    }
    size_t size = sizeof(record_header) + RECORD_MAX_ENTRIES * sizeof(record_entry);
    const char *path = getenv("TEENSHARK_RECORD");
    int file = path != NULL ? open(path, O_RDWR | O_CREAT | O_TRUNC, 0600) : -1;
    if (file < 0 || ftruncate(file, (off_t)size) != 0) {
        _exit(1);
    }
    probe.header = map_or_exit(size, MAP_SHARED, file);
    close(file);
    probe.entries = (record_entry *)(probe.header + 1);
    probe.copy = map_or_exit(RECORD_MEMORY_BYTES, MAP_PRIVATE | MAP_ANONYMOUS, -1);
    probe.heap = map_or_exit(HEAP_BYTES, MAP_PRIVATE | MAP_ANONYMOUS, -1);
    probe.stack_low = __libc_stack_end;
}

static void put_entry(long address, int value) {
    if (probe.entry_count == RECORD_MAX_ENTRIES) {
        probe.header->is_cut = true;
    }
    if (!probe.header->is_cut) {
        probe.entries[probe.entry_count++] = (record_entry){(int32_t)address, value};
    }
}

static void record_wiped(long address, long count) {
    for (long at = address; at < address + count; at++) {
        if (probe.copy[at] != 0) {
            probe.copy[at] = 0;
            put_entry(at, RECORD_WIPED);
        }
    }
}

static void record_bytes(long address, const char *bytes, long count) {
    probe.compared += count;
    if (memcmp(probe.copy + address, bytes, (size_t)count) == 0) {
        return;
    }
    if (count > 16) {
        long half = count / 2;
        record_bytes(address, bytes, half);
        record_bytes(address + half, bytes + half, count - half);
        return;
    }
    for (long i = 0; i < count; i++) {
        if (probe.copy[address + i] != bytes[i]) {
            probe.copy[address + i] = bytes[i];
            put_entry(address + i, bytes[i]);
        }
    }
}

static void record_globals(const char *from, const char *to) {
    const char *limit = __data_start + MAX_GLOBALS;
    if (to > limit) {
        to = limit;
    }
    if (from < to) {
        record_bytes(GLOBALS_AT + (from - __data_start), from, to - from);
    }
}

/* Frames that have returned are wiped, so that a new one doesn't start with an old board in it. */
static void record_stack(char *low) {
    enum { STEP_FRAME_BYTES = 16 }; /* the line and return address of teenshark_step */
    char *top = __libc_stack_end;
    long dead_bytes = low - probe.stack_low;
    if (dead_bytes > STEP_FRAME_BYTES) {
        memset(probe.stack_low, 0, (size_t)(dead_bytes - STEP_FRAME_BYTES));
    }
    record_wiped(HEAP_AT - (top - probe.stack_low), dead_bytes);
    probe.stack_low = low;
    record_bytes(HEAP_AT - (top - low), low, top - low);
}

static void record_heap(void) {
    for (int index = 0; index < probe.arena_count; index++) {
        const arena *blocks = &probe.arenas[index];
        for (size_t start = 0; start < blocks->used_bytes; start += PAGE_BYTES) {
            if (blocks->live_blocks[start / PAGE_BYTES] > 0) {
                long offset = (long)index * ARENA_BYTES + (long)start;
                record_bytes(HEAP_AT + offset, probe.heap + offset, PAGE_BYTES);
            }
        }
    }
}

static void record_changes(char *stack_low) {
    bool is_in_reach = stack_low <= __libc_stack_end && __libc_stack_end - stack_low <= MAX_STACK;
    if (!is_in_reach || probe.compared > MAX_COMPARED) {
        probe.header->is_cut = true;
        return;
    }
    record_globals(__data_start, (char *)&probe);
    record_globals((char *)(&probe + 1), _end);
    record_stack(stack_low);
    record_heap();
    if (probe.entry_count > 0 && probe.entries[probe.entry_count - 1].address != RECORD_LINE) {
        put_entry(RECORD_LINE, probe.line);
    }
}

void teenshark_look(int line, char *stack_low) {
    start_probe();
    if (++probe.steps > MAX_STEPS) {
        probe.header->is_cut = true;
        probe.header->was_stopped = true;
        _exit(1);
    }
    if (line != probe.line && !probe.header->is_cut) {
        record_changes(stack_low);
    }
    probe.line = line;
}

/* The program pushes a line and calls this, between any two of its instructions. It keeps every
 * register, and runs teenshark_look on the probe's own stack. */
__asm__(".pushsection .text\n"
        ".set teenshark_program_stack, teenshark_probe + 32768\n"
        ".globl teenshark_step\n"
        "teenshark_step:\n"
        "    mov %rsp, teenshark_program_stack(%rip)\n"
        "    lea teenshark_program_stack(%rip), %rsp\n"
        "    pushfq\n"
        "    .irp name, rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11\n"
        "        push %\\name\n"
        "    .endr\n"
        "    sub $256, %rsp\n"
        "    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"
        "        movaps %xmm\\n, 16 * \\n(%rsp)\n"
        "    .endr\n"
        "    mov teenshark_program_stack(%rip), %rsi\n"
        "    mov 8(%rsi), %edi\n"
        "    add $16, %rsi\n"
        "    call teenshark_look\n"
        "    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"
        "        movaps 16 * \\n(%rsp), %xmm\\n\n"
        "    .endr\n"
        "    add $256, %rsp\n"
        "    .irp name, r11, r10, r9, r8, rdi, rsi, rdx, rcx, rax\n"
        "        pop %\\name\n"
        "    .endr\n"
        "    popfq\n"
        "    mov teenshark_program_stack(%rip), %rsp\n"
        "    ret $8\n"
        ".popsection\n");

/* Null if the block is too large to watch, or there is no room for it. */
static arena *arena_for(size_t size) {
    if (size > PAGE_BYTES || probe.header->is_cut) {
        return NULL;
    }
    int index = 0;
    while (index < probe.arena_count && probe.arenas[index].block_bytes != size) {
        index++;
    }
    if (index == MAX_ARENAS || probe.arenas[index].used_bytes == ARENA_BYTES) {
        probe.header->is_cut = true;
        return NULL;
    }
    arena *blocks = &probe.arenas[index];
    if (index == probe.arena_count) {
        probe.arena_count++;
        blocks->block_bytes = size;
        blocks->slot_bytes = 16;
        while (blocks->slot_bytes < size) {
            blocks->slot_bytes *= 2;
        }
    }
    return blocks;
}

/* Null if the block is the C library's. */
static arena *arena_of(const char *block) {
    bool is_ours = probe.heap != NULL && block >= probe.heap && block < probe.heap + HEAP_BYTES;
    return is_ours ? &probe.arenas[(block - probe.heap) / ARENA_BYTES] : NULL;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc has its own names */

void *malloc(size_t size) {
    start_probe();
    arena *blocks = arena_for(size);
    if (blocks == NULL) {
        return __libc_malloc(size);
    }
    char *block = probe.heap + (blocks - probe.arenas) * ARENA_BYTES + blocks->used_bytes;
    blocks->live_blocks[blocks->used_bytes / PAGE_BYTES]++;
    blocks->used_bytes += blocks->slot_bytes;
    return block;
}

/* Wipes the block, and records that now, since its page may never be compared again. */
void free(void *block) {
    arena *blocks = arena_of(block);
    if (blocks == NULL) {
        __libc_free(block);
        return;
    }
    long offset = (char *)block - probe.heap;
    memset(block, 0, blocks->block_bytes);
    record_wiped(HEAP_AT + offset, (long)blocks->block_bytes);
    blocks->live_blocks[offset % ARENA_BYTES / PAGE_BYTES]--;
}

void *calloc(size_t count, size_t size) {
    if (count > PAGE_BYTES || size > PAGE_BYTES) {
        return __libc_calloc(count, size);
    }
    void *block = malloc(count * size);
    return block != NULL ? memset(block, 0, count * size) : NULL;
}

void *realloc(void *block, size_t size) {
    if (block == NULL) {
        return malloc(size);
    }
    const arena *blocks = arena_of(block);
    if (blocks == NULL) {
        return __libc_realloc(block, size);
    }
    void *moved = malloc(size);
    if (moved != NULL) {
        memcpy(moved, block, size < blocks->block_bytes ? size : blocks->block_bytes);
        free(block);
    }
    return moved;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

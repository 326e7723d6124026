/* The file in which a probe records a run. It knows nothing of boards: it lists the bytes that each
 * source line changed, in a memory that starts as zeros. Probe.java writes the same format.
 *
 * The variable TEENSHARK_RECORD names the file. A probe maps it at its full size, so that the
 * record survives a crash. */
#ifndef TEENSHARK_JUDGE_WATCH_RECORD_H
#define TEENSHARK_JUDGE_WATCH_RECORD_H

#include <stdint.h>

enum { RECORD_MEMORY_BYTES = 36 << 20, RECORD_MAX_ENTRIES = 1 << 19 };

/* Any other address is that of a byte, and the value is what the byte became. */
enum {
    RECORD_END = 0,
    RECORD_LINE = -1 /* the value is the source line that made the changes before this entry */
};

/* The value for a byte that became 0 because it was freed. */
enum { RECORD_WIPED = 256 };

typedef struct {
    int32_t address;
    int32_t value;
} record_entry;

/* The entries follow this, all in the machine's byte order. */
typedef struct {
    int32_t is_cut;      /* the probe reached a limit, and the program ran on unrecorded */
    int32_t was_stopped; /* the probe took the program to be endless, and ended it */
} record_header;

#endif

/* The suite and the statement, laid out for another judge. */
#ifndef TEENSHARK_JUDGE_EXPORT_PACK_H
#define TEENSHARK_JUDGE_EXPORT_PACK_H

#include "judge/export/folder.h"

/* Far more seeds than anyone can try, unlike the 32 bits of /generate's. */
#define MAX_SEED (SIZE_MAX > UINT32_MAX ? (size_t)999999999999999 : SIZE_MAX - 1)
#define NO_SEED SIZE_MAX
enum { MAX_PRIVATE_TESTS = 9999 };

typedef struct {
    out_folder folder;
    size_t seed; /* NO_SEED to have one chosen and printed */
    size_t private_tests;
} pack;

typedef struct pack_format pack_format;

/* Null if there is none. */
const pack_format *pack_format_named(const char *name);

/* Says what was written, or why nothing was. Returns the exit status. */
int write_pack(pack *out, const pack_format *format);

#endif

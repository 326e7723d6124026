/* A pack's receipt has a checksum of each private test's files. By it a later export knows which
 * of them are as it left them, and may be deleted when the pack shrinks. */
#ifndef TEENSHARK_JUDGE_EXPORT_RECEIPT_H
#define TEENSHARK_JUDGE_EXPORT_RECEIPT_H

#include "base/buffer.h"

#define RECEIPT_NAME "teenshark-export.txt"

/* Adds a line for a file, whose name is its path within the pack. */
void receipt_add(buffer *receipt, const char *name, const buffer *content);

/* Leaves `receipt` empty if the folder has none. */
void receipt_read(buffer *receipt, const char *folder);

/* Whether the receipt lists a file with the content that it has now. The search starts at
 * `*position` and moves it on, so ask in the order in which the files were added. */
bool receipt_vouches_for(const buffer *receipt, size_t *position, const char *folder,
                         const char *name);

#endif

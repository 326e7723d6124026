#include "judge/export/receipt.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>

static const char HEADING[] = "# Lets `teenshark export --force` replace these files safely.\n";

enum { MAX_FILE_BYTES = 4 << 20 };

/* FNV-1a. */
static uint64_t checksum_of(const buffer *content) {
    uint64_t sum = UINT64_C(14695981039346656037);
    for (size_t i = 0; i < content->length; i++) {
        sum = (sum ^ (unsigned char)content->data[i]) * UINT64_C(1099511628211);
    }
    return sum;
}

static void write_entry(buffer *out, const char *name, const buffer *content) {
    buffer_format(out, "%016" PRIx64 " %s\n", checksum_of(content), name);
}

void receipt_add(buffer *receipt, const char *name, const buffer *content) {
    if (receipt->length == 0) {
        buffer_text(receipt, HEADING);
    }
    write_entry(receipt, name, content);
}

/* Reads nothing from a link, a device or a large file, since export makes none. */
static void read_pack_file(buffer *out, const char *folder, const char *name) {
    buffer path = {0};
    buffer_format(&path, "%s/%s", folder, name);
    struct stat status;
    bool is_plain = !path.failed && lstat(path.data, &status) == 0 && S_ISREG(status.st_mode);
    FILE *file = is_plain && status.st_size <= MAX_FILE_BYTES ? fopen(path.data, "rb") : NULL;
    if (file != NULL) {
        char piece[4096];
        for (size_t length; (length = fread(piece, 1, sizeof piece, file)) > 0;) {
            buffer_add(out, piece, length);
        }
        fclose(file);
    }
    buffer_free(&path);
}

void receipt_read(buffer *receipt, const char *folder) {
    read_pack_file(receipt, folder, RECEIPT_NAME);
    bool is_receipt = receipt->length > 0 && strncmp(receipt->data, HEADING, strlen(HEADING)) == 0;
    if (!is_receipt) {
        buffer_free(receipt);
    }
}

bool receipt_vouches_for(const buffer *receipt, size_t *position, const char *folder,
                         const char *name) {
    buffer content = {0};
    buffer entry = {0};
    read_pack_file(&content, folder, name);
    write_entry(&entry, name, &content);
    const char *found = NULL;
    if (receipt->length > 0 && !entry.failed) {
        found = strstr(receipt->data + *position, entry.data);
    }
    if (found != NULL) {
        *position = (size_t)(found - receipt->data);
    }
    buffer_free(&content);
    buffer_free(&entry);
    return found != NULL;
}

#include "base/system_error.h"

#include <errno.h>

static const struct {
    int number;
    sentence words;
} CAUSES[] = {
    {ENOENT, SAY_SYSTEM_NO_FILE},      {EACCES, SAY_SYSTEM_NO_PERMISSION},
    {EISDIR, SAY_SYSTEM_IS_FOLDER},    {ENOTDIR, SAY_SYSTEM_NOT_FOLDER},
    {ENOEXEC, SAY_SYSTEM_NOT_PROGRAM}, {ENOSPC, SAY_SYSTEM_DISK_FULL},
    {EADDRINUSE, SAY_SYSTEM_IN_USE},   {ECONNREFUSED, SAY_SYSTEM_REFUSED},
};

fact system_cause(int number) {
    for (size_t i = 0; i < COUNT_OF(CAUSES); i++) {
        if (CAUSES[i].number == number) {
            return PHRASE("cause", CAUSES[i].words);
        }
    }
    return TEXT("cause", strerror(number));
}

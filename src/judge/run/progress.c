#include "judge/run/progress.h"

#include "base/print.h"

#include <unistd.h>

enum { PROGRESS_WIDTH = 50 };

void show_progress(sentence words, const fact *facts) {
    if (isatty(STDERR_FILENO)) {
        buffer line = {0};
        say(&line, user_language(), words, facts);
        fprintf(stderr, "\r%-*s", PROGRESS_WIDTH, line.failed ? "" : line.data);
        buffer_free(&line);
    }
}

void wipe_progress(void) {
    if (isatty(STDERR_FILENO)) {
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
    }
}

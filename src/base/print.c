#include "base/print.h"

#include "base/system_error.h"

#include <errno.h>

static int output_error; /* the errno value of the first failure */

void print_buffer(buffer *text) {
    if (text->failed) {
        output_error = ENOMEM;
        return;
    }
    /* For an answer of a few bytes, this is several times as fast as fwrite(). */
    for (size_t i = 0; i < text->length; i++) {
        putchar_unlocked(text->data[i]);
    }
    text->length = 0;
}

void print_line_to(FILE *out, sentence words, const fact *facts) {
    buffer line = {0};
    say(&line, user_language(), words, facts);
    if (line.failed) {
        output_error = ENOMEM;
    } else {
        fprintf(out, "%s\n", line.data);
    }
    buffer_free(&line);
}

void print_line(sentence words, const fact *facts) {
    print_line_to(stdout, words, facts);
}

void complain(sentence words, const fact *facts) {
    fflush(stdout);
    buffer line = {0};
    say(&line, user_language(), words, facts);
    fprintf(stderr, "teenshark: %s\n", line.failed ? strerror(ENOMEM) : line.data);
    buffer_free(&line);
}

bool output_has_failed(void) {
    if (output_error == 0 && ferror(stdout)) {
        output_error = errno != 0 ? errno : EIO;
    }
    return output_error != 0;
}

int finish_output(int status) {
    fflush(stdout);
    if (!output_has_failed()) {
        return status;
    }
    complain(SAY_OUTPUT_LOST, FACTS(system_cause(output_error)));
    return status == EXIT_OK ? EXIT_FAILED : status;
}

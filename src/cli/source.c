#include "cli/source.h"

#include "base/print.h"
#include "base/system_error.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { PIECE = 64 << 10, LONGEST_MARK = 3 };

static bool fail_to_read(problem *error) {
    return problem_set(error, PROBLEM_INVALID_REQUEST, SAY_UNREADABLE, FACTS(system_cause(errno)));
}

bool source_open(source *in, const char *path, problem *error) {
    *in = (source){.name = "stdin", .descriptor = STDIN_FILENO};
    if (strcmp(path, "-") != 0) {
        *in = (source){.name = path, .descriptor = open(path, O_RDONLY)};
    }
    if (in->descriptor < 0) {
        return fail_to_read(error);
    }
    return true;
}

/* A piece must hold a whole byte-order mark, and whole units of UTF-16. */
static bool can_decode(const source *in, size_t length) {
    if (!in->started) {
        return false;
    }
    return in->from == ENCODING_UTF8 || length % 2 == 0;
}

bool source_read(source *in, problem *error) {
    fflush(stdout); /* someone may be waiting for an answer before they send more */
    char piece[PIECE];
    size_t length = 0;
    size_t mark = 0;
    do {
        ssize_t got = read(in->descriptor, piece + length, PIECE - length);
        if (got < 0) {
            return fail_to_read(error);
        }
        length += (size_t)got;
        in->ended = got == 0;
        if (!in->started && (length >= LONGEST_MARK || in->ended)) {
            in->from = read_byte_order_mark(piece, length, &mark);
            in->started = true;
        }
    } while (!in->ended && !can_decode(in, length));

    if (in->from == ENCODING_UTF8) {
        buffer_add(&in->text, piece + mark, length - mark);
    } else {
        append_decoded(&in->text, piece + mark, length - mark, in->from);
    }
    if (in->text.failed) {
        return problem_out_of_memory(error);
    }
    return true;
}

void source_close(source *in) {
    if (in->descriptor > STDIN_FILENO) {
        close(in->descriptor);
    }
    buffer_free(&in->text);
}

void complain_of_source(const source *in, const problem *error) {
    char place[sizeof error->pointer + 64] = "";
    if (error->pointer[0] != '\0') {
        append_text(place, sizeof place, ":%s", error->pointer);
    }
    if (error->place.line != 0) {
        append_text(place, sizeof place, ":%zu:%zu", error->place.line, error->place.column);
    }
    buffer detail = {0};
    say(&detail, user_language(), error->words, error->facts);
    bool is_about_content = error->code != PROBLEM_INVALID_REQUEST;
    complain(is_about_content ? SAY_BAD_INPUT : SAY_BAD_FILE,
             FACTS(TEXT("file", in->name), TEXT("place", place),
                   TEXT("detail", detail.failed ? strerror(ENOMEM) : detail.data),
                   TEXT("code", problem_name(error->code))));
    buffer_free(&detail);
}

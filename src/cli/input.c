#include "cli/input.h"

#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "text/text.h"
#include "json/scan.h"
#ifdef TEENSHARK_READS_JSON
#include "api/request.h"
#endif

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

/* Text is read a chunk at a time. Only a JSON document or a single line is ever held whole. */
enum { CHUNK = 64 << 10, MOST_HELD = 4 << 20 };

typedef struct {
    int descriptor;
    bool started;
    bool ended;
    encoding from;
    buffer text; /* read but not yet used, as UTF-8 */
    position_handler *handle;
    void *context;
} source;

static bool fill(source *in, problem *error) {
    fflush(stdout); /* someone may be waiting for an answer before they send more */
    char chunk[CHUNK];
    size_t length = 0;
    do {
        ssize_t got = read(in->descriptor, chunk + length, sizeof chunk - length);
        if (got < 0) {
            return problem_format(error, PROBLEM_INVALID_REQUEST, "%s", strerror(errno));
        }
        length += (size_t)got;
        in->ended = got == 0;
        if (!in->started && (length >= 4 || in->ended)) {
            size_t mark;
            in->from = detect_encoding(chunk, length, &mark);
            in->started = true;
            length -= mark;
            memmove(chunk, chunk + mark, length);
        }
    } while (!in->ended && (!in->started || (in->from != ENCODING_UTF8 && length % 2 != 0)));

    if (in->from == ENCODING_UTF8) {
        buffer_add(&in->text, chunk, length);
    } else {
        utf16_to_utf8(&in->text, chunk, length, in->from);
    }
    return !in->text.failed || problem_out_of_memory(error);
}

static bool take_text_board(void *context, const text_board *text, problem *error) {
    const source *in = context;
    teenshark_position board;
    if (!text_board_check(text, &board, error)) {
        return false;
    }
    in->handle(in->context, &board);
    return true;
}

/* A carriage return at the very end may be the first half of a line ending. */
static size_t length_of_whole_lines(const buffer *text) {
    size_t length = text->length - (text->length > 0 && text->data[text->length - 1] == '\r');
    while (length > 0 && text->data[length - 1] != '\n' && text->data[length - 1] != '\r') {
        length--;
    }
    return length;
}

static bool stream_text(source *in, problem *error) {
    text_reader reader = {.sink = {take_text_board, NULL, in}};
    while (!in->ended) {
        size_t whole = length_of_whole_lines(&in->text);
        if (!text_feed(&reader, in->text.data, whole, error)) {
            return false;
        }
        in->text.length -= whole;
        memmove(in->text.data, in->text.data + whole, in->text.length);
        if (in->text.length > MOST_HELD) {
            return problem_format(error, PROBLEM_BODY_TOO_LARGE, "line %zu is longer than 4 MiB",
                                  reader.line + 1);
        }
        if (!fill(in, error)) {
            return false;
        }
    }
    return text_feed(&reader, in->text.data, in->text.length, error) && text_finish(&reader, error);
}

#ifdef TEENSHARK_READS_JSON
static bool take_position(void *context, const teenshark_position *position, problem *error) {
    (void)error;
    const source *in = context;
    if (position != NULL) {
        in->handle(in->context, position);
    }
    return position != NULL;
}

/* Takes what /solve or /solve/batch would. */
static bool read_document(source *in, problem *error) {
    document doc;
    includes ignored = {0};
    teenshark_position position;
    bool read = document_open(&doc, in->text.data, in->text.length, SIZE_MAX, error);
    if (read && json_type_of(&doc.root) == JSON_OBJECT && !json_has(&doc.root, "boards")) {
        read = read_solve(&doc, &position, &ignored, error) && take_position(in, &position, error);
    } else if (read) {
        read = read_batch(&doc, &ignored, take_position, in, error);
    }
    document_close(&doc);
    return read;
}
#else
static bool read_document(source *in, problem *error) {
    if (json_sniff(in->text.data) != JSON_ALWAYS) {
        return stream_text(in, error);
    }
    return problem_format(error, PROBLEM_INVALID_TEXT,
                          "this teenshark was built without cJSON; give the board as text");
}
#endif

static bool may_be_json(const buffer *text) {
    return text->data == NULL || json_sniff(text->data) != JSON_NEVER ||
           strspn(text->data, " \t\r\n") == text->length;
}

static bool read_source(source *in, problem *error) {
    do {
        if (!fill(in, error)) {
            return false;
        }
    } while (!in->ended && in->text.length <= MOST_HELD && may_be_json(&in->text));

    if (in->ended && may_be_json(&in->text)) {
        return read_document(in, error);
    }
    if (json_sniff(in->text.data) == JSON_ALWAYS) {
        return problem_format(
            error, PROBLEM_BODY_TOO_LARGE,
            "JSON is limited to 4 MiB; as text, there may be any number of boards");
    }
    return stream_text(in, error);
}

static void report(const char *name, const problem *error) {
    if (error->code == PROBLEM_INVALID_REQUEST) { /* the file, not its content */
        complain_format("can't read %s: %s", name, error->detail);
        return;
    }
    char place[sizeof error->pointer + 64] = "";
    if (error->pointer[0] != '\0') {
        append_text(place, sizeof place, ":%s", error->pointer);
    }
    if (error->place.line != 0) {
        append_text(place, sizeof place, ":%zu:%zu", error->place.line, error->place.column);
    }
    buffer detail = {0};
    buffer_text(&detail, error->detail);
    say(&detail, user_language(), error->words, error->facts);
    complain_format("%s%s: %s (%s)", name, place, detail.data, problem_name(error->code));
    buffer_free(&detail);
}

static bool read_path(const char *path, position_handler *handle, void *context) {
    bool standard = strcmp(path, "-") == 0;
    source in = {standard ? STDIN_FILENO : open(path, O_RDONLY), .handle = handle,
                 .context = context};
    problem error;
    bool read = in.descriptor >= 0
                    ? read_source(&in, &error)
                    : problem_format(&error, PROBLEM_INVALID_REQUEST, "%s", strerror(errno));
    if (!read) {
        report(standard ? "stdin" : path, &error);
    }
    if (!standard && in.descriptor >= 0) {
        close(in.descriptor);
    }
    buffer_free(&in.text);
    return read;
}

int read_positions(int count, char **paths, position_handler *handle, void *context) {
    bool read = count > 0 || read_path("-", handle, context);
    for (int i = 0; i < count && read; i++) {
        read = read_path(paths[i], handle, context);
    }
    return read ? EXIT_OK : EXIT_USAGE;
}

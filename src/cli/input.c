#include "cli/input.h"

#include "base/print.h"
#include "cli/commands.h"
#include "cli/source.h"
#include "formats/json/sniff.h"
#include "formats/text/text.h"
#ifdef TEENSHARK_READS_JSON
#include "service/api/request.h"
#endif

/* Text streams. Only a JSON document or a single line is ever held whole, up to this size. */
enum { MOST_HELD_MIB = 4, MOST_HELD = MOST_HELD_MIB << 20 };

typedef struct {
    position_handler *handle;
    void *context;
} receiver;

static bool take_text_board(void *context, const text_board *text, problem *error) {
    const receiver *out = context;
    teenshark_position board;
    if (!text_board_check(text, &board, error)) {
        return false;
    }
    out->handle(out->context, &board);
    return true;
}

/* A carriage return at the very end may be the first half of a line ending. */
static size_t length_of_ended_lines(const buffer *text) {
    size_t length = text->length;
    if (length > 0 && text->data[length - 1] == '\r') {
        length--;
    }
    while (length > 0 && text->data[length - 1] != '\n' && text->data[length - 1] != '\r') {
        length--;
    }
    return length;
}

static bool stream_text(source *in, receiver *out, problem *error) {
    text_reader reader = {.sink = {take_text_board, NULL, out}};
    while (!in->ended) {
        size_t whole = length_of_ended_lines(&in->text);
        if (!text_feed(&reader, in->text.data, whole, error)) {
            return false;
        }
        if (output_has_failed()) {
            return true;
        }
        in->text.length -= whole;
        memmove(in->text.data, in->text.data + whole, in->text.length);
        if (in->text.length > MOST_HELD) {
            return problem_set(
                error, PROBLEM_BODY_TOO_LARGE, SAY_LINE_TOO_LONG,
                FACTS(NUMBER("line", reader.line + 1), NUMBER("max", MOST_HELD_MIB)));
        }
        if (!source_read(in, error)) {
            return false;
        }
    }
    if (!text_feed(&reader, in->text.data, in->text.length, error)) {
        return false;
    }
    return text_finish(&reader, error);
}

#ifdef TEENSHARK_READS_JSON
static bool take_position(void *context, const teenshark_position *position, problem *error) {
    (void)error;
    const receiver *out = context;
    if (position == NULL) {
        return false;
    }
    out->handle(out->context, position);
    return true;
}

/* Takes what /solve or /solve/batch would. */
static bool take_request(const document *doc, receiver *out, problem *error) {
    includes ignored = {0};
    bool is_object = json_type_of(&doc->root) == JSON_OBJECT;
    if (!is_object || json_has(&doc->root, "boards")) {
        return read_batch(doc, &ignored, take_position, out, error);
    }
    teenshark_position position;
    if (!read_solve(doc, &position, &ignored, error)) {
        return false;
    }
    return take_position(out, &position, error);
}

static bool read_document(source *in, receiver *out, problem *error) {
    document doc;
    bool read = document_open(&doc, in->text.data, in->text.length, SIZE_MAX, error);
    if (read) {
        read = take_request(&doc, out, error);
    }
    document_close(&doc);
    return read;
}
#else
static bool read_document(source *in, receiver *out, problem *error) {
    if (starts_as_object(in->text.data)) {
        return problem_set(error, PROBLEM_INVALID_TEXT, SAY_BUILT_WITHOUT_JSON, NULL);
    }
    return stream_text(in, out, error);
}
#endif

static bool may_be_json(const buffer *text) {
    bool is_blank = strspn(text->data, " \t\r\n") == text->length;
    return is_blank || starts_as_object(text->data) || starts_as_array(text->data);
}

static bool read_positions_in(source *in, receiver *out, problem *error) {
    do {
        if (!source_read(in, error)) {
            return false;
        }
    } while (!in->ended && in->text.length <= MOST_HELD && may_be_json(&in->text));

    if (in->ended && may_be_json(&in->text)) {
        return read_document(in, out, error);
    }
    const char *text = in->text.data;
    bool is_json_array = starts_as_array(text) && !starts_as_label_or_row(text);
    if (starts_as_object(text) || is_json_array) {
        return problem_set(error, PROBLEM_BODY_TOO_LARGE, SAY_JSON_FILE_TOO_LARGE,
                           FACTS(NUMBER("max", MOST_HELD_MIB)));
    }
    return stream_text(in, out, error);
}

static bool read_path(const char *path, receiver *out) {
    source in;
    problem error;
    bool read = source_open(&in, path, &error) && read_positions_in(&in, out, &error);
    if (!read) {
        complain_of_source(&in, &error);
    }
    source_close(&in);
    return read;
}

int read_positions(int count, char **paths, position_handler *handle, void *context) {
    receiver out = {handle, context};
    if (count == 0) {
        return read_path("-", &out) ? EXIT_OK : EXIT_USAGE;
    }
    for (int i = 0; i < count && !output_has_failed(); i++) {
        if (!read_path(paths[i], &out)) {
            return EXIT_USAGE;
        }
    }
    return EXIT_OK;
}

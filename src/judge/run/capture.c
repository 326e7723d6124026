#include "judge/run/capture.h"

static size_t lesser(size_t one, size_t other) {
    return one < other ? one : other;
}

void capture_add(capture *stream, const char *bytes, size_t length) {
    stream->total += length;
    buffer_add(&stream->head, bytes, lesser(length, stream->head_limit - stream->head.length));

    buffer *end = &stream->end;
    size_t added = lesser(length, CAPTURE_END_BYTES);
    size_t room = CAPTURE_END_BYTES - added;
    if (end->length > room) {
        memmove(end->data, end->data + end->length - room, room);
        end->length = room;
    }
    buffer_add(end, bytes + length - added, added);
}

void capture_shorten(capture *stream, size_t head_limit) {
    stream->head_limit = head_limit;
    if (stream->head.length > head_limit) {
        buffer shorter = {0};
        buffer_add(&shorter, stream->head.data, head_limit);
        buffer_free(&stream->head);
        stream->head = shorter;
    }
}

bool capture_has_failed(const capture *stream) {
    return stream->head.failed || stream->end.failed;
}

void capture_free(capture *stream) {
    buffer_free(&stream->head);
    buffer_free(&stream->end);
}

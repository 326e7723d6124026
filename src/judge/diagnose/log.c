/* One pass over the text gathers items: those of the line, and those within each open bracket.
 * When a bracket closes, its items are either a row, or become one item of what surrounds it.
 *
 *     7↓ 2← . S          [[7, 5], [], 0, [9, 2]]          row 1: Fish{n=7, d=5} null ...
 */
#include "judge/diagnose/log.h"

#include "base/unicode.h"
#include "judge/diagnose/rows.h"

#include <stdlib.h>

enum { MAX_DEPTH = 8, ESCAPE = 0x1B };

typedef struct {
    int count; /* MAX_ITEMS means too many */
    log_item items[MAX_ITEMS];
    unsigned gap;    /* since the last item */
    int heading;     /* how many items stand before the first `:` or `=` */
    int names;       /* words before a `:` or `=`, which are not kept as items */
    bool has_equals; /* as Java's objects have */
    bool has_rows;   /* within brackets of its own */
} level;

typedef struct {
    const char *at;
    const char *end;
    log_row place;     /* of any row on this line */
    size_t line_start; /* the length of `rows` then */
    bool has_number;   /* on this line */
    int depth;
    level levels[MAX_DEPTH];
    buffer rows;
} log_reader;

static level *innermost(log_reader *in) {
    return &in->levels[in->depth];
}

static log_item *last_item(level *list) {
    return list->count > 0 && list->count < MAX_ITEMS ? &list->items[list->count - 1] : NULL;
}

static void add_item(level *list, log_item item) {
    item.gap = list->gap;
    list->gap = 0;
    if (list->count < MAX_ITEMS) {
        list->items[list->count++] = item;
    }
}

static void add_field(level *list, item_kind kind, int value) {
    add_item(list, (log_item){kind, .field_count = 1, .fields = {(int8_t)value}});
}

static void clear(level *list) {
    list->count = list->heading = list->names = 0;
    list->gap = 0;
    list->has_equals = list->has_rows = false;
}

static bool yields_rows(log_reader *in, const level *list) {
    bool is_one_record = list->names > 2 && list->count < 2 * TEENSHARK_SIDE; /* x=1, y=2, ... */
    if (list->has_rows || list->count == MAX_ITEMS || is_one_record) {
        return list->has_rows;
    }
    const log_item *items = list->items;
    bool is_spaced_off = list->heading < list->count && items[list->heading].gap != 0;
    bool is_heading = list->heading > 0 && is_spaced_off &&
                      list->count < TEENSHARK_CELLS; /* and not the colon of 7:5 */
    return (is_heading &&
            add_rows(&in->rows, items + list->heading, list->count - list->heading, in->place)) ||
           add_rows(&in->rows, items, list->count, in->place);
}

static void open_bracket(log_reader *in) {
    if (in->depth + 1 < MAX_DEPTH) {
        clear(&in->levels[++in->depth]);
    }
}

static void close_bracket(log_reader *in) {
    if (in->depth == 0) { /* it was opened on an earlier line */
        return;
    }
    const level *inside = &in->levels[in->depth--];
    level *outside = innermost(in);
    if (yields_rows(in, inside)) {
        outside->has_rows = true;
        return;
    }
    log_item whole = {ITEM_BRACKETS, .field_count = 0};
    for (int i = 0; i < inside->count; i++) {
        add_fields(&whole, &inside->items[i]);
    }
    const log_item *before = last_item(outside);
    if (inside->has_equals && before != NULL && before->kind == ITEM_CLASS_NAME) {
        outside->gap = 0; /* Fish [n=7, d=5] is one cell */
    }
    add_item(outside, whole);
    outside->gap = AFTER_SPACE;
}

static void end_line(log_reader *in) {
    while (in->depth > 0) {
        close_bracket(in);
    }
    yields_rows(in, &in->levels[0]);
    clear(&in->levels[0]);
    if (in->rows.length - in->line_start == 2 * sizeof(log_row)) {
        in->rows.length -= sizeof(log_row); /* of two grids side by side, keep the left */
    }
    in->line_start = in->rows.length;
    in->place.line++;
    in->place.follows_numbers = in->has_number;
    in->has_number = false;
}

static void end_name(level *list, char sign) {
    const log_item *name = last_item(list);
    if (name != NULL && (name->kind == ITEM_WORD || name->kind == ITEM_CLASS_NAME)) {
        list->gap = name->gap;
        list->count--;
        list->names++;
    }
    list->heading = list->heading > 0 ? list->heading : list->count;
    list->has_equals |= sign == '=';
}

static void read_bar(level *list) {
    if (list->gap == (AFTER_SPACE | AFTER_COMMA)) { /* `|  |` is an empty cell */
        add_field(list, ITEM_WORD, LOG_NO_NUMBER);
    }
    list->gap = AFTER_SPACE | AFTER_COMMA;
}

static bool next_is(const log_reader *in, const char *characters) {
    return in->at < in->end && *in->at != '\0' && strchr(characters, *in->at) != NULL;
}

static void skip_all(log_reader *in, const char *characters) {
    while (next_is(in, characters)) {
        in->at++;
    }
}

static bool at_digit(const log_reader *in) {
    return in->at < in->end && is_digit(*in->at);
}

static void read_number(log_reader *in, int sign) {
    int value = 0;
    in->has_number = true;
    for (; at_digit(in); in->at++) {
        value = value > INT8_MAX ? value : value * 10 + (*in->at - '0');
    }
    if (next_is(in, ".")) { /* NumPy's 7. and 7.0 */
        in->at++;
        skip_all(in, "0");
    }
    add_field(innermost(in), ITEM_NUMBER, value > INT8_MAX ? LOG_NO_NUMBER : sign * value);
}

static int direction_of_arrow(uint32_t character) {
    static const uint32_t arrows[][TEENSHARK_DIRECTIONS] = {U"↑↖←↙↓↘→↗", U"⬆⬉⬅⬋⬇⬊➡⬈"};
    for (int i = 0; i < TEENSHARK_DIRECTIONS; i++) {
        if (character == arrows[0][i] || character == arrows[1][i]) {
            return i + 1;
        }
    }
    return 0;
}

/* Whatever means nothing else is part of a word. */
static void read_letter(level *list, uint32_t character) {
    const log_item *before = last_item(list);
    bool continues_word = list->gap == 0 && before != NULL &&
                          (before->kind == ITEM_WORD || before->kind == ITEM_CLASS_NAME);
    if (!continues_word) {
        bool is_capital = character >= 'A' && character <= 'Z';
        add_field(list, is_capital ? ITEM_CLASS_NAME : ITEM_WORD, LOG_NO_NUMBER);
    }
}

/* Returns false if the character is no punctuation. */
static bool read_punctuation(log_reader *in, uint32_t character) {
    level *list = innermost(in);
    switch (character) {
    case '\r':
        if (!next_is(in, "\r\n")) {
            end_line(in);
        }
        return true;
    case '\n':
        end_line(in);
        return true;
    case ' ':
    case '\t':
    case U'\u00A0':
        list->gap |= AFTER_SPACE;
        return true;
    case ',':
    case ';':
        list->gap |= AFTER_COMMA;
        return true;
    case '|':
    case U'│':
        read_bar(list);
        return true;
    case '(':
    case '[':
    case '{':
        open_bracket(in);
        return true;
    case ')':
    case ']':
    case '}':
        close_bracket(in);
        return true;
    case ':':
    case '=':
        end_name(list, (char)character);
        return true;
    case ESCAPE: /* a colour */
        skip_all(in, "[0123456789;");
        skip_all(in, "m");
        return true;
    case '\'':
    case '"':
        return !next_is(in, "'\""); /* an empty string is a word */
    case '/':
    case U'\uFE0F': /* asks for an arrow as an emoji */
    case U'\uFEFF':
        return true;
    default:
        return false;
    }
}

static void read_next(log_reader *in) {
    if (at_digit(in)) {
        read_number(in, 1);
        return;
    }
    uint32_t character = utf8_next(&in->at, in->end);
    if (read_punctuation(in, character)) {
        return;
    }
    int direction = character < 0x80 ? 0 : direction_of_arrow(character);
    if (direction != 0) {
        add_field(innermost(in), ITEM_ARROW, direction);
    } else if (character == '-' && at_digit(in)) {
        read_number(in, -1);
    } else {
        read_letter(innermost(in), character);
    }
}

static bool comes_next(const log_reader *in, const char *start) {
    return (size_t)(in->end - in->at) >= strlen(start) && memcmp(in->at, start, strlen(start)) == 0;
}

/* Reads a watcher's `line N` up to the end of its line, if that is what comes next. */
static bool read_source_line(log_reader *in) {
    enum { MOST_DIGITS = 9 };
    if (!comes_next(in, "line ")) {
        return false;
    }
    const char *start = in->at;
    uint32_t number = 0;
    int digits = 0;
    for (in->at += strlen("line "); at_digit(in) && digits < MOST_DIGITS; in->at++, digits++) {
        number = number * 10 + (uint32_t)(*in->at - '0');
    }
    if (digits == 0 || !next_is(in, "\r\n")) {
        in->at = start;
        return false;
    }
    in->place.source_line = number;
    return true;
}

/* A watcher ends each line, so a last one with no end may stop within a number. */
static void read_watchers_log(log_reader *in, printed_log *log) {
    while (in->end[-1] != '\n' && in->end[-1] != '\r') {
        in->end--;
    }
    while (in->at != in->end) {
        log->is_cut |= comes_next(in, "cut");
        if (!read_source_line(in)) {
            read_next(in);
        }
    }
}

bool read_log(printed_log *log, const char *text, size_t length) {
    log_reader in = {.at = text, .end = length > 0 ? text + length : text, .place.line = 1};
    *log = (printed_log){.is_watched = read_source_line(&in)};
    if (log->is_watched) {
        read_watchers_log(&in, log);
    }
    while (in.at != in.end) {
        read_next(&in);
    }
    end_line(&in);
    if (in.rows.failed) {
        buffer_free(&in.rows);
        return false;
    }
    log->rows = (log_row *)(void *)in.rows.data;
    log->count = in.rows.length / sizeof(log_row);
    return true;
}

void free_log(printed_log *log) {
    free(log->rows);
    *log = (printed_log){0};
}

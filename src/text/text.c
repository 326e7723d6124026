#include "text/text.h"

#include "text/text_line.h"

/* Completes an invalid_text problem. `reason` lets a client word its own message. */
static bool because(const char *reason, text_place place, problem *error) {
    problem_text(error, "reason", reason);
    error->place = place;
    return false;
}

text_place text_board_place(const text_board *board, int index) {
    return (text_place){board->lines[index / ROW_NUMBERS], board->columns[index]};
}

bool text_board_check(const text_board *board, teenshark_position *position, problem *error) {
    *position = (teenshark_position){0};
    int at;
    if (!board_from_numbers(board->numbers, 0, position, &at, error)) {
        error->place = text_board_place(board, at);
        if (board->was_joined) {
            append_text(error->detail, sizeof error->detail,
                        "; its lines were run together, so with curl use --data-binary, not -d");
        }
        return false;
    }
    return true;
}

/* A missing row shifts all later boards, so an earlier one with a gap in it is the likely cause. */
static bool fail_short_board(const text_reader *reader, problem *error) {
    int rows = reader->filled / ROW_NUMBERS;
    text_place place =
        reader->gapped_rows == rows ? reader->gapped_place : text_board_place(&reader->board, 0);
    problem_format(error, PROBLEM_INVALID_TEXT,
                   "the board that starts on line %zu has only %d of its 4 rows", place.line, rows);
    problem_number(error, "found", rows);
    return because("rows", place, error);
}

static bool fail_numbers(size_t found, text_place place, problem *error) {
    const char *advice = "";
    if (found == BOARD_NUMBERS + 1) {
        advice = "; put an answer on its own line, or after \"->\"";
    } else if (found > BOARD_NUMBERS) {
        advice = "; give each board its own lines (with curl, use --data-binary, not -d)";
    }
    problem_format(error, PROBLEM_INVALID_TEXT,
                   "line %zu has %zu numbers, but a row has 8 and a whole board 32%s", place.line,
                   found, advice);
    problem_number(error, "found", (double)found);
    return because("numbers", place, error);
}

/* Notes the first board whose rows are evenly spaced but for one wider gap. */
static void look_for_gap(text_reader *reader) {
    const size_t *lines = reader->board.lines;
    size_t gaps[] = {lines[1] - lines[0], lines[2] - lines[1], lines[3] - lines[2]};
    for (int i = 0; i < 3 && reader->gapped_rows == 0; i++) {
        if (gaps[i] > gaps[(i + 1) % 3] && gaps[(i + 1) % 3] == gaps[(i + 2) % 3]) {
            reader->gapped_rows = i + 1;
            reader->gapped_place = text_board_place(&reader->board, 0);
        }
    }
}

static bool end_row(text_reader *reader, problem *error) {
    reader->board.lines[(reader->filled - 1) / ROW_NUMBERS] = reader->line;
    if (reader->filled < BOARD_NUMBERS) {
        return true;
    }
    reader->filled = 0;
    reader->boards++;
    look_for_gap(reader);
    return reader->sink.board(reader->sink.context, &reader->board, error);
}

static bool add_number(text_reader *reader, double value, size_t column, problem *error) {
    reader->board.numbers[reader->filled] = value;
    reader->board.columns[reader->filled++] = column;
    return reader->filled % ROW_NUMBERS != 0 || end_row(reader, error);
}

static bool add_numbers(text_reader *reader, text_line line, problem *error) {
    while (line.tokens > 0) {
        token t = lexer_next(&line.data);
        if (t.kind != TOKEN_NUMBER) {
            continue;
        }
        line.tokens--;
        if (line.joins > 0 && text_line_is_join(t, (size_t)reader->filled)) {
            int scale = t.digits == 2 ? 10 : 100;
            int direction = (int)t.value / scale;
            if (!add_number(reader, direction, t.column++, error)) {
                return false;
            }
            t.value -= direction * scale;
            line.joins--;
        }
        if (!add_number(reader, t.value, t.column, error)) {
            return false;
        }
    }
    return true;
}

static bool read_data(text_reader *reader, const text_line *line, problem *error) {
    if (line->typo.kind != TOKEN_END) {
        excerpt typo = excerpt_of(line->typo.text, line->typo.length);
        problem_format(error, PROBLEM_INVALID_TEXT, "\"%s\" on line %zu is not a whole number",
                       typo.text, reader->line);
        problem_text(error, "text", typo.text);
        return because("typo", (text_place){reader->line, line->typo.column}, error);
    }
    if (line->tokens != ROW_NUMBERS && line->tokens != BOARD_NUMBERS && line->joins == 0) {
        lexer first = line->data;
        text_place place = {reader->line, lexer_next(&first).column};
        return fail_numbers(line->tokens, place, error);
    }
    if (line->tokens != ROW_NUMBERS && reader->filled > 0) {
        return fail_short_board(reader, error);
    }
    reader->board.was_joined = line->joins > 0;
    bool added = add_numbers(reader, *line, error);
    reader->board.was_joined = false;
    return added;
}

static bool read_count(text_reader *reader, token count, problem *error) {
    text_place place = {reader->line, count.column};
    if (reader->count_place.line != 0) {
        problem_format(error, PROBLEM_INVALID_TEXT,
                       "lines %zu and %zu each have a single number, but only a count of boards "
                       "may stand alone before the first board, and a row has 8 numbers",
                       reader->count_place.line, reader->line);
        problem_number(error, "found", 1);
        return because("numbers", place, error);
    }
    reader->count = count.value;
    reader->count_place = place;
    return true;
}

static bool pass_answer(const text_reader *reader, token answer, problem *error) {
    text_place place = {reader->line, answer.column};
    return answer.kind == TOKEN_END || reader->sink.answer == NULL ||
           reader->sink.answer(reader->sink.context, answer.value, place, error);
}

static bool read_answer(const text_reader *reader, const note *stated, problem *error) {
    bool is_heading = stated->kind == NOTE_NAMED && stated->number.value == (double)reader->boards;
    return (is_heading || pass_answer(reader, stated->number, error)) &&
           pass_answer(reader, stated->second, error);
}

/* The problem's own number, or "#2" before the second board. */
static bool is_title(const text_reader *reader, const note *bare) {
    enum { PROBLEM_NUMBER = 19236 };
    return (reader->boards == 0 && bare->number.value == PROBLEM_NUMBER) ||
           (bare->is_tally && bare->number.value == (double)reader->boards + 1);
}

/* In rows that end with "// 1" to "// 4", the last comment is no answer. */
static bool numbers_its_row(text_reader *reader, token comment) {
    bool follows_one = reader->filled > 0 && reader->numbered_line >= reader->board.lines[0];
    reader->numbered_line = reader->line;
    return follows_one && comment.value <= TEENSHARK_SIDE;
}

static bool read_line(text_reader *reader, lexer text, problem *error) {
    text_line line = text_line_parse(text);
    note_kind kind = line.note.kind;
    if (line.tokens > 0 || line.typo.kind != TOKEN_END) {
        kind = kind == NOTE_BARE && numbers_its_row(reader, line.note.number) ? NOTE_PROSE : kind;
        if (!read_data(reader, &line, error)) {
            return false;
        }
    } else if (kind == NOTE_STRAY) {
        return fail_numbers(line.note.numbers, (text_place){reader->line, 1}, error);
    } else if (kind == NOTE_BARE && reader->filled > 0) {
        return fail_short_board(reader, error);
    } else if (kind == NOTE_BARE && is_title(reader, &line.note)) {
        return true;
    } else if (kind == NOTE_BARE && reader->boards == 0) {
        return read_count(reader, line.note.number, error);
    }
    return kind == NOTE_PROSE || kind == NOTE_STRAY || reader->boards == 0 || reader->filled > 0 ||
           read_answer(reader, &line.note, error);
}

/* The fast path, for a line as programs print it: a row or a board, with single spaces. Returns
 * the line's length, or 0 to leave the line to the general reader. */
static size_t scan_plain_line(text_reader *reader, const char *line, size_t available) {
    enum { LONGEST_PAIR = sizeof "16 8 \r\n" - 1 };
    size_t at = 0;
    int index = reader->filled;
    do {
        if (index == BOARD_NUMBERS || available - at < LONGEST_PAIR) {
            return 0;
        }
        /* No branch on the fish's width, which a CPU can't predict. */
        unsigned first = (unsigned char)line[at] - (unsigned)'0';
        unsigned second = (unsigned char)line[at + 1] - (unsigned)'0';
        unsigned wide = second <= 9;
        reader->board.numbers[index] = (int)(first + wide * (9 * first + second));
        reader->board.columns[index++] = at + 1;
        at += 2 + wide;
        unsigned direction = (unsigned char)line[at] - (unsigned)'0';
        if (first > 9 || line[at - 1] != ' ' || direction > 9) {
            return 0;
        }
        reader->board.numbers[index] = (int)direction;
        reader->board.columns[index++] = ++at;
    } while (line[at++] == ' ' && line[at] > ' ');

    at -= line[at - 1] != ' ';
    at += line[at] == '\r';
    int count = index - reader->filled;
    if (line[at] != '\n' || (count != ROW_NUMBERS && count != BOARD_NUMBERS)) {
        return 0;
    }
    for (; reader->filled < index; reader->filled += ROW_NUMBERS) {
        reader->board.lines[reader->filled / ROW_NUMBERS] = reader->line;
    }
    return at + 1;
}

bool text_feed(text_reader *reader, const char *text, size_t length, problem *error) {
    for (const char *end = text + length; text < end;) {
        reader->line++;
        if (*text == '\n') {
            text++;
            continue;
        }
        size_t plain = scan_plain_line(reader, text, (size_t)(end - text));
        text += plain;
        bool read = plain > 0 ? end_row(reader, error)
                              : read_line(reader, lexer_for_line(&text, end), error);
        if (!read) {
            return false;
        }
    }
    return true;
}

bool text_finish(const text_reader *reader, problem *error) {
    if (reader->filled > 0) {
        return fail_short_board(reader, error);
    }
    if (reader->boards == 0) {
        problem_format(
            error, PROBLEM_INVALID_TEXT,
            "found no board; write four lines of eight numbers, a fish and its direction "
            "for each cell");
        return because("no_board", (text_place){1, 1}, error);
    }
    if (reader->count_place.line != 0 && reader->count != (double)reader->boards) {
        problem_format(error, PROBLEM_INVALID_TEXT,
                       "line %zu gives the number of boards as %.15g, but the text has %zu",
                       reader->count_place.line, reader->count, reader->boards);
        problem_number(error, "expected", reader->count);
        problem_number(error, "found", (double)reader->boards);
        return because("count", reader->count_place, error);
    }
    return true;
}

bool text_read(const char *text, size_t length, text_sink sink, problem *error) {
    text_reader reader = {.sink = sink};
    return text_feed(&reader, text, length, error) && text_finish(&reader, error);
}

static bool keep_only_board(void *context, const text_board *board, problem *error) {
    teenshark_position *position = context;
    if (position->cells[0].fish == 0) {
        return text_board_check(board, position, error);
    }
    problem_several_boards(error);
    error->place = text_board_place(board, 0);
    return false;
}

bool text_read_one(const char *text, size_t length, teenshark_position *position, problem *error) {
    *position = (teenshark_position){0};
    return text_read(text, length, (text_sink){keep_only_board, NULL, position}, error);
}

static bool ignore_board(void *context, const text_board *board, problem *error) {
    (void)context, (void)board, (void)error;
    return true;
}

bool text_read_row(const char *text, size_t length, text_board *row, problem *error) {
    text_reader reader = {.sink = {ignore_board, NULL, NULL}};
    if (!text_feed(&reader, text, length, error)) {
        return false;
    }
    size_t found = reader.boards * BOARD_NUMBERS + (size_t)reader.filled;
    if (found != ROW_NUMBERS) {
        return problem_shape(error, "row", found);
    }
    *row = reader.board;
    return true;
}

/* Sixteen different fish with directions hardly occur by chance, so that is what the reader looks
 * for: it gathers runs of eight numbers as rows, and four rows as a board. Whatever is left over is
 * judged by how many different fish it names. With few it is skipped, as code and prose are. With
 * many it is a damaged board, and an error. */
#include "text/text.h"

#include "text/answer.h"
#include "text/wrapping.h"

static bool fail(text_place place, sentence words, const char *reason, fact detail,
                 problem *error) {
    problem_set(error, PROBLEM_INVALID_TEXT, words,
                FACTS(TEXT("reason", reason), NUMBER("line", place.line), detail));
    error->place = place;
    return false;
}

/* Rows into boards */

text_place text_board_place(const text_board *board, int index) {
    return (text_place){board->lines[index / ROW_NUMBERS], board->columns[index]};
}

bool text_board_check(const text_board *board, teenshark_position *position, problem *error) {
    *position = board->position;
    int at;
    if (board->is_valid || board_from_numbers(board->numbers, 0, position, &at, error)) {
        return true;
    }
    error->place = text_board_place(board, at);
    if (board->was_joined) {
        fact *unused = error->facts;
        while (unused->name != NULL) {
            unused++;
        }
        *unused = PHRASE("fault", error->words);
        error->words = SAY_ROWS_WERE_JOINED;
    }
    return false;
}

/* A row such as "1 2 3 4 5 6 7 8" counts only if a board forms around it. */
static bool is_table(const text_board *board, int row) {
    fish_set fish = {0};
    for (int i = 0; i < ROW_NUMBERS; i++) {
        fish_set_add(&fish, board->numbers[row * ROW_NUMBERS + i]);
    }
    return has_fewer_fish(fish, FISH_IN_A_ROW);
}

/* The first row of the unfinished board, or -1 if the reader is between boards. */
static int first_open_row(const text_reader *reader) {
    for (int row = 0; row < reader->filled / ROW_NUMBERS; row++) {
        if (!is_table(&reader->board, row)) {
            return row;
        }
    }
    return -1;
}

static bool expect_no_open_board(const text_reader *reader, problem *error) {
    int first = first_open_row(reader);
    if (first < 0) {
        return true;
    }
    text_place place = text_board_place(&reader->board, first * ROW_NUMBERS);
    sentence words = SAY_TOO_FEW_ROWS;
    if (reader->doubt_place.line != 0) {
        place = reader->doubt_place;
        words = SAY_ROWS_OUT_OF_STEP;
    }
    int rows = reader->filled / ROW_NUMBERS - first;
    return fail(place, words, "rows", NUMBER("found", rows), error);
}

static void drop_first_row(text_reader *reader) {
    text_board *board = &reader->board;
    reader->filled = BOARD_NUMBERS - ROW_NUMBERS;
    for (int i = 0; i < reader->filled; i++) {
        board->numbers[i] = board->numbers[i + ROW_NUMBERS];
        board->columns[i] = board->columns[i + ROW_NUMBERS];
    }
    memmove(board->lines, board->lines + 1, sizeof board->lines - sizeof board->lines[0]);
}

static bool end_row(text_reader *reader, problem *error) {
    text_board *board = &reader->board;
    board->lines[(reader->filled - 1) / ROW_NUMBERS] = reader->line;
    if (reader->filled < BOARD_NUMBERS) {
        return true;
    }
    problem fault;
    int at;
    board->is_valid = board_from_numbers(board->numbers, 0, &board->position, &at, &fault);
    size_t height = reader->line - board->lines[0];
    if (!board->is_valid && height > 0 && first_open_row(reader) > 0) {
        drop_first_row(reader);
        return true;
    }

    /* A board that lacks a row borrows one from the next, and so does each after it. */
    bool has_gap = height != 3 * (board->lines[1] - board->lines[0]);
    bool has_repeat = !board->is_valid && fault.code == PROBLEM_DUPLICATE_FISH;
    if ((has_gap || has_repeat) && reader->doubt_place.line == 0) {
        reader->doubt_place = text_board_place(board, 0);
    }
    reader->filled = 0;
    reader->boards++;
    reader->skipped = (fish_set){0};
    return reader->wants_row || reader->sink.board(reader->sink.context, board, error);
}

static bool add_number(text_reader *reader, double value, size_t column, problem *error) {
    reader->board.numbers[reader->filled] = value;
    reader->board.columns[reader->filled++] = column;
    return reader->filled % ROW_NUMBERS != 0 || end_row(reader, error);
}

static bool add_run(text_reader *reader, number_run run, problem *error) {
    if (run.count != ROW_NUMBERS) {
        if (!expect_no_open_board(reader, error)) {
            return false;
        }
        reader->filled = 0;
    }
    /* A count that is right as written is never reinterpreted. */
    reader->board.was_joined = run.count != ROW_NUMBERS && run.count != BOARD_NUMBERS;
    for (size_t left = run.count; left > 0; left--) {
        token next = lexer_next(&run.start);
        bool may_split = reader->board.was_joined && left > 1;
        if (may_split && run_may_join(next.value, (size_t)reader->filled)) {
            int scale = next.value < 100 ? 10 : 100;
            int direction = (int)next.value / scale;
            if (!add_number(reader, direction, next.column++, error)) {
                return false;
            }
            next.value -= direction * scale;
        }
        if (!add_number(reader, next.value, next.column, error)) {
            return false;
        }
    }
    reader->board.was_joined = false;
    return true;
}

/* Lines into rows */

/* The part of a line before, between or after its rows. */
typedef struct {
    lexer start;
    tally seen;
    number_run longest;
} leftover;

static bool expects_row(const text_reader *reader) {
    return reader->wants_row || first_open_row(reader) >= 0;
}

static bool holds_rows(const text_reader *reader, number_run run) {
    bool was_joined = run.split_count > run.count && run.split_count % BOARD_NUMBERS == 0;
    bool has_size = run.count == ROW_NUMBERS || run.count == BOARD_NUMBERS || was_joined;
    return has_size && (run.negatives < 2 || expects_row(reader)); /* not "dr = [-1, -1, 0…" */
}

/* Blames a word beside the numbers if it has a digit or they are one short, or else their count. */
static bool fail_row(const text_reader *reader, const leftover *rest, problem *error) {
    const number_run *run = &rest->longest;
    bool prefer_before = run->before.has_digit || run->after.kind != TOKEN_WORD;
    token word = run->before.kind == TOKEN_WORD && prefer_before ? run->before : run->after;
    bool one_short = rest->seen.numbers % ROW_NUMBERS == ROW_NUMBERS - 1;
    if (word.kind == TOKEN_WORD && (word.has_digit || one_short)) {
        excerpt typo = excerpt_of(word.text, word.length);
        text_place place = {reader->line, word.column};
        return fail(place, SAY_NOT_A_NUMBER, "typo", TEXT("text", typo.text), error);
    }
    sentence words = run->count > BOARD_NUMBERS ? SAY_LINE_TOO_FULL : SAY_WRONG_ROW_LENGTH;
    text_place place = {reader->line, run->column};
    return fail(place, words, "numbers", NUMBER("found", run->count), error);
}

static bool expect_no_damaged_row(const text_reader *reader, const leftover *rest, problem *error) {
    bool has_most_of_a_row =
        rest->seen.lead > ROW_NUMBERS / 2 && rest->longest.count >= ROW_NUMBERS / 2;
    bool is_damaged_row = has_most_of_a_row && !has_fewer_fish(rest->seen.fish, FISH_IN_A_ROW);
    return !is_damaged_row || fail_row(reader, rest, error);
}

/* Lines that are each unlike a row, as "7↘ 2← 15↘ 9↗" is, may together be a board. */
static bool skip_line(text_reader *reader, const leftover *rest, problem *error) {
    reader->skipped.members |= rest->seen.fish.members;
    reader->skipped.previous = rest->seen.fish.previous;
    if (rest->seen.lead < 0) {
        reader->skipped.members = 0;
    }
    if (!has_fewer_fish(reader->skipped, FISH_IN_A_BOARD)) {
        return fail((text_place){reader->line, 1}, SAY_FISH_NOT_IN_ROWS, "numbers", (fact){0},
                    error);
    }
    bool is_cut_off = !rest->start.has_ending && rest->seen.lead == (long)rest->seen.numbers;
    bool was_meant_as_row = rest->seen.lead >= 2 && (expects_row(reader) || is_cut_off);
    return !was_meant_as_row || fail_row(reader, rest, error);
}

static bool pass_answer(const text_reader *reader, token number, problem *error) {
    if (number.kind == TOKEN_END || reader->sink.answer == NULL) {
        return true;
    }
    text_place place = {reader->line, number.column};
    return reader->sink.answer(reader->sink.context, number.value, place, error);
}

/* `taken` is how many numbers of rows stood before `text` on its line. */
static bool read_answer(text_reader *reader, lexer text, size_t taken, problem *error) {
    enum { PROBLEM_NUMBER = 19236 };
    stated_answer stated = answer_in(text, reader->boards);
    if (stated.is_bare && taken == ROW_NUMBERS) {
        return true; /* a comment on a row, such as "// 4" */
    }
    if (stated.is_bare && !expect_no_open_board(reader, error)) {
        return false;
    }
    if (reader->boards > 0) {
        return expects_row(reader) || (pass_answer(reader, stated.number, error) &&
                                       pass_answer(reader, stated.rival, error));
    }
    if (stated.is_bare && stated.number.value != PROBLEM_NUMBER) {
        reader->count = stated.number.value;
        reader->count_place = (text_place){reader->line, stated.number.column};
    }
    return true;
}

static bool read_line(text_reader *reader, lexer line, problem *error) {
    if (memchr(line.next, '\0', (size_t)(line.end - line.next)) != NULL) {
        return fail((text_place){reader->line, 1}, SAY_NUL_BYTE, "typo", TEXT("text", "\\0"),
                    error);
    }
    leftover rest = {.start = line, .seen.fish.previous = reader->skipped.previous};
    number_run run = {0};
    size_t taken = 0;
    do {
        tally with_run = rest.seen;
        run = run_next(&line, run.after, &with_run);
        if (holds_rows(reader, run)) {
            if (!expect_no_damaged_row(reader, &rest, error) || !add_run(reader, run, error)) {
                return false;
            }
            taken += run.count;
            rest = (leftover){.start = {run.after.text, line.end, .column = run.after.column}};
        } else {
            rest.seen = with_run;
            rest.longest = run.count > rest.longest.count ? run : rest.longest;
        }
    } while (run.after.kind != TOKEN_END);

    return expect_no_damaged_row(reader, &rest, error) &&
           (taken > 0 || skip_line(reader, &rest, error)) &&
           read_answer(reader, rest.start, taken, error);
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
    if (!expect_no_open_board(reader, error)) {
        return false;
    }
    if (reader->boards == 0) {
        return fail((text_place){1, 1}, SAY_NO_BOARD, "no_board", (fact){0}, error);
    }
    if (reader->count_place.line != 0 && reader->count != (double)reader->boards) {
        problem_set(error, PROBLEM_INVALID_TEXT, SAY_WRONG_BOARD_COUNT,
                    FACTS(TEXT("reason", "count"), NUMBER("line", reader->count_place.line),
                          NUMBER("expected", reader->count), NUMBER("found", reader->boards)));
        error->place = reader->count_place;
        return false;
    }
    return true;
}

bool text_read(const char *text, size_t length, text_sink sink, problem *error) {
    text_reader reader = {.sink = sink};
    return text_is_unwrapped(text, error) && text_feed(&reader, text, length, error) &&
           text_finish(&reader, error);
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

bool text_read_row(const char *text, size_t length, text_board *row, problem *error) {
    text_reader reader = {.wants_row = true};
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

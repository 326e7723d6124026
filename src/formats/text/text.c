/* Sixteen different fish with directions hardly occur by chance, so that is what the reader looks
 * for: it gathers runs of eight numbers as rows, and four rows as a board. Whatever is left over is
 * judged by how many different fish it names. With few it is skipped, as code and prose are. With
 * many it is a damaged board, and an error. */
#include "formats/text/text.h"

#include "formats/text/wrapping.h"

static bool fail_at(text_place place, sentence words, const char *reason, fact detail,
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
    return false;
}

/* Whether some rows wait for the rest of their board. */
static bool has_open_board(const text_reader *reader) {
    return !is_table(reader->board.numbers, reader->filled);
}

static bool expect_no_open_board(const text_reader *reader, problem *error) {
    if (!has_open_board(reader)) {
        return true;
    }
    fact rows = NUMBER("found", (int)(reader->filled / ROW_NUMBERS));
    if (reader->doubt_place.line != 0) { /* it may have borrowed a row, as did each after it */
        return fail_at(reader->doubt_place, SAY_ROWS_OUT_OF_STEP, "rows", rows, error);
    }
    return fail_at(text_board_place(&reader->board, 0), SAY_TOO_FEW_ROWS, "rows", rows, error);
}

static void drop_first_row(text_reader *reader) {
    text_board *board = &reader->board;
    reader->filled -= ROW_NUMBERS;
    size_t kept = (size_t)reader->filled;
    memmove(board->numbers, board->numbers + ROW_NUMBERS, kept * sizeof *board->numbers);
    memmove(board->columns, board->columns + ROW_NUMBERS, kept * sizeof *board->columns);
    memmove(board->lines, board->lines + 1, kept / ROW_NUMBERS * sizeof *board->lines);
}

/* Takes in the row or the board whose numbers are in place, after those that were there. */
static bool take_rows(text_reader *reader, size_t numbers, problem *error) {
    text_board *board = &reader->board;
    for (size_t taken = 0; taken < numbers; taken += ROW_NUMBERS) {
        board->lines[reader->filled / ROW_NUMBERS] = reader->line;
        reader->filled += ROW_NUMBERS;
    }
    if (reader->filled < BOARD_NUMBERS) {
        return true;
    }
    problem fault;
    int at;
    board->is_valid = board_from_numbers(board->numbers, 0, &board->position, &at, &fault);

    /* A header such as "0,1,2,3,4,5,6,7" looks like a row, until no board forms around it. */
    bool may_have_header = !board->is_valid && board->lines[0] < reader->line;
    if (may_have_header && is_table(board->numbers, ROW_NUMBERS) && has_open_board(reader)) {
        drop_first_row(reader);
        return true;
    }
    bool has_fish_twice = !board->is_valid && fault.code == PROBLEM_DUPLICATE_FISH;
    if (has_fish_twice && reader->doubt_place.line == 0) {
        reader->doubt_place = text_board_place(board, 0);
    }
    reader->filled = 0;
    reader->boards++;
    reader->skipped_fish = 0;
    return reader->sink.board(reader->sink.context, board, error);
}

static bool add_run(text_reader *reader, const number_run *run, problem *error) {
    if (run->count == BOARD_NUMBERS) {
        if (!expect_no_open_board(reader, error)) {
            return false;
        }
        reader->filled = 0;
    }
    memcpy(reader->board.numbers + reader->filled, run->numbers, run->count * sizeof(double));
    memcpy(reader->board.columns + reader->filled, run->columns, run->count * sizeof(size_t));
    return take_rows(reader, run->count, error);
}

/* Lines into rows */

static bool fail_word(size_t line, token word, problem *error) {
    excerpt typo = excerpt_of(word.text, word.length);
    text_place place = {line, word.column};
    return fail_at(place, SAY_NOT_A_NUMBER, "typo", TEXT("text", typo.text), error);
}

/* Blames a word beside the numbers if it has a digit or they are one short, or else their count. */
static bool fail_row(size_t line, const number_run *run, tally seen, problem *error) {
    bool prefer_before = run->before.has_digit || run->after.kind != TOKEN_WORD;
    token word = run->after;
    if (prefer_before && run->before.kind == TOKEN_WORD) {
        word = run->before;
    }
    bool one_short = seen.numbers % ROW_NUMBERS == ROW_NUMBERS - 1;
    if (word.kind == TOKEN_WORD && (word.has_digit || one_short)) {
        return fail_word(line, word, error);
    }
    sentence words = run->count > BOARD_NUMBERS / 2 ? SAY_LINE_TOO_FULL : SAY_WRONG_ROW_LENGTH;
    text_place place = {line, run->columns[0]};
    return fail_at(place, words, "numbers", NUMBER("found", run->count), error);
}

/* `seen` is what a line has besides its rows, and `longest` the longest run of that. */
static bool skip_unless_damaged(text_reader *reader, tally seen, const number_run *longest,
                                bool is_in_place_of_row, problem *error) {
    bool has_most_of_a_row = seen.lead > ROW_NUMBERS / 2 && longest->count >= ROW_NUMBERS / 2;
    if (has_most_of_a_row && __builtin_popcount(seen.fish) >= FISH_IN_A_ROW) {
        return fail_row(reader->line, longest, seen, error);
    }
    /* Lines that are each unlike a row, as "7↘ 2← 15↘ 9↗" is, may together be a board. */
    bool is_mostly_words = seen.lead < 0;
    if (is_mostly_words) {
        reader->skipped_fish = 0;
    } else {
        reader->skipped_fish |= seen.fish;
    }
    if (__builtin_popcount(reader->skipped_fish) >= FISH_IN_A_BOARD) {
        text_place place = {reader->line, 1};
        return fail_at(place, SAY_FISH_NOT_IN_ROWS, "numbers", (fact){0}, error);
    }
    bool was_meant_as_row = is_in_place_of_row && seen.lead >= 2;
    if (was_meant_as_row) {
        return fail_row(reader->line, longest, seen, error);
    }
    return true;
}

/* A number alone on its line. Before the first board it says how many boards there are. With
 * brackets or quotes, as in "(3)", it is only a title. */
static bool read_lone_number(text_reader *reader, lexer line, problem *error) {
    enum { PROBLEM_NUMBER = 19236 };
    lexer rest = line;
    token number = lexer_next(&rest);
    bool is_alone = number.kind == TOKEN_NUMBER && lexer_next(&rest).kind == TOKEN_END;
    if (!is_alone || lexer_has_punctuation(line)) {
        return true;
    }
    if (reader->boards == 0 && number.value != PROBLEM_NUMBER) {
        reader->count = number.value;
        reader->count_place = (text_place){reader->line, number.column};
    }
    return expect_no_open_board(reader, error);
}

static bool pass_aside(const text_reader *reader, lexer text, problem *error) {
    bool follows_board = reader->boards > 0 && !has_open_board(reader);
    if (!follows_board || reader->sink.aside == NULL) {
        return true;
    }
    return reader->sink.aside(reader->sink.context, text, reader->line, error);
}

static bool read_line(text_reader *reader, lexer line, problem *error) {
    if (memchr(line.next, '\0', (size_t)(line.end - line.next)) != NULL) {
        return fail_at((text_place){reader->line, 1}, SAY_NUL_BYTE, "typo", TEXT("text", "\\0"),
                       error);
    }
    lexer after_rows = line;
    size_t taken = 0;
    tally seen = {.previous = reader->last_skipped};
    number_run run = {0};
    number_run longest = {0};
    do {
        tally without_run = seen;
        run_next(&line, &run, &seen);
        bool has_size = run.count == ROW_NUMBERS || run.count == BOARD_NUMBERS;
        bool is_offsets = run.negatives >= 2; /* as in "dr = [-1, -1, 0…"; one may be a typo */
        if (has_size && !is_offsets) {
            if (!add_run(reader, &run, error)) {
                return false;
            }
            taken += run.count;
            seen = without_run;
            after_rows = (lexer){run.after.text, line.end, .column = run.after.column};
        } else if (run.count > longest.count) {
            longest = run;
        }
    } while (run.after.kind != TOKEN_END);
    reader->last_skipped = seen.previous;

    bool has_only_small_numbers = seen.lead == (long)seen.numbers;
    bool is_cut_off = !line.has_ending && has_only_small_numbers;
    bool is_in_place_of_row = taken == 0 && (is_cut_off || has_open_board(reader));
    if (!skip_unless_damaged(reader, seen, &longest, is_in_place_of_row, error)) {
        return false;
    }
    if (taken == 0 && !read_lone_number(reader, after_rows, error)) {
        return false;
    }
    return pass_aside(reader, after_rows, error);
}

/* Above 9 for any other character. */
static unsigned digit_value(char c) {
    return (unsigned char)c - (unsigned)'0';
}

/* The fast path, for a line as programs print it: a row or a board, with single spaces. Returns how
 * many numbers it put in place and moves past the line, or 0 to leave it to the general reader. */
static size_t scan_plain_line(text_reader *reader, const char **text, const char *end) {
    enum { LONGEST_PAIR = sizeof "16 8 \r\n" - 1 };
    text_board *board = &reader->board;
    const char *line = *text;
    const char *at = line;
    int index = reader->filled;
    for (;;) {
        if (index == BOARD_NUMBERS || end - at < LONGEST_PAIR) {
            return 0;
        }
        /* No branch on the fish's width, which a CPU can't predict. */
        unsigned first = digit_value(at[0]);
        unsigned second = digit_value(at[1]);
        unsigned is_wide = second <= 9;
        unsigned fish = first + is_wide * (9 * first + second);
        const char *gap = at + 1 + is_wide;
        unsigned direction = digit_value(gap[1]);
        if (first > 9 || gap[0] != ' ' || direction > 9) {
            return 0;
        }
        board->numbers[index] = (int)fish;
        board->columns[index] = (size_t)(at - line) + 1;
        board->numbers[index + 1] = (int)direction;
        board->columns[index + 1] = (size_t)(gap - line) + 2;
        index += 2;

        at = gap + 2;
        if (*at != ' ') {
            break;
        }
        at++;
        if (*at <= ' ') { /* that space ended the line */
            break;
        }
    }
    if (*at == '\r') {
        at++;
    }
    size_t count = (size_t)(index - reader->filled);
    bool is_row_or_board = count == ROW_NUMBERS || count == BOARD_NUMBERS;
    if (*at != '\n' || !is_row_or_board) {
        return 0;
    }
    *text = at + 1;
    return count;
}

bool text_feed(text_reader *reader, const char *text, size_t length, problem *error) {
    for (const char *end = text + length; text < end;) {
        reader->line++;
        if (*text == '\n') {
            text++;
            continue;
        }
        size_t plain_numbers = scan_plain_line(reader, &text, end);
        if (plain_numbers > 0) {
            if (!take_rows(reader, plain_numbers, error)) {
                return false;
            }
        } else if (!read_line(reader, lexer_for_line(&text, end), error)) {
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
        return fail_at((text_place){1, 1}, SAY_NO_BOARD, "no_board", (fact){0}, error);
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
    bool reads_outputs = sink.aside != NULL;
    text_purpose purpose = reads_outputs ? FOR_JUDGING : FOR_PLAYING;
    if (!text_is_unwrapped(text, purpose, error) || !text_feed(&reader, text, length, error)) {
        return false;
    }
    return text_finish(&reader, error);
}

static bool keep_only_board(void *context, const text_board *board, problem *error) {
    teenshark_position *position = context;
    bool is_first = position->cells[0].fish == 0;
    if (is_first) {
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

static bool refuse_board(void *context, const text_board *board, problem *error) {
    (void)context, (void)board;
    return problem_shape(error, PART_ROW, BOARD_NUMBERS);
}

bool text_read_row(const char *text, size_t length, text_board *row, problem *error) {
    text_reader reader = {.sink.board = refuse_board};
    if (!text_feed(&reader, text, length, error)) {
        return false;
    }
    *row = reader.board;
    if (reader.filled != ROW_NUMBERS) {
        return problem_shape(error, PART_ROW, (size_t)reader.filled);
    }
    return true;
}

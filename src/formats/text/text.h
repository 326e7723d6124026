/* The one reader of boards as text, for bodies, JSON strings and files. It keeps one board at a
 * time, so any amount of text takes constant memory. docs/boards.md gives the rules. */
#ifndef TEENSHARK_FORMATS_TEXT_TEXT_H
#define TEENSHARK_FORMATS_TEXT_TEXT_H

#include "formats/text/run.h"

/* A board's numbers as written, and where each stood. */
typedef struct {
    double numbers[BOARD_NUMBERS];
    size_t columns[BOARD_NUMBERS];
    size_t lines[TEENSHARK_SIDE];
    bool is_valid;
    teenshark_position position; /* if it is */
} text_board;

/* Receives what the reader finds, in order. Returning false stops it. */
typedef struct {
    bool (*board)(void *context, const text_board *board, problem *error);
    /* What stands after a board and before the next, a line at a time. Null unless the text has a
     * program's outputs to judge. */
    bool (*aside)(void *context, lexer text, size_t line, problem *error);
    void *context;
} text_sink;

/* Zero everything but the sink to start. */
typedef struct {
    text_sink sink;
    text_board board;
    int filled; /* numbers in `board` so far */
    size_t line;
    size_t boards;
    double count; /* of boards, if the text states one at `count_place` */
    text_place count_place;
    text_place doubt_place; /* the first board with a fish twice */
    unsigned skipped_fish;  /* in the latest lines of numbers that weren't rows */
    double last_skipped;
} text_reader;

/* Reads whole lines of UTF-8; only the text's last line may lack its ending. */
bool text_feed(text_reader *reader, const char *text, size_t length, problem *error);

/* Fails unless the text had a board, ended between boards, and had as many as it said. */
bool text_finish(const text_reader *reader, problem *error);

/* Does both for a whole text, which must be terminated, unless it is a wrapped request. */
bool text_read(const char *text, size_t length, text_sink sink, problem *error);

/* Reads text that must hold exactly one board. */
bool text_read_one(const char *text, size_t length, teenshark_position *position, problem *error);

/* Reads text that must hold exactly one row, into the first row of `row`. */
bool text_read_row(const char *text, size_t length, text_board *row, problem *error);

/* Gives the board, or names the line and column of a bad number. */
bool text_board_check(const text_board *board, teenshark_position *position, problem *error);

text_place text_board_place(const text_board *board, int index);

#endif

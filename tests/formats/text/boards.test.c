/* The text reader. Each case gives what it must find: each board's answer, and an error as
 * code@line:column. */
#include "support/unit.h"

#include "formats/text/text.h"
#include "formats/text/write.h"

#include <stdio.h>

#define ROW_1 "7 6 2 3 15 6 9 8"
#define ROW_2 "3 1 1 8 14 7 10 1"
#define ROW_3 "6 1 13 6 4 3 11 4"
#define ROW_4 "16 1 8 7 5 2 12 2"
#define BETWEEN(text) ROW_1 text ROW_2 text ROW_3 text ROW_4
#define AROUND(before, after) before BETWEEN(after "\n" before) after "\n"
#define FIRST_ROW(row) row "\n" ROW_2 "\n" ROW_3 "\n" ROW_4 "\n"
#define JOINED BETWEEN("")

enum { FOUND_SIZE = 256 };

static bool note_board(void *found, const text_board *text, problem *error) {
    teenshark_position board;
    bool valid = text_board_check(text, &board, error);
    if (valid) {
        append_text(found, FOUND_SIZE, " %d", reference_answer(&board));
    }
    return valid;
}

static const struct {
    const char *text;
    const char *found;
} CASES[] = {
    /* Spaces and line endings */
    {SAMPLE_1, "33"},
    {BETWEEN("\r"), "33"},
    {BETWEEN(" \r\n") " \r\n\x1A", "33"},
    {BETWEEN("\u2028") "\u2029"
                       "33",
     "33"},
    {BETWEEN(" "), "33"},
    {BETWEEN(" / "), "33"},
    {BETWEEN("<br>"), "33"},
    {"\"" BETWEEN("\\n") "\\n\"", "33"},
    {FIRST_ROW("7\u00A0"
               "6\u3000"
               "2\xA0"
               "3&nbsp;1\u200B"
               "5\t6  9 8\uFEFF"),
     "33"},
    {FIRST_ROW("７，６，２，３，１５，６，９，８"), "33"},
    /* Marks, brackets and labels */
    {AROUND("#", ""), "33"},
    {AROUND(" * ", ""), "33"},
    {AROUND("> > ", ""), "33"},
    {AROUND("- `", "`"), "33"},
    {AROUND("{", "},"), "33"},
    {AROUND("\"", "\\n\" +"), "33"},
    {AROUND("Row 1: ", " // as given"), "33"},
    {"/*" BETWEEN("\n") "*/", "33"},
    {"```text\n" SAMPLE_1 "```", "33"},
    {"s = \"\"\"" BETWEEN("\n") "\"\"\"", "33"},
    {"int a[4][8] = {" BETWEEN(",") "};", "33"},
    {"Input:" BETWEEN(" "), "33"},
    {"| a | b |\n|---|:-:|\n" FIRST_ROW("| 7 | 6 | 2 | 3 | 15 | 6 | 9 | 8 |"), "33"},
    {FIRST_ROW("│ 7 │ 6 │ 2 │ 3 │ 15 │ 6 │ 9 │ 8 │"), "33"},
    {FIRST_ROW("<tr><td>7 6</td><td>2 3</td><td>15 6</td><td>9 8</td></tr>"), "33"},
    {FIRST_ROW("(7,6) (2,3) (15,6) (9,8)"), "33"},
    {FIRST_ROW("\"7.0\",\"6.00\",02,3,15,6,9,8,,"), "33"},
    {FIRST_ROW("7.0e+00 6.000E+00 2E+00 3 1.50e+01 6 9 8"), "33"},
    /* Titles are neither counts nor answers */
    {"[BOJ 19236]\nSample Input 1\n" SAMPLE_1 "Sample Output 1\n33", "33"},
    {"Problem: 19236\n2026-01-02 12:30\n" SAMPLE_1 "Test #2\nsample-2", "33"},
    {"\xBF\xB9\xC1\xA6 1\n" SAMPLE_1, "33"},
    {"# 19236\n#1\n" SAMPLE_1 "#33\n#2\n" SAMPLE_1, "33 33"},
    {SAMPLE_1 "Expected Output 1\n33\n" SAMPLE_1 "Answer 2:\n34", "33 33"},
    {SAMPLE_1 "예제 출력 1\nTC: 2\nMemory: 2020\nint N = 4;\nview?id=123", "33"},
    {ROW_1 " // 1\n" ROW_2 " // 2\n" ROW_3 " // 3\n" ROW_4 " // 4", "33"},
    /* Sentences and headers with many numbers */
    {"1 초\t512 MB\t15000\t9800\t6500\t65.123%\n" SAMPLE_1, "33"},
    {"fish 1,dir 1,fish 2,dir 2,fish 3,dir 3,fish 4,dir 4\n" SAMPLE_1, "33"},
    {SAMPLE_1 "Fish 1 swaps with 15, fish 2 turns and swaps with 3", "33"},
    {"Directions: 1↑, 2↖, 3←, 4↙, 5↓, 6↘, 7→, 8↗\n" SAMPLE_1, "33"},
    {"1열 2열 3열 4열\n" SAMPLE_1, "33"},
    /* Tables of numbers, as solutions and spreadsheets have them */
    {"dr = [-1, -1, 0, 1, 1, 1, 0, -1]\n" SAMPLE_1 "{0, -1}, {1, -1}, {1, 0}, {1, 1}\n", "33"},
    {"1 2 3 4 5 6 7 8\ncode\n" SAMPLE_1 "turn = [2, 3, 4, 5, 6, 7, 8, 1]\n33", "33"},
    {"int turn[9] = {0, 2, 3, 4, 5, 6, 7, 8, 1};\n" SAMPLE_1 "8 1 2\n7 0 3\n6 5 4\n", "33"},
    {"d = {1: (0, 1), 2: (1, 1), 3: (1, 0), 4: (1, 1)}\n7: \"→\",\nf(0, 0, 1, 7, 12, 2)\n" SAMPLE_1,
     "33"},
    {"0,1,2,3,4,5,6,7\n" SAMPLE_1 "0,1,2,3,4,5,6,7\n" SAMPLE_1, "33 33"},
    {"1 2 3 4 5 6 7 8\n2 1 4 1 6 1 8 1\n9 1 10 1 11 1 12 1\n13 1 14 1 15 1 16 1", "1"},
    /* What follows a board, and counts */
    {SAMPLE_1 "Output 1 -> 33\nreturn 0;\n#define MAX 4\n> 4 x 4 grid\n답글 2", "33"},
    {SAMPLE_1 "Likes: 33\n합계: 33\nCase #3: 33\nx -> 33\n7 -> 12\n33 43\n33 fish", "33"},
    {SAMPLE_1 "result = 0\nint answer = 0;\nans[0] += 1\nmax(answer, 0)\nif score > 0", "33"},
    {SAMPLE_1 "ans = ans[::-1]\nscore + 1", "33"},
    {SAMPLE_1 "답33\n" SAMPLE_1 "예제 출력 4\n34", "33 33"},
    {BETWEEN(" ") " -> 28 (expected 33)", "33"},
    {SAMPLE_1 "내 출력: 28 / 정답: 33", "33"},
    {SAMPLE_1 "Output 28\nExpected 33\n" SAMPLE_1, "33 33"},
    {SAMPLE_1 "Output:33\n" SAMPLE_1 "정답 34\n" SAMPLE_1 "Answer #3: -1", "33 33 33"},
    {BETWEEN(" ") "->33\n" BETWEEN("\n") " → 34", "33 33"},
    {SAMPLE_1 "33\n**34**", "33"},
    {"2\n" SAMPLE_1 SAMPLE_1, "33 33"},
    {"(3)\n" SAMPLE_1, "33"},
    {"[2]\n" SAMPLE_1, "33"},
    {"2)\n<2>\n**2**\n（2）\n\"2\"\n// 2\n" SAMPLE_1, "33"},
    {"\n 3\n" SAMPLE_1 SAMPLE_1, "33 33 invalid_text@2:2"},
    {"### 2\n" SAMPLE_1 "## 2\n" SAMPLE_1 "# 3", "33 33"},
    {BETWEEN(" ") " 33", "invalid_text@1:1"},
    {BETWEEN("\n") " 33\n", "invalid_text@4:1"},
    /* What curl -d leaves */
    {JOINED, "33"},
    {JOINED JOINED, "invalid_text@1:1"},
    {ROW_1 " " ROW_2 ROW_3 ROW_4 " -> 33", "33"},
    {"// " BETWEEN("// ") "// 33", "33"},
    {JOINED "33", "invalid_text@1:1"},
    {BETWEEN(" ") " " BETWEEN(" "), "invalid_text@1:1"},
    /* Errors, and where they are */
    {"", "invalid_text@1:1"},
    {"only words", "invalid_text@1:1"},
    {"title\n" ROW_1 "\n" ROW_2 "\n" ROW_3 "\n", "invalid_text@2:1"},
    {ROW_1 "\n33\n" ROW_2 "\n" ROW_3 "\n" ROW_4, "invalid_text@1:1"},
    {ROW_1 "\n" BETWEEN(" ") "\n\n\n\n\n\n", "invalid_text@1:1"},
    {SAMPLE_1 "7 SE 2 W 15 SE 9 NE\n3 N 1 NE 14 E 10 N\n6 N 13 SE 4 W 11 SW",
     "33 invalid_text@7:1"},
    {SAMPLE_1 "7:6 2:3 15:6 9:8\n3:1 1:8 14:7 10:1\n6:1 13:6 4:3 11:4\n16:1 8:7 5:2 12:2",
     "33 invalid_text@7:1"},
    {SAMPLE_1 "7↘ 2← 15↘ 9↗ 3↑ 1↗ 14→ 10↑ 6↑ 13↘ 4← 11↙ 16↑ 8→ 5↖ 12↖", "33 invalid_text@5:1"},
    {SAMPLE_1 "7-6-2-3-15-6-9-8\n3-1-1-8-14-7-10-1\n6-1-13-6-4-3-11-4\n16-1-8-7-5-2-12-2",
     "33 invalid_text@7:1"},
    {BETWEEN(" ") " / 7/6/2/3/15/6/9/8/3/1/1/8/14/7/10/1/6/1/13/6/4/3/11/4/16/1/8/7/5/2/12/2",
     "33 invalid_text@1:1"},
    {ROW_1 "\n3 1 1\n" ROW_3 "\n" ROW_4, "invalid_text@2:1"},
    {SAMPLE_1 "1 1 1 1 1 1 1 1\n1 1 1 1 1 1 1 1\n1 1 1 1 1 1 1 1\n1 1 1 1 1 1 1 1",
     "33 duplicate_fish@5:5"},
    {ROW_1 "\n" ROW_2 "\n" ROW_3 "\n\"16\",\"1\",\"8\",\"7\",\"5\",\"2\",\"12\",\"3\",\"2\"",
     "invalid_text@4:2"},
    {ROW_1 "\n" ROW_2 "\n" ROW_3 "\n\n" ROW_4 "\n" ROW_1 "\n" ROW_2 "\n" ROW_3,
     "33 invalid_text@6:1"},
    {SAMPLE_1 ROW_1, "33 invalid_text@5:1"},
    {SAMPLE_1 "7 6 2 3 15\n", "33 invalid_text@5:1"},
    {SAMPLE_1 "7 6", "33 invalid_text@5:1"},
    {FIRST_ROW("입력: 7 6 2 3 l5 6 9 8"), "invalid_text@1:13"},
    {FIRST_ROW("> 7x 6 2 3 15 6 9 8"), "invalid_text@1:3"},
    {FIRST_ROW("7 6 2 3 1.55e+01 6 9 8"), "invalid_text@1:9"},
    {FIRST_ROW("7 6 2.5e+00 3 15 6 9 8"), "invalid_text@1:5"},
    {FIRST_ROW("7 6 2 3 1.5e+010 6 9 8"), "invalid_text@1:9"},
    {FIRST_ROW("7 6 2.5 3 15 6 9 8"), "invalid_text@1:5"},
    {FIRST_ROW("7 6 2 3 15 6 9 8x"), "invalid_text@1:16"},
    {FIRST_ROW("7 6 2 3 1-5 6 9 8"), "invalid_text@1:9"},
    {FIRST_ROW("7 6 2 3 - 15 6 9 8"), "invalid_text@1:1"},
    {FIRST_ROW("7 6 2 3 15 6 9 8 1"), "invalid_text@1:1"},
    {FIRST_ROW("-7 6 2 3 15 6 9 8"), "invalid_fish@1:1"},
    {FIRST_ROW(">-7 6 2 3 15 6 9 8"), "invalid_fish@1:2"},
    {FIRST_ROW("7 6 258 3 15 6 9 8"), "invalid_fish@1:5"},
    {FIRST_ROW("7 6 18446744073709551618 3 15 6 9 8"), "invalid_fish@1:5"},
    {FIRST_ROW("7 6 2 3 15 0 9 8"), "invalid_direction@1:12"},
    {FIRST_ROW("7 6 2 3 15 6 10 8"), "duplicate_fish@2:14"},
};

static void assert_finds(const char *text, size_t length, const char *expected) {
    char found[FOUND_SIZE] = "";
    problem error;
    if (!text_read(text, length, (text_sink){note_board, NULL, found}, &error)) {
        append_text(found, sizeof found, " %s@%zu:%zu", problem_name(error.code), error.place.line,
                    error.place.column);
    }
    ck_assert_str_eq(found + 1, expected);
}

START_TEST(reads_what_people_paste) {
    assert_finds(CASES[_i].text, strlen(CASES[_i].text), CASES[_i].found);
}

/* The files of cases/reports that are text; expected.tsv has their right results. */
static const char *const REPORTS[][2] = {
    {"reports/answer-joined-to-word.txt", "33"},
    {"reports/answer-quoted-on-last-row.txt", "33"},
    {"reports/code-line.txt", "33"},
    {"reports/coordinates-in-sentence.txt", "33"},
    {"reports/csv-na-cell.csv", "invalid_text@1:1"},
    {"reports/dated-title.txt", "33"},
    {"reports/direction-tables.txt", "33"},
    {"reports/label-taken-as-answer.txt", "33"},
    {"reports/numbered-title.txt", "33"},
    {"reports/printed-rows.txt", "33"},
    {"reports/python-tuples.txt", "33"},
    {"reports/typo-in-second-board.txt", "33 invalid_text@7:14"},
    {"reports/variable-as-second-answer.txt", "33"},
    {"reports/variable-taken-as-answer.txt", "33"},
};

START_TEST(reads_the_reported_files) {
    size_t length;
    const char *text = read_case(REPORTS[_i][0], &length);
    assert_finds(text, length, REPORTS[_i][1]);
}

static bool skip_board(void *context, const text_board *text, problem *error) {
    (void)context, (void)text, (void)error;
    return true;
}

static void assert_says(const problem *error, const char *part) {
    buffer said = {0};
    say(&said, LANGUAGE_EN, error->words, error->facts);
    ck_assert_msg(strstr(said.data, part) != NULL, "\"%s\" lacks \"%s\"", said.data, part);
    buffer_free(&said);
}

static const char *const CAUSES[][2] = {
    {FIRST_ROW("NA,6,2,3,15,6,9,8"), "\"NA\" on line 1"},
    {FIRST_ROW("n/a,6,2,3,15,6,9,8"), "\"n/a\" on line 1"},
    {FIRST_ROW("Input 7 6 2 3 15 x 9 8"), "\"x\" on line 1"},
    {FIRST_ROW("Input: 7 6 2 3 15 6 9"), "line 1 has 7 numbers"},
    {FIRST_ROW("7 5 2 2 15 0 9 7"), "add 1 to every direction"},
    {FIRST_ROW("7 6 2 3 15 6 10 8"), "row 0, column 3 and again at row 1, column 3; fish 9 is"},
    {ROW_1 "\n" ROW_2 "\n" SAMPLE_1, "a row may have been lost"},
    {JOINED "33", "use --data-binary, not -d"},
};

START_TEST(errors_name_their_cause) {
    teenshark_position board;
    problem error;
    ck_assert(!text_read_one(CAUSES[_i][0], strlen(CAUSES[_i][0]), &board, &error));
    assert_says(&error, CAUSES[_i][1]);
}

START_TEST(a_nul_byte_is_named) {
    static const char text[] = SAMPLE_1 "7\0 \0";
    problem error;
    ck_assert(!text_read(text, sizeof text - 1, (text_sink){skip_board, NULL, NULL}, &error));
    assert_says(&error, "line 5 has a NUL byte");
}

/* A batch goes on after an invalid board, so the lack of a row shows only at the end. */
START_TEST(a_missing_row_is_traced_to_its_board) {
    static const char *const texts[] = {SAMPLE_1 ROW_1 "\n" ROW_3 "\n" ROW_4 "\n" SAMPLE_1 SAMPLE_1,
                                        SAMPLE_1 ROW_1 "\n" ROW_2 "\n" ROW_4 "\n\n" SAMPLE_1
                                                       "\n" SAMPLE_1};
    problem error;
    ck_assert(
        !text_read(texts[_i], strlen(texts[_i]), (text_sink){skip_board, NULL, NULL}, &error));
    assert_says(&error, "starts on line 5");
}

enum { BOARDS = 3, ROWS = BOARDS * TEENSHARK_SIDE };

typedef struct {
    teenshark_position boards[BOARDS];
    int found;
    bool differs;
} comparison;

static bool compare_board(void *context, const text_board *text, problem *error) {
    comparison *with = context;
    teenshark_position board;
    if (!text_board_check(text, &board, error)) {
        return false;
    }
    with->differs |= with->found == BOARDS || memcmp(board.cells, with->boards[with->found++].cells,
                                                     sizeof board.cells) != 0;
    return true;
}

/* What stands before a row, between numbers, after a row, and after a board. */
static const char *const LAYOUTS[][4] = {
    {"", " ", "\n", ""},
    {"", " ", "\n", "\n"},
    {"", ",", "\r\n", "33\r\n"},
    {"\"", "\",\"", "\"\n", ""},
    {"", " ", " ", "\n"},
    {"", " ", " / ", "-> 7\n"},
    {"// ", " ", " // 4\n", "int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};\n1 2 3 4 5 6 7 8\nend\n"},
};

/* In place of a number N: nothing, it twice, or a typo. After those, no row, or the row twice. */
static const char *const SLIPS[] = {"", "N N", "x", "lN", "NO", "N.5", "-N", "0", "N7"};
enum { NO_ROW = COUNT(SLIPS), ROW_TWICE, DAMAGES };

static void write_row(buffer *text, const char *const *layout, const teenshark_cell *cells, int at,
                      int damage) {
    buffer_text(text, layout[0]);
    for (int i = 0; i < ROW_NUMBERS; i++) {
        int number = i % 2 == 0 ? cells[i / 2].fish : cells[i / 2].direction;
        const char *slip = i == at && damage < NO_ROW ? SLIPS[damage] : "N";
        for (; *slip != '\0'; slip++) {
            if (*slip == 'N') {
                buffer_int(text, number);
            } else {
                buffer_add(text, slip, 1);
            }
        }
        buffer_text(text, i + 1 < ROW_NUMBERS ? layout[1] : layout[2]);
    }
}

/* Returns whether the text was read. `at` counts numbers through all the boards. */
static bool read_damaged(comparison *with, const char *const *layout, int at, int damage) {
    buffer text = {0};
    for (int row = 0; row < ROWS; row++) {
        const teenshark_position *board = &with->boards[row / TEENSHARK_SIDE];
        const teenshark_cell *cells = &board->cells[row % TEENSHARK_SIDE * TEENSHARK_SIDE];
        bool is_hit = at >= 0 && at / ROW_NUMBERS == row;
        int copies = 1 - (is_hit && damage == NO_ROW) + (is_hit && damage == ROW_TWICE);
        for (int i = 0; i < copies; i++) {
            write_row(&text, layout, cells, at - row * ROW_NUMBERS, damage);
        }
        buffer_text(&text, row % TEENSHARK_SIDE == TEENSHARK_SIDE - 1 ? layout[3] : "");
    }
    problem error;
    with->found = 0;
    with->differs = false;
    bool read = text_read(text.data, text.length, (text_sink){compare_board, NULL, with}, &error);
    ck_assert_msg(!read || (with->found == BOARDS && !with->differs), "misread:\n%s", text.data);
    buffer_free(&text);
    return read;
}

START_TEST(damage_never_loses_or_changes_a_board) {
    uint64_t seed = 7;
    for (int round = 0; round < 5; round++) {
        comparison with;
        for (int i = 0; i < BOARDS; i++) {
            with.boards[i] = random_board(&seed, false);
        }
        ck_assert(read_damaged(&with, LAYOUTS[_i], -1, 0));
        for (int at = 0; at < ROWS * ROW_NUMBERS; at++) {
            for (int damage = 0; damage < DAMAGES; damage++) {
                read_damaged(&with, LAYOUTS[_i], at, damage);
            }
        }
    }
}

START_TEST(written_boards_read_back_the_same) {
    static const char *const line_ends[] = {"\n", " \r\n", " ", "", ";\n"};
    uint64_t seed = 4;
    for (int i = 0; i < 5000; i++) {
        teenshark_position board = random_board(&seed, false);
        teenshark_position back;
        buffer text = {0};
        problem error;
        write_board_text(&text, &board, line_ends[i % COUNT(line_ends)]);
        ck_assert(text_read_one(text.data, text.length, &back, &error));
        ck_assert_mem_eq(back.cells, board.cells, sizeof board.cells);
        buffer_free(&text);
    }
}

/* Changing one character may give an error, or no change, but never some other board. The one
 * exception is a direction that becomes another. */
START_TEST(a_slip_of_one_key_is_never_misread) {
    static const char keys[] = " \n0123456789l-.,/:#";
    const teenshark_position clean = board_of(SAMPLE_1);
    int accepted = 0;
    for (size_t at = 0; at < strlen(SAMPLE_1); at++) {
        for (size_t key = 0; key < sizeof keys; key++) {
            for (size_t replaced = 0; replaced <= 1; replaced++) {
                char text[sizeof SAMPLE_1 + 1];
                snprintf(text, sizeof text, "%.*s%.1s%s", (int)at, SAMPLE_1, &keys[key],
                         &SAMPLE_1[at + replaced]);
                teenshark_position read;
                problem error;
                if (text_read_one(text, strlen(text), &read, &error)) {
                    accepted++;
                    bool retyped = replaced && keys[key] >= '1' && keys[key] <= '8';
                    ck_assert_msg(retyped ||
                                      memcmp(read.cells, clean.cells, sizeof clean.cells) == 0,
                                  "misread: %s", text);
                }
            }
        }
    }
    ck_assert_int_gt(accepted, 0);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, reads_what_people_paste, 0, COUNT(CASES));
    tcase_add_loop_test(tests, reads_the_reported_files, 0, COUNT(REPORTS));
    tcase_add_loop_test(tests, errors_name_their_cause, 0, COUNT(CAUSES));
    tcase_add_test(tests, a_nul_byte_is_named);
    tcase_add_loop_test(tests, a_missing_row_is_traced_to_its_board, 0, 2);
    tcase_add_loop_test(tests, damage_never_loses_or_changes_a_board, 0, COUNT(LAYOUTS));
    tcase_add_test(tests, written_boards_read_back_the_same);
    tcase_add_test(tests, a_slip_of_one_key_is_never_misread);
}

/* The text reader. Each case gives what it must find: answers, "=N" for a stated answer, and an
 * error as code@line:column. */
#include "unit/unit.h"

#include "text/text.h"
#include "json/write.h"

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

static bool note_answer(void *found, double answer, text_place place, problem *error) {
    (void)place, (void)error;
    append_text(found, FOUND_SIZE, "=%g", answer);
    return true;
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
     "33=33"},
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
    {FIRST_ROW("(7,6) (2,3) (15,6) (9,8)"), "33"},
    {FIRST_ROW("\"7.0\",\"6.00\",02,3,15,6,9,8,,"), "33"},
    {FIRST_ROW("7.0e+00 6.000E+00 2E+00 3 1.50e+01 6 9 8"), "33"},
    /* Titles are neither counts nor answers */
    {"[BOJ 19236]\nSample Input 1\n" SAMPLE_1 "Sample Output 1\n33", "33=33"},
    {"Problem: 19236\n2026-01-02 12:30\n" SAMPLE_1 "Test #2\nsample-2", "33"},
    {"\xBF\xB9\xC1\xA6 1\n" SAMPLE_1, "33"},
    {"# 19236\n#1\n" SAMPLE_1 "#33\n#2\n" SAMPLE_1, "33=33 33"},
    {SAMPLE_1 "Expected Output 1\n33\n" SAMPLE_1 "Answer 2:\n34", "33=33 33=34"},
    {SAMPLE_1 "예제 출력 1\nTC: 2\nMemory: 2020\nint N = 4;\nview?id=123", "33"},
    {ROW_1 " // 1\n" ROW_2 " // 2\n" ROW_3 " // 3\n" ROW_4 " // 4", "33"},
    /* Sentences and headers with many numbers */
    {"1 초\t512 MB\t15000\t9800\t6500\t65.123%\n" SAMPLE_1, "33"},
    {"fish 1,dir 1,fish 2,dir 2,fish 3,dir 3,fish 4,dir 4\n" SAMPLE_1, "33"},
    {SAMPLE_1 "Fish 1 swaps with 15, fish 2 turns and swaps with 3", "33"},
    {"Directions: 1↑, 2↖, 3←, 4↙, 5↓, 6↘, 7→, 8↗\n" SAMPLE_1, "33"},
    {"1열 2열 3열 4열\n" SAMPLE_1, "33"},
    /* Stated answers and counts */
    {SAMPLE_1 "answer 28\n33\nYours: 27\nexpected 26 but was 25", "33=28=33=27=26=25"},
    {SAMPLE_1 "Output 1 -> 33\nreturn 0;\n#define MAX 4\n> 4 x 4 grid\n답글 2", "33=33"},
    {SAMPLE_1 "expected 33, found 28\nfound 27, expected 26", "33=33=28=27=26"},
    {SAMPLE_1 "합계: 33\n" SAMPLE_1 "예제 정답 34", "33=33 33=34"},
    {SAMPLE_1 "Output: 28 (expected: 33)", "33=28=33"},
    {BETWEEN(" ") " -> 28 (expected 33)", "33=28=33"},
    {SAMPLE_1 "내 출력: 28 / 정답: 33", "33=28=33"},
    {SAMPLE_1 "Output 28\nExpected 33\n" SAMPLE_1, "33=28=33 33"},
    {SAMPLE_1 "Output: 28 (wrong)\nThe answer is 33.", "33=28=33"},
    {SAMPLE_1 "\xC1\xA4\xB4\xE4: 33", "33=33"},
    {SAMPLE_1 "Output:33\n" SAMPLE_1 "정답 34\n" SAMPLE_1 "Case #3: -1", "33=33 33=34 33=-1"},
    {BETWEEN(" ") "->33\n" BETWEEN("\n") " → 34", "33=33 33=34"},
    {SAMPLE_1 "33\n**34**", "33=33=34"},
    {"2\n" SAMPLE_1 SAMPLE_1, "33 33"},
    {"\n 3\n" SAMPLE_1 SAMPLE_1, "33 33 invalid_text@2:2"},
    {"1\n1\n" SAMPLE_1, "invalid_text@2:1"},
    {BETWEEN(" ") " 33", "invalid_text@1:1"},
    {BETWEEN("\n") " 33\n", "invalid_text@4:1"},
    /* What curl -d leaves */
    {JOINED, "33"},
    {JOINED JOINED, "33 33"},
    {ROW_1 " " ROW_2 ROW_3 ROW_4 " -> 33", "33=33"},
    {"// " BETWEEN("// ") "// 33", "33=33"},
    {JOINED "33", "invalid_direction@1:67"},
    {BETWEEN(" ") " " BETWEEN(" "), "invalid_text@1:1"},
    /* Errors, and where they are */
    {"", "invalid_text@1:1"},
    {"only words", "invalid_text@1:1"},
    {"title\n" ROW_1 "\n" ROW_2 "\n" ROW_3 "\n", "invalid_text@2:1"},
    {ROW_1 "\n33\n" ROW_2 "\n" ROW_3 "\n" ROW_4, "invalid_text@1:1"},
    {ROW_1 "\n" BETWEEN(" ") "\n\n\n\n\n\n", "invalid_text@1:1"},
    {SAMPLE_1 "Row 1: 7 SE 2 W 15 SE 9 NE", "33 invalid_text@5:10"},
    {ROW_1 "\n\n" ROW_2 "\n" ROW_3 "\n" ROW_4 "\n" ROW_1 "\n" ROW_2, "33 invalid_text@6:1"},
    {SAMPLE_1 "7:6 2:3 15:6 9:8", "33 invalid_text@5:1"},
    {SAMPLE_1 " 7↘ 2← 15↘ 9↗", "33 invalid_text@5:2"},
    {ROW_1 "\n" ROW_2 "\n" ROW_3 "\n\n" ROW_4 "\n" ROW_1 "\n" ROW_2 "\n" ROW_3,
     "33 invalid_text@1:1"},
    {SAMPLE_1 ROW_1, "33 invalid_text@5:1"},
    {SAMPLE_1 "7 6 2", "33 invalid_text@5:1"},
    {FIRST_ROW("입력: 7 6 2 3 l5 6 9 8"), "invalid_text@1:13"},
    {FIRST_ROW("> 7x 6 2 3 15 6 9 8"), "invalid_text@1:3"},
    {FIRST_ROW("7 6 2 3 1.55e+01 6 9 8"), "invalid_text@1:9"},
    {FIRST_ROW("7 6 2.5e+00 3 15 6 9 8"), "invalid_text@1:5"},
    {FIRST_ROW("7 6 2 3 1.5e+010 6 9 8"), "invalid_text@1:9"},
    {FIRST_ROW("7 6 2.5 3 15 6 9 8"), "invalid_text@1:5"},
    {FIRST_ROW("7 6 2 3 15 6 9 8x"), "invalid_text@1:16"},
    {FIRST_ROW("7 6 2 3 1-5 6 9 8"), "invalid_text@1:9"},
    {FIRST_ROW("7 6 2 3 - 15 6 9 8"), "invalid_text@1:9"},
    {FIRST_ROW("7 6 2 3 15 6 9 8 1"), "invalid_text@1:1"},
    {FIRST_ROW("-7 6 2 3 15 6 9 8"), "invalid_fish@1:1"},
    {FIRST_ROW(">-7 6 2 3 15 6 9 8"), "invalid_fish@1:2"},
    {FIRST_ROW("7 6 258 3 15 6 9 8"), "invalid_fish@1:5"},
    {FIRST_ROW("7 6 18446744073709551618 3 15 6 9 8"), "invalid_fish@1:5"},
    {FIRST_ROW("7 6 2 3 15 0 9 8"), "invalid_direction@1:12"},
    {FIRST_ROW("7 6 2 3 15 6 10 8"), "duplicate_fish@2:14"},
};

START_TEST(reads_what_people_paste) {
    char found[FOUND_SIZE] = "";
    problem error;
    const char *text = CASES[_i].text;
    if (!text_read(text, strlen(text), (text_sink){note_board, note_answer, found}, &error)) {
        append_text(found, sizeof found, " %s@%zu:%zu", problem_name(error.code), error.place.line,
                    error.place.column);
    }
    ck_assert_str_eq(found + 1, CASES[_i].found);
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
    tcase_add_test(tests, written_boards_read_back_the_same);
    tcase_add_test(tests, a_slip_of_one_key_is_never_misread);
}

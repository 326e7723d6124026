/* Requests inside something else, and programs that only use the same words. */
#include "support/unit.h"

#include "formats/text/text.h"

#define B "7 6 2 3 15 6 9 8 3 1 1 8 14 7 10 1 6 1 13 6 4 3 11 4 16 1 8 7 5 2 12 2"

/* Refused, whatever the boards are read for. */
static const struct {
    const char *text;
    sentence words;
} WRAPPED[] = {
    {"\"{\\\"board\\\": \\\"" B "\\\"}\"", SAY_WRAPPED_IN_STRING},
    {"\"{\\u0022board\\u0022:[[7,6]]}\"", SAY_WRAPPED_IN_STRING},
    {"\"[{\\n \\\"input\\\": \\\"" B "\\\",\\n \\\"crashed\\\": true}]\"", SAY_WRAPPED_IN_STRING},
    {"[{\"crashed\":true,\"input\":\"" B "\"}]", SAY_WRAPPED_IN_STRING},
    {"--x\r\nContent-Disposition: form-data; name=\"board\"\r\n", SAY_WRAPPED_IN_MULTIPART},
    {"\r\n--x\r\nContent-Disposition: form-data; name=\"board\"\r\n", SAY_WRAPPED_IN_MULTIPART},
    {"--x\r\ncontent-type: text/plain\r\ncontent-disposition: form-data;\r\n",
     SAY_WRAPPED_IN_MULTIPART},
    {"data={\"cases\":[]}", SAY_WRAPPED_IN_FORM},
    {"data=%7B%22board%22", SAY_WRAPPED_IN_FORM},
    {"board=" B "\n33&crashed=true", SAY_WRAPPED_IN_FORM},
    {"board=" B "&output=33", SAY_WRAPPED_IN_FORM},
    {"crashed=true&input=" B "\n33", SAY_WRAPPED_IN_FORM},
};

/* Each would be played without the field that is named. */
static const char *const LOST_IN_PLAYING[][2] = {
    {"step({input: \"" B "\", move: {fish: 7}})", "move"},
    {"board: " B "\nmove:\n  row: 1\n  col: 1", "move"},
    {"x = {\"state\":{\"board\":[[null,[2,4]]],\"shark\":{\"row\":0}}}", "state"},
    {"x {\"board\":\"Sample\\n" B "\",\"move\":{\"fish\":3}}", "move"},
    {"const body = {board: `" B "`, move: {fish: 3}}", "move"},
    {"data = {\"board\": (" B "), \"include_moves\": True}", "include_moves"},
    {"board = \"" B "\"\ninclude_moves = true\n", "include_moves"},
    {"cut short: {\"include_moves\":true,\"board\":\"" B, "include_moves"},
    {"\"board\":[" B "],\"include_trace\"\r:true}", "include_trace"},
    {"x { // all\n\"note\":\"}\",\"boards\":[[" B "]],\"include_moves\":true}", "include_moves"},
    {"x {\"board\":[[{\"fish\":7}]],\"include_legal_moves\":true}", "include_legal_moves"},
    {"include_board: True\nboard: |\n  " B, "include_board"},
    {"post(\"{\\nboard: [" B "],\\ninclude_moves: true}\")", "include_moves"},
    {"@{ board = '" B "'; include_moves = $true }", "include_moves"},
    {"r = {\"board\" => [" B "], \"include_moves\" => true}", "include_moves"},
};

/* Each would be judged without the field that is named, which means nothing to a game. */
static const char *const LOST_IN_JUDGING[][2] = {
    {"request = {'crashed': True, 'board' : '" B "'}", "crashed"},
    {"send({\n  board: \"" B "\",\n  output: 33,\n  crashed: true\n})", "crashed"},
    {"int main() { post(\"{\\\"input\\\":\\\"" B "\\\",\\\"exceeded\\\":\\\"time\\\"}\"); }",
     "exceeded"},
    {"POST /check\n\n{\"board\":\"" B "\",\"answer\":33,\"output\":\"\"}", "output"},
    {"x = {\"예제 1\":1,\"board\":\"" B "\",\"crashed\":true}", "crashed"},
    {"x = {\"moves\":[{\"row\":0,\"col\":0}],\"board\":\"" B "\"}\n33", "moves"},
    {"cases:\n  - crashed: yes\n    board: " B "\n    output: 33", "crashed"},
    {"exceeded: memory\n" B "\noutput: 33", "exceeded"},
    {"crashed = True\n# " B "\n# 33", "crashed"},
    {"// " B "\nconst game = {\n  board: [],\n  crashed: true,\n};", "crashed"},
    {"sample = {'input': '" B "', 'output': '33'}", "output"},
};

/* Read, whatever the boards are read for. */
static const char *const ORDINARY[] = {
    "# " B "\ncrashed = False\n",
    "crashed=False\ninclude_moves=1+1\n# " B,
    "# input: " B "\nstate = {'shark': {'row': 0, 'col': 0}}\nmove = {'row': 1}\n",
    "# " B "\ncrashed: bool = False\nif crashed:\n    pass\n",
    "# " B "\nstate = {'board': board, 'crashed': False}\nprint(state['board'][0:4])",
    "game = {'board': [" B "], 'shark': (0, 0), 'moves': [], 'include_moves': False}",
    "\"\"\"Tests\"\"\"\nconst tests = [{ name: 'one', board: [" B "], answer: 33 }];",
    "class Main {\n  // " B "\n  fun go(n: Int, board: Board, move: Int) {}\n}",
    "class Game {\n  board: number[][];\n  state: number;\n  // " B "\n}",
    "function f() {\n  'use strict';\n  // " B "\n  return { board: b, score: 0 };\n}",
    "int main() { std::cin >> n; /* " B " */ f(a, board::size); }",
    "N=4\n# https://judge.example/problems?page=1&board=20\n# " B "\nif seen&move==0: pass",
    "-- " B "\n-- sent as multipart/form-data; see: the manual",
    "it crashed on this: " B,
    "sample = {board: '" B "'}",
    "board=[" B "]",
    "board: " B "\noutput: 33",
    "n=4+0\nok = a & b\n# " B,
    "def go(n: int, board: list):\n    print('board:', board)\n# " B,
    "if __name__ == \"__main__\":\nInput: " B,
};

static bool expect_sample(void *context, const text_board *board, problem *error) {
    (void)context, (void)error;
    ck_assert(board->is_valid);
    ck_assert_int_eq(reference_answer(&board->position), 33);
    return true;
}

static bool skip_output(void *context, lexer text, size_t line, problem *error) {
    (void)context, (void)text, (void)line, (void)error;
    return true;
}

static const text_sink PLAYER = {expect_sample, NULL, NULL};
static const text_sink JUDGE = {expect_sample, skip_output, NULL};

static void assert_read(const char *text, text_sink sink) {
    problem error;
    ck_assert(text_read(text, strlen(text), sink, &error));
}

static void assert_refused(const char *text, text_sink sink, sentence words, const char *field) {
    problem error;
    ck_assert(!text_read(text, strlen(text), sink, &error));
    ck_assert_int_eq(error.words, words);
    if (field != NULL) {
        ck_assert_str_eq(fact_named(error.facts, "field", strlen("field"))->text, field);
    }
}

START_TEST(a_wrapped_request_is_refused_by_name) {
    assert_refused(WRAPPED[_i].text, PLAYER, WRAPPED[_i].words, NULL);
    assert_refused(WRAPPED[_i].text, JUDGE, WRAPPED[_i].words, NULL);
}

START_TEST(a_field_that_changes_the_game_is_never_lost) {
    assert_refused(LOST_IN_PLAYING[_i][0], PLAYER, SAY_WRAPPED_IN_TEXT, LOST_IN_PLAYING[_i][1]);
}

START_TEST(a_field_that_changes_the_verdict_stops_only_the_judge) {
    assert_refused(LOST_IN_JUDGING[_i][0], JUDGE, SAY_WRAPPED_IN_TEXT, LOST_IN_JUDGING[_i][1]);
    assert_read(LOST_IN_JUDGING[_i][0], PLAYER);
}

START_TEST(text_that_only_has_the_words_gives_its_board) {
    assert_read(ORDINARY[_i], PLAYER);
    assert_read(ORDINARY[_i], JUDGE);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_wrapped_request_is_refused_by_name, 0, COUNT(WRAPPED));
    tcase_add_loop_test(tests, a_field_that_changes_the_game_is_never_lost, 0,
                        COUNT(LOST_IN_PLAYING));
    tcase_add_loop_test(tests, a_field_that_changes_the_verdict_stops_only_the_judge, 0,
                        COUNT(LOST_IN_JUDGING));
    tcase_add_loop_test(tests, text_that_only_has_the_words_gives_its_board, 0, COUNT(ORDINARY));
}

/* Requests inside something else, and programs that only use the same words. */
#include "support/unit.h"

#include "formats/text/text.h"

#define B "7 6 2 3 15 6 9 8 3 1 1 8 14 7 10 1 6 1 13 6 4 3 11 4 16 1 8 7 5 2 12 2"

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
    {"request = {'crashed': True, 'board' : '" B "'}", SAY_WRAPPED_IN_TEXT},
    {"send({\n  board: \"" B "\",\n  output: 33,\n  crashed: true\n})", SAY_WRAPPED_IN_TEXT},
    {"step({input: \"" B "\", move: {fish: 7}})", SAY_WRAPPED_IN_TEXT},
    {"int main() { post(\"{\\\"input\\\":\\\"" B "\\\",\\\"exceeded\\\":\\\"time\\\"}\"); }",
     SAY_WRAPPED_IN_TEXT},
    {"POST /check\n\n{\"board\":\"" B "\",\"answer\":33,\"output\":\"\"}", SAY_WRAPPED_IN_TEXT},
    {"x = {\"예제 1\":1,\"board\":\"" B "\",\"crashed\":true}", SAY_WRAPPED_IN_TEXT},
    {"cut short: {\"include_moves\":true,\"board\":\"" B, SAY_WRAPPED_IN_TEXT},
    {"board: " B "\nanswer: 33\ncrashed: true", SAY_WRAPPED_IN_TEXT},
    {"@{ board = '" B "'; include_moves = $true }", SAY_WRAPPED_IN_TEXT},
};

static const char *const ORDINARY[] = {
    "# " B "\ncrashed = False\n",
    "crashed=False\ninclude_moves=1+1\n# " B,
    "# " B "\ncrashed: bool = False\nif crashed:\n    pass\n",
    "# " B "\nstate = {'board': board, 'crashed': False}\nprint(state['board'][0:4])",
    "// " B "\nconst game = {\n  board: [],\n  crashed: true,\n};",
    "class Main {\n  // " B "\n  fun go(n: Int, board: Board, move: Int) {}\n}",
    "int main() { std::cin >> n; /* " B " */ f(a, board::size); }",
    "N=4\n# https://judge.example/problems?page=1&size=20\n# " B "\nif seen&move==0: pass",
    "-- " B "\n-- sent as multipart/form-data; see: the manual",
    "it crashed on this: " B,
    "sample = {'input': '" B "', 'output': '33'}",
    "sample = {board: '" B "'}",
    "board=[" B "]",
    "board: " B "\nanswer: 33",
    "n=4+0\nok = a & b\n# " B,
    "def go(n: int, board: list):\n    print('board:', board)\n# " B,
    "if __name__ == \"__main__\":\nInput: " B,
};

START_TEST(a_wrapped_request_is_refused_by_name) {
    teenshark_position board;
    problem error;
    ck_assert(!text_read_one(WRAPPED[_i].text, strlen(WRAPPED[_i].text), &board, &error));
    ck_assert_int_eq(error.words, WRAPPED[_i].words);
}

START_TEST(text_that_only_has_the_words_gives_its_board) {
    teenshark_position board;
    problem error;
    ck_assert(text_read_one(ORDINARY[_i], strlen(ORDINARY[_i]), &board, &error));
    ck_assert_int_eq(reference_answer(&board), 33);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_wrapped_request_is_refused_by_name, 0, COUNT(WRAPPED));
    tcase_add_loop_test(tests, text_that_only_has_the_words_gives_its_board, 0, COUNT(ORDINARY));
}

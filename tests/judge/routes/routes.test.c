/* GET /tests, POST /generate and POST /check. */
#include "support/unit.h"

#include "judge/routes/routes.h"
#include "judge/verdict/suite.h"

#include <stdio.h>
#include <stdlib.h>

#define BOARD "\"board\":" SAMPLE_1_JSON
#define LINE_1 "7 6 2 3 15 6 9 8 3 1 1 8 14 7 10 1 6 1 13 6 4 3 11 4 16 1 8 7 5 2 12 2"
#define LINE_3 "12 6 14 5 4 5 6 7 15 1 11 7 3 7 7 5 10 3 8 3 16 6 1 1 5 8 2 7 13 6 9 2"
#define LINE_4 "2 6 10 8 6 7 9 4 1 7 16 6 4 2 5 8 3 7 8 6 7 6 14 8 12 7 15 4 11 3 13 3"
#define INPUT_1                                                                                    \
    "\"input\":\"7 6 2 3 15 6 9 8\\n3 1 1 8 14 7 10 1\\n6 1 13 6 4 3 11 4\\n"                      \
    "16 1 8 7 5 2 12 2\\n\""
#define MOVES_1                                                                                    \
    "\"moves\":[{\"row\":0,\"col\":0,\"fish\":7,\"direction\":6,\"score\":7},"                     \
    "{\"row\":2,\"col\":2,\"fish\":15,\"direction\":6,\"score\":22},"                              \
    "{\"row\":3,\"col\":3,\"fish\":11,\"direction\":7,\"score\":33}]"
#define AFTER_FIRST(move) "{" BOARD ",\"moves\":[{\"row\":0,\"col\":0}," move "]}"

/* The reply's body, valid until the next call. */
static const char *call(const char *path, const char *body) {
    static api_reply reply;
    api_router router = api_router_with(&JUDGE_ROUTES);
    api_host host = {&router, .limits = API_DEFAULT_LIMITS};
    api_request request = {.host = &host};
    buffer_text(&request.body, body);
    buffer_free(&reply.body);
    reply = api_handle(api_find(&router, path), path, &request);
    buffer_free(&request.body);
    return reply.body.data;
}

static void assert_has(const char *text, const char *part) {
    ck_assert_msg(strstr(text, part) != NULL, "%s is not in %.900s", part, text);
}

static int occurrences(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text++) {
        count++;
    }
    return count;
}

START_TEST(lists_the_suite) {
    const char *reply = call("/tests", "");
    assert_has(reply, "{\"tests\":[{\"name\":\"sample-1\"," BOARD "," INPUT_1
                      ",\"answer\":33,\"covers\":\"");
    ck_assert_int_eq(occurrences(reply, "\"covers\""), (int)SUITE_SIZE);
}

START_TEST(generates_boards_with_their_answers) {
    const char *reply = call("/generate", "{\"seed\":4294967295,\"count\":1000}");
    assert_has(reply, "{\"seed\":4294967295,\"tests\":[{\"board\":[[[");
    ck_assert_int_eq(occurrences(reply, "\"input\""), 1000);
    for (const char *at = reply; (at = strstr(at + 1, "\"input\":\"")) != NULL;) {
        char input[128] = "";
        memcpy(input, at + 9, strcspn(at + 9, "\""));
        for (char *line_end = input; (line_end = strstr(line_end, "\\n")) != NULL;) {
            line_end[0] = line_end[1] = ' ';
        }
        teenshark_position board = board_of(input);
        ck_assert(board.cells[0].direction >= 5 && board.cells[0].direction <= 7);
        ck_assert_int_eq(strtol(strstr(at, "\"answer\":") + 9, NULL, 10), reference_answer(&board));
    }
}

START_TEST(a_chosen_seed_repeats_as_a_prefix) {
    static const char *const bodies[] = {"", " \n", "{}"};
    char first[400];
    snprintf(first, sizeof first, "%s", call("/generate", bodies[_i]));
    ck_assert_int_eq(occurrences(first, "\"board\""), 1);
    char body[100];
    snprintf(body, sizeof body, "{\"seed\":%lld,\"count\":2,\"profile\":\"live\"}",
             strtoll(first + strlen("{\"seed\":"), NULL, 10));
    ck_assert_mem_eq(call("/generate", body), first, strlen(first) - strlen("]}\n"));
}

START_TEST(writes_whole_reports) {
    ck_assert_str_eq(call("/check", "{" BOARD ",\"output\":\"33\\n\"}"),
                     "{\"verdict\":\"accepted\",\"passed\":1,\"failed\":0,\"results\":[{"
                     "\"verdict\":\"accepted\",\"expected\":33,\"got\":33}],"
                     "\"counterexample\":null,\"likely_mistakes\":[],\"symptoms\":[]}\n");
    ck_assert_str_eq(
        call("/check", "{\"cases\":[{" BOARD ",\"output\":33},{" BOARD ",\"crashed\":true}]}"),
        "{\"verdict\":\"runtime_error\",\"passed\":1,\"failed\":1,\"results\":["
        "{\"verdict\":\"accepted\",\"expected\":33,\"got\":33},"
        "{\"verdict\":\"runtime_error\",\"expected\":33,\"got\":null}],"
        "\"counterexample\":{\"index\":1," BOARD "," INPUT_1
        ",\"expected\":33,\"got\":null," MOVES_1 "},\"likely_mistakes\":[],\"symptoms\":[]}\n");
}

START_TEST(under_three_failures_a_name_is_a_guess) {
    const char *reply = call("/check", LINE_3 " -> 28");
    assert_has(reply, "\"results\":[{\"verdict\":\"wrong_answer\",\"expected\":76,\"got\":28}]");
    assert_has(reply, "\"likely_mistakes\":[{\"codes\":[\"greedy\"],\"matched\":1,"
                      "\"explanation\":\"Only a guess");
    ck_assert_int_eq(occurrences(reply, "\"codes\""), occurrences(reply, "Only a guess"));
    assert_has(call("/check", LINE_3 " -> 28\n" LINE_3 " -> 28\n" LINE_3 " -> 28\n"),
               "{\"codes\":[\"greedy\"],\"matched\":1,\"explanation\":\"Only a guess");
    reply = call("/check", LINE_1 " -> 40\n" LINE_3 " -> 88\n" LINE_4 " -> 41\n");
    assert_has(reply, "[\"first_fish_twice\"],\"matched\":3,\"explanation\":\"The first");
}

START_TEST(explains_both_mistakes_of_a_pair) {
    const char *reply = call("/check", LINE_1 " -> 40\n" LINE_3 " -> 40\n");
    assert_has(reply, "{\"codes\":[\"greedy\",\"first_fish_twice\"],\"matched\":2,");
    assert_has(reply, "keep the best total. The first fish is counted twice.");
}

#define ACCEPTED "{\"verdict\":\"accepted\",\"passed\":1,"

static const struct {
    const char *body;
    const char *part;
} CASES[] = {
    {"{" BOARD ",\"output\":33,\"crashed\":false}", ACCEPTED},
    {"{\"cases\":null," BOARD ",\"output\":33}", ACCEPTED},
    {"{\"cases\":[{" BOARD ",\"output\":33}],\"board\":null}", ACCEPTED},
    {"{" BOARD ",\"output\":\" 33\\r\\n\"}", ACCEPTED},
    {"{" BOARD ",\"output\":\"\"}", "\"got\":null,\"hint\":\"Nothing was printed"},
    {"{" BOARD ",\"output\":\"7\\n33\"}", "\"hint_code\":\"extra_output\""},
    {"{" BOARD ",\"output\":\"33\\u0000\"}", "\"hint_code\":\"extra_output\""},
    {"{" BOARD ",\"output\":\"\\ufeff33\"}", "invisible characters"},
    {"{" BOARD ",\"output\":33.5}", "\"hint_code\":\"number_format\""},
    {"{" BOARD ",\"output\":1e300}", "\"hint_code\":\"number_format\""},
    {"{\"name\":\"a\"," BOARD "," INPUT_1 ",\"answer\":33,\"covers\":\"b\",\"output\":\"1\"}",
     "\"expected\":33,\"got\":1}"},
    {"{" BOARD ",\"answer\":1,\"output\":33}", ACCEPTED},
    {"{" BOARD "," MOVES_1 "}", ACCEPTED},
    {AFTER_FIRST("{\"row\":2,\"col\":2,\"best_score\":33},{\"row\":3,\"col\":3}"), ACCEPTED},
    {"{" BOARD ",\"moves\":[]}", "\"got\":0,\"move_index\":0,"},
    {AFTER_FIRST("{\"row\":3,\"col\":3}"), "\"got\":15,\"move_index\":1,"},
    {AFTER_FIRST("{\"row\":1,\"col\":6}"), "\"hint_code\":\"illegal_move\""},
    {AFTER_FIRST("{\"row\":-1,\"col\":2}"), "\"hint_code\":\"illegal_move\""},
    {AFTER_FIRST("{\"row\":2,\"col\":2,\"score\":-1}"), "\"hint_code\":\"misstated_move\""},
    {SAMPLE_1 "Output: 33\n", ACCEPTED},
    {"{\"board\":\"" LINE_1 " -> 33\"}", ACCEPTED},
    {"{\"board\":\"" LINE_1 " -> 33\",\"output\":1}", "\"got\":1}"},
    {"{\"cases\":\"" LINE_1 " -> 33\\n" LINE_3 " -> 1\"}", "\"passed\":1,\"failed\":1,"},
};

START_TEST(judges_every_form_of_case) {
    assert_has(call("/check", CASES[_i].body), CASES[_i].part);
}

START_TEST(judges_pasted_text) {
    assert_has(call("/check", read_case("forms/several-with-answers.txt", NULL)),
               "\"passed\":4,\"failed\":0,");
    assert_has(call("/check", read_case("boards.txt", NULL)), "\"passed\":1000,\"failed\":0,");
}

START_TEST(a_line_may_be_longer_than_any_game) {
    buffer body = {0};
    buffer_text(&body, "{" BOARD "," MOVES_1);
    body.length--;
    for (int i = 0; i < 100; i++) {
        buffer_text(&body, ",{\"row\":0,\"col\":0}");
    }
    buffer_text(&body, "]}");
    assert_has(call("/check", body.data), "\"move_index\":3,");
    buffer_free(&body);
}

START_TEST(limits_the_cases) {
    buffer body = {0};
    for (int i = 0; i < 10000; i++) {
        buffer_text(&body, LINE_1 " -> 33\n");
    }
    assert_has(call("/check", body.data), "\"passed\":10000,");
    buffer_text(&body, LINE_1 " -> 33\n");
    assert_has(call("/check", body.data), "\"status\":413,\"code\":\"too_many_boards\"");
    buffer_free(&body);
}

#define AT(pointer) "\"pointer\":\"" pointer "\""

static const struct {
    const char *path;
    const char *body;
    const char *code;
    const char *place;
} ERRORS[] = {
    {"/generate", "seed=1", "invalid_json", "\"line\":1"},
    {"/generate", "[1]", "invalid_type", AT("")},
    {"/generate", "{\"seed\":-1}", "invalid_value", AT("/seed")},
    {"/generate", "{\"seed\":4294967296}", "invalid_value", AT("/seed")},
    {"/generate", "{\"seed\":\"1\"}", "invalid_type", AT("/seed")},
    {"/generate", "{\"count\":0}", "invalid_value", AT("/count")},
    {"/generate", "{\"count\":1001}", "invalid_value", AT("/count")},
    {"/generate", "{\"count\":1.5}", "invalid_value", AT("/count")},
    {"/generate", "{\"profile\":\"hard\"}", "invalid_value", AT("/profile")},
    {"/generate", "{\"profile\":1}", "invalid_type", AT("/profile")},
    {"/generate", "{\"size\":1}", "unknown_field", AT("/size")},
    {"/check", "", "invalid_text", "no_board"},
    {"/check", "{}", "missing_field", AT("/board")},
    {"/check", SAMPLE_1_JSON, "missing_field", AT("")},
    {"/check", "{" BOARD "}", "missing_field", AT("/output")},
    {"/check", "{" BOARD ",\"answer\":33}", "missing_field", AT("/output")},
    {"/check", "{\"board\":\"" LINE_1 "\",\"answer\":33}", "missing_field", AT("/output")},
    {"/check", "{" BOARD ",\"crashed\":false}", "missing_field", AT("/output")},
    {"/check", "{" BOARD ",\"crashed\":1}", "invalid_type", AT("/crashed")},
    {"/check", "{" BOARD ",\"output\":[]}", "invalid_type", AT("/output")},
    {"/check", "{" BOARD ",\"output\":1,\"output\":2}", "duplicate_field", AT("/output")},
    {"/check", "{" BOARD ",\"output\":1,\"crashed\":true}", "invalid_value", AT("/crashed")},
    {"/check", "{" BOARD ",\"output\":1,\"moves\":[]}", "invalid_value", AT("/moves")},
    {"/check", "{" BOARD ",\"moves\":{}}", "invalid_type", AT("/moves")},
    {"/check", AFTER_FIRST("{\"row\":2}"), "missing_field", AT("/moves/1/col")},
    {"/check", AFTER_FIRST("{\"row\":2.5,\"col\":2}"), "invalid_value", AT("/moves/1/row")},
    {"/check", AFTER_FIRST("[2,2]"), "invalid_type", AT("/moves/1")},
    {"/check", "{\"cases\":[]}", "invalid_value", AT("/cases")},
    {"/check", "{\"cases\":{}}", "invalid_type", AT("/cases")},
    {"/check", "{\"cases\":[],\"output\":1}", "unknown_field", AT("/output")},
    {"/check", "{\"cases\":[{" BOARD ",\"output\":1},{\"board\":[],\"output\":1}]}",
     "invalid_shape", AT("/cases/1/board")},
    {"/check", "{\"cases\":\"" LINE_1 "\"}", "invalid_text", AT("/cases")},
    {"/check", "{\"board\":\"" LINE_1 " -> 1\\n2\"}", "invalid_text", AT("/board")},
    {"/check", SAMPLE_1, "invalid_text", "no_answer"},
    {"/check", LINE_1 " -> 33\n" SAMPLE_1 SAMPLE_1 "33", "invalid_text", "\"line\":2,"},
    {"/check", SAMPLE_1 "33\n34\n", "invalid_text", "\"line\":6,"},
    {"/check", "1" LINE_1 " -> 33", "invalid_fish", "\"line\":1,"},
};

START_TEST(names_the_cause_and_the_place) {
    const char *reply = call(ERRORS[_i].path, ERRORS[_i].body);
    char code[64];
    snprintf(code, sizeof code, "\"code\":\"%s\"", ERRORS[_i].code);
    assert_has(reply, code);
    assert_has(reply, ERRORS[_i].place);
}

START_TEST(a_few_bytes_may_need_a_worker) {
    api_router router = api_router_with(&JUDGE_ROUTES);
    ck_assert(api_find(&router, "/check")->is_heavy);
    ck_assert(api_find(&router, "/diagnose")->is_heavy);
    ck_assert(api_find(&router, "/generate")->is_heavy);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_few_bytes_may_need_a_worker);
    tcase_add_test(tests, lists_the_suite);
    tcase_add_test(tests, generates_boards_with_their_answers);
    tcase_add_loop_test(tests, a_chosen_seed_repeats_as_a_prefix, 0, 3);
    tcase_add_test(tests, writes_whole_reports);
    tcase_add_test(tests, under_three_failures_a_name_is_a_guess);
    tcase_add_test(tests, explains_both_mistakes_of_a_pair);
    tcase_add_loop_test(tests, judges_every_form_of_case, 0, COUNT(CASES));
    tcase_add_test(tests, judges_pasted_text);
    tcase_add_test(tests, a_line_may_be_longer_than_any_game);
    tcase_add_test(tests, limits_the_cases);
    tcase_add_loop_test(tests, names_the_cause_and_the_place, 0, COUNT(ERRORS));
}

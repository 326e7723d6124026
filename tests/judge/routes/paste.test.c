/* POST /check with text: which line is the program's output, and when that can't be told. */
#include "support/unit.h"

#include "judge/routes/paste.h"
#include "judge/routes/routes.h"

enum { FOUND_SIZE = 256 };

static bool note_output(void *found, const check_case *run, problem *error) {
    (void)error;
    append_text(found, FOUND_SIZE, " %s", run->text);
    return true;
}

/* Expects the outputs, or else a refusal as reason@line. */
static void assert_reads(const char *text, const char *expected) {
    char found[FOUND_SIZE] = "";
    problem error;
    if (!read_pasted_cases(text, strlen(text), note_output, found, &error)) {
        const fact *reason = fact_named(error.facts, "reason", strlen("reason"));
        found[0] = '\0';
        append_text(found, sizeof found, " %s@%zu", reason->text, error.place.line);
    }
    ck_assert_str_eq(found + 1, expected);
}

/* What follows the first sample, whose last row is line 4. */
static const char *const ENDINGS[][2] = {
    {"28", "28"},
    {"\n  28  \r\n\n```\n", "28"},
    {"// 28", "28"},
    {"# 2", "2"},
    {"-> 28", "28"},
    {"Output: 28", "28"},
    {"**Output:** -1", "-1"},
    {"Output: 1", "1"},
    {"Output 1: 28", "28"},
    {"Output 1\n28", "28"},
    {"My answer 28", "28"},
    {"Actual result:\n28", "28"},
    {"내 답: 28", "28"},
    {"출력28", "28"},
    {"28\n#2\n" SAMPLE_1 "29\n\nSample Input 3:\n" SAMPLE_1 "30", "28 29 30"},
    /* A label that can mean the right answer */
    {"Expected: 33", "no_answer@5"},
    {"Expected output: 33", "no_answer@5"},
    {"Expected:\n33", "no_answer@5"},
    {"Answer: 33", "no_answer@5"},
    {"Result\n33", "no_answer@5"},
    {"Correct answer 33", "no_answer@5"},
    {"Sample Output 1\n33", "no_answer@5"},
    {"답33", "no_answer@5"},
    /* Two readings */
    {"33\nReceived: 28", "two_answers@6"},
    {"33\n28", "two_answers@6"},
    {"Output: 33\nSegmentation fault", "two_answers@6"},
    {"33\nTime limit exceeded\n" SAMPLE_1 "33", "two_answers@6"},
    {"depth 1\n33", "no_answer@5"},
    {"Output: 28 (expected 33)", "no_answer@5"},
    {"Output: 33 != 28", "no_answer@5"},
    {"Output: None", "no_answer@5"},
    {"Output: [33]", "no_answer@5"},
    {"+33", "no_answer@5"},
    {"output = 33", "no_answer@5"},
    {"Case #3: 33", "no_answer@5"},
    /* None */
    {"", "no_answer@1"},
    {"Output:", "no_answer@1"},
    {"Output 1", "no_answer@1"},
    {"#2\n" SAMPLE_1 "33", "no_answer@1"},
};

START_TEST(finds_the_output_or_refuses) {
    char text[1024] = SAMPLE_1;
    append_text(text, sizeof text, "%s", ENDINGS[_i][0]);
    assert_reads(text, ENDINGS[_i][1]);
}

static const char *const FILES[] = {"pastes/expected-crash.txt", "pastes/expected-ko.txt",
                                    "pastes/expected-received.txt", "pastes/score-0.txt"};

START_TEST(refuses_the_reported_pastes) {
    assert_reads(read_case(FILES[_i], NULL), "no_answer@5");
}

START_TEST(the_statement_is_no_run) {
    assert_reads(read_case("forms/problem-page.txt", NULL), "no_answer@6");
}

/* The caller frees the reply. */
static buffer check_between(const char *before, const char *output, const char *after) {
    api_router router = api_router_with(&JUDGE_ROUTES);
    api_host host = {&router, .limits = API_DEFAULT_LIMITS};
    api_request request = {.host = &host};
    buffer_format(&request.body, "%s%s%s", before, output, after);
    api_reply reply = api_handle(api_find(&router, "/check"), "/check", &request);
    buffer_free(&request.body);
    ck_assert_int_eq(reply.status, 200);
    return reply.body;
}

static const char *const OUTPUTS[] = {"33", "28", "-33", "33.0", "033", "33.5", "3.3e1", "33점"};

START_TEST(an_output_is_judged_alike_in_text_and_json) {
    buffer as_text = check_between(SAMPLE_1 "Output: ", OUTPUTS[_i], "\n");
    buffer as_json =
        check_between("{\"board\":" SAMPLE_1_JSON ",\"output\":\"", OUTPUTS[_i], "\"}");
    ck_assert_str_eq(as_text.data, as_json.data);
    bool is_accepted = strstr(as_text.data, "\"verdict\":\"accepted\"") != NULL;
    ck_assert(is_accepted == (strcmp(OUTPUTS[_i], "33") == 0));
    buffer_free(&as_text);
    buffer_free(&as_json);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, finds_the_output_or_refuses, 0, COUNT(ENDINGS));
    tcase_add_loop_test(tests, refuses_the_reported_pastes, 0, COUNT(FILES));
    tcase_add_test(tests, the_statement_is_no_run);
    tcase_add_loop_test(tests, an_output_is_judged_alike_in_text_and_json, 0, COUNT(OUTPUTS));
}

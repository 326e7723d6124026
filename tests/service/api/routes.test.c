/* The routes, without sockets. */
#include "support/unit.h"

#include "formats/json/write.h"
#include "service/api/handlers.h"

#include <stdio.h>
#include <stdlib.h>

#define B SAMPLE_1_JSON
#define ROWS_2_TO_4 "[3,1,1,8,14,7,10,1],[6,1,13,6,4,3,11,4],[16,1,8,7,5,2,12,2]"
#define FIRST_ROW(row) "[" row "," ROWS_2_TO_4 "]"
#define EMPTY_ROW "[null,null,null,null]"
#define STATE(rest)                                                                                \
    "{\"state\":{\"board\":[[null,null,[5,1],null]," EMPTY_ROW "," EMPTY_ROW "," EMPTY_ROW         \
    "]," rest "}"
#define SHARK(row, col, direction)                                                                 \
    "\"shark\":{\"row\":" #row ",\"col\":" #col ",\"direction\":" #direction "}"

/* The reply's text, valid until the next call. */
static const char *post_bytes(const char *path, const char *accept, const char *body,
                              size_t length) {
    static buffer last;
    api_router router = api_router_with(NULL);
    api_host host = {&router, .limits = API_DEFAULT_LIMITS};
    host.limits.boards = 4;
    host.limits.json_values = 300;
    api_request request = {.host = &host, .accept = accept};
    buffer_add(&request.body, body, length);

    problem error;
    const api_route *route = api_find(&router, path);
    api_reply reply = api_admit(&router, route, "POST", path, &error)
                          ? api_handle(route, path, &request)
                          : api_refusal(&request, &error);
    buffer_free(&request.body);
    buffer_free(&last);
    last = reply.body;
    return last.data;
}

static const char *post(const char *path, const char *body) {
    return post_bytes(path, NULL, body, strlen(body));
}

static void assert_has(const char *reply, const char *part) {
    ck_assert_msg(strstr(reply, part) != NULL, "no %s in %s", part, reply);
}

START_TEST(reads_every_form) {
    char *table = strdup(read_case("forms/expected.tsv", NULL));
    int count = 0;
    strtok(table, "\n");
    for (char *line; (line = strtok(NULL, "\n")) != NULL; count++) {
        char name[128] = "forms/";
        char expected[64];
        ck_assert_int_eq(sscanf(line, "%100s %60[^\n]", name + strlen(name), expected), 2);
        size_t length;
        const char *body = read_case(name, &length);
        bool several = strchr(expected, ' ') != NULL;
        const char *reply =
            post_bytes(several ? "/solve/batch" : "/solve", "text/plain", body, length);
        if (strchr(expected, '_') != NULL) {
            assert_has(reply, expected);
            continue;
        }
        append_text(expected, sizeof expected, " ");
        for (char *space; (space = strchr(expected, ' ')) != NULL;) {
            *space = '\n';
        }
        ck_assert_str_eq(reply, expected);
    }
    ck_assert_int_eq(count, 26);
    free(table);
}

#define AT(code, pointer) "\"code\":\"" code "\",\"pointer\":\"" pointer "\""
#define IN(code, line, column) "\"code\":\"" code "\",\"line\":" #line ",\"column\":" #column ","

static const struct {
    const char *path, *body, *part;
} REPLIES[] = {
    {"/solve", "[BOJ 19236]\n" SAMPLE_1, "{\"max_score\":33}\n"},
    {"/solve", "[7,6,2,3,15,6,9,8]\n[3,1,1,8,14,7,10,1]\n[6,1,13,6,4,3,11,4]\n[16,1,8,7,5,2,12,2]",
     ":33}"},
    {"/solve", "\xEF\xBB\xBF " FIRST_ROW("[7.0,6e0,2,3,15,6,9,8]"), ":33}"},
    {"/solve", STATE(SHARK(0, 0, 7) ",\"score\":10") "}", "{\"max_score\":15}"},
    {"/solve", STATE(SHARK(0, 0, 5)) ",\"include_moves\":true}", "{\"max_score\":0,\"moves\":[]}"},
    {"/solve", "```json\n{\"board\":" B ",\"include_moves\":true}\n```\n", "\"moves\":["},
    {"/solve", "// sample 1\n\u200B{\"bord\":" B "}", AT("unknown_field", "/bord")},
    {"/solve", "```c\n{7,6,2,3,15,6,9,8," ROWS_2_TO_4 "};\n```", ":33}"},
    {"/step", "\n'{board:" B ",move:{row:2,col:2}}'", "\"invalid_json\",\"line\":2"},
    {"/solve", "```{r}\n" SAMPLE_1 "```", ":33}"},
    {"/solve", "# 7 6 2 3 15 6 9 8\n{\"board\":" B "}", ":33}"},
    {"/solve", "[[ 7 6 2]]", IN("invalid_json", 1, 6)},
    {"/solve", "17 6 2 3 15 6 9 83 1 1 8 14 7 10 16 1 13 6 4 3 11 416 1 8 7 5 2 12 2",
     "--data-binary"},
    {"/solve/batch", B, "{\"results\":[{\"max_score\":33}]}"},
    {"/solve/batch", "[]", "{\"results\":[]}"},
    {"/solve/batch", "[7," B "]", "}},{\"max_score\":33}]}"},
    {"/solve/batch", "[" B "," B "," B "," B "]", "33},{\"max_score\":33},{\"max_score\":33}]}"},

    /* "input" stands for "board", which wins */
    {"/solve", "{\"input\":" B "}", ":33}"},
    {"/solve", "{\"input\":1,\"board\":" B "}", ":33}"},
    {"/solve", "{\"input\":1}", AT("invalid_type", "/input")},
    {"/step", "{\"input\":1,\"state\":1}", AT("invalid_value", "/state")},

    /* A move by its fish */
    {"/step", STATE(SHARK(0, 0, 7)) ",\"move\":{\"fish\":6}}",
     AT("illegal_move",
        "/move") ",\"params\":{\"legal_moves\":[{\"row\":0,\"col\":2,\"fish\":5}]}"},
    {"/step", STATE(SHARK(0, 0, 7)) ",\"move\":{\"fish\":5,\"row\":0}}",
     AT("missing_field", "/move/col")},
    {"/step", STATE(SHARK(0, 0, 7)) ",\"move\":{\"fish\":0}}", AT("invalid_fish", "/move/fish")},
    {"/step", STATE(SHARK(0, 0, 7)) ",\"move\":{}}", AT("missing_field", "/move/row")},

    /* curl -d without its "@" */
    {"/solve", "board.txt", "put @ before"},
    {"/solve/batch", "../cases/1.in", "put @ before"},
    {"/step", "C:\\입력", "put @ before"},
    {"/solve", "예제 1.txt", "put @ before"},
    {"/solve", "My Files/board [2].json", "put @ before"},
    {"/solve", "7 6 2 3 15 6 9 8.x", "not a whole number"},
    {"/solve", "no board here", "found no board"},
    {"/solve", "33", "found no board"},

    /* What cJSON alone would accept */
    {"/solve", B "x", IN("invalid_json", 1, 113)},
    {"/solve", "[[\n07]]", IN("invalid_json", 2, 1)},
    {"/solve", "[[7.]]", IN("invalid_json", 1, 5)},
    {"/solve", "{\x01}", IN("invalid_json", 1, 2)},
    {"/solve", "{\"가\":\"\n\"}", IN("invalid_json", 1, 7)},
    {"/solve", "{\"\xC0\x80\":1}", IN("invalid_json", 1, 3)},
    {"/solve", "{\"board\\u00zz\":1}", IN("invalid_json", 1, 8)},
    {"/solve", "{\"board\":", IN("invalid_json", 1, 10)},
    {"/solve", "[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]", IN("invalid_json", 1, 17)},
    {"/solve", "{\"board\\u0000\":" B "}", "unknown_field"},
    {"/solve", "{\"Board\":" B "}", AT("unknown_field", "/Board")},
    {"/solve", "{\"board\":" B ",\"board\":1}", AT("duplicate_field", "/board")},
    {"/solve", FIRST_ROW("[7,true,2,3,15,6,9,8]"), AT("invalid_type", "/0/1")},
    {"/solve", FIRST_ROW("[7,6.5,2,3,15,6,9,8]"), AT("invalid_direction", "/0/1")},
    {"/solve", FIRST_ROW("[1e999,6,2,3,15,6,9,8]"), "{\"value\":null,"},

    /* Users' text stays text */
    {"/solve", "{\"a/~\\\"\":1}", AT("unknown_field", "/a~1~0\\\"")},
    {"/solve", "{\"\\u001b\":1}", "\"pointer\":\"\",\"params\":{\"field\":\"\uFFFD\"}"},
    {"/solve", "7 6 2 3 \xFF\x1B 6 9 8", "\"text\":\"\uFFFD\uFFFD\""},

    /* Each other code */
    {"/solve", "", IN("invalid_text", 1, 1)},
    {"/nowhere", "", "\"status\":404,\"code\":\"not_found\""},
    {"/healthz", "", "\"status\":405,\"code\":\"method_not_allowed\""},
    {"/solve/batch", "[" B "," B "," B "," B "," B "," B "]",
     "\"status\":413,\"code\":\"body_too_large\""},
    {"/solve/batch", SAMPLE_1 SAMPLE_1 SAMPLE_1 SAMPLE_1 SAMPLE_1,
     "413,\"code\":\"too_many_boards\""},
    {"/solve", "{}", AT("missing_field", "/board")},
    {"/solve", "{\"board\":" B ",\"include_moves\":1}", AT("invalid_type", "/include_moves")},
    {"/solve", "{\"board\":1,\"state\":1}", AT("invalid_value", "/state")},
    {"/solve", FIRST_ROW("[[7,6],[2],[15,6],[9,8]]"), AT("invalid_shape", "/0/1")},
    {"/solve", FIRST_ROW("[null,[2,3],[15,6],[9,8]]"), AT("invalid_shape", "/0/0")},
    {"/solve", "[" B "," B "]", "/solve/batch"},
    {"/solve", SAMPLE_1 SAMPLE_1, IN("invalid_shape", 5, 1)},
    {"/solve", FIRST_ROW("\"7 6 2 3 0 6 9 8\""),
     AT("invalid_fish", "/0") ",\"line\":1,\"column\":9"},
    {"/solve", FIRST_ROW("[7,0,2,3,15,6,9,8]"), "many programs count from 0"},
    {"/solve", FIRST_ROW("[7,6,2,3,15,6,7,8]"), "\"/0/6\",\"params\":{\"fish\":7,\"missing\":9,"},
    {"/solve", STATE(SHARK(0, 2, 7)) "}", AT("invalid_state", "/state/shark")},
    {"/solve", STATE(SHARK(4, 0, 7)) "}", AT("invalid_state", "/state/shark/row")},
    {"/solve", STATE(SHARK(0, 0, 0)) "}", AT("invalid_direction", "/state/shark/direction")},
    {"/solve", STATE(SHARK(0, 0, 7) ",\"score\":999996") "}", AT("invalid_state", "/state/score")},
    {"/step", STATE(SHARK(0, 0, 7)) ",\"move\":{\"row\":0,\"col\":1}}",
     "[{\"row\":0,\"col\":2,\"fish\":5}]"},
    {"/step", STATE(SHARK(0, 0, 7)) ",\"move\":{\"row\":0,\"col\":2,\"fish\":6}}",
     AT("illegal_move", "/move")},
    {"/step", STATE(SHARK(0, 0, 5)) "}", AT("game_over", "/state")},
};

START_TEST(replies_as_specified) {
    assert_has(post(REPLIES[_i].path, REPLIES[_i].body), REPLIES[_i].part);
}

START_TEST(reads_utf16_in_both_orders) {
    char body[2 * sizeof B + 2] = "\xFF\xFE";
    size_t big_endian = (size_t)_i;
    if (big_endian) {
        body[0] = '\xFE';
        body[1] = '\xFF';
    }
    for (size_t i = 0; i < strlen(B); i++) {
        body[2 + 2 * i + big_endian] = B[i];
    }
    ck_assert_str_eq(post_bytes("/solve", NULL, body, 2 + 2 * strlen(B)), "{\"max_score\":33}\n");
}

START_TEST(written_states_read_back_the_same) {
    uint64_t seed = 5;
    for (int i = 0; i < 2000; i++) {
        teenshark_round round = {.after = random_board(&seed, true)};
        teenshark_line line;
        teenshark_solve(&round.after, &line);
        for (int n = 0; n < line.length; n++) {
            teenshark_step(&round.after, line.moves[n].cell, &round);
            buffer text = {0};
            write_round(&text, &(played_round){.round = round});
            document doc;
            problem error;
            teenshark_position back;
            ck_assert(document_open(&doc, text.data, text.length, SIZE_MAX, &error));
            ck_assert(read_solve(&doc, &back, &(includes){0}, &error));
            ck_assert_mem_eq(back.cells, round.after.cells, sizeof back.cells);
            ck_assert(back.shark_cell == line.moves[n].cell && back.score == line.moves[n].score &&
                      back.shark_direction == line.moves[n].direction);
            document_close(&doc);
            buffer_free(&text);
        }
    }
}

START_TEST(gives_text_only_when_it_is_strictly_preferred) {
    ck_assert(prefers_text("text/plain"));
    ck_assert(prefers_text("TEXT/*"));
    ck_assert(prefers_text("application/json; Q=0.5, text/plain;charset=utf-8"));
    ck_assert(prefers_text("*/*, application/json;q=0"));
    ck_assert(!prefers_text(NULL));
    ck_assert(!prefers_text("*/*"));
    ck_assert(!prefers_text("text/plain, */*"));
    ck_assert(!prefers_text("application/json, text/plain, */*"));
    ck_assert(!prefers_text("text/*, text/plain;q=0"));
    ck_assert(!prefers_text("text/plainer;,;q="));
}

START_TEST(only_a_batch_waits_for_a_worker) {
    api_router router = api_router_with(NULL);
    for (size_t i = 0; i < router.count; i++) {
        const api_route *route = &router.routes[i];
        ck_assert(route->is_heavy == (strcmp(route->path, "/solve/batch") == 0));
    }
}

#define TWO_IN_REACH(move)                                                                         \
    "{\"state\":{\"board\":[[null,[3,1],[5,1],null]," EMPTY_ROW "," EMPTY_ROW "," EMPTY_ROW        \
    "]," SHARK(0, 0, 7) "},\"move\":" move "}"

START_TEST(a_move_by_its_fish_is_the_move_to_its_cell) {
    assert_has(post("/step", TWO_IN_REACH("{\"fish\":3}")), "\"eaten\":{\"row\":0,\"col\":1,");
    assert_has(post("/step", TWO_IN_REACH("{\"fish\":5}")), "\"eaten\":{\"row\":0,\"col\":2,");
}

static const char *const HINTS[][2] = {
    {"/health", "GET /healthz"},
    {"/api/HealthCheck", "GET /healthz"},
    {"/metric", "GET /metrics"},
    {"/batch", "POST /solve/batch "},
    {"/v1/steps/", "POST /step "},
    {"/solve/", "POST /solve "},
    {"/solve/batch/", "POST /solve/batch "},
    {"/status", "POST /solve "},
    {"/extra", "POST /solve "},
    {"", "POST /solve "},
};

START_TEST(an_unknown_path_gets_the_nearest_route) {
    assert_has(post(HINTS[_i][0], ""), HINTS[_i][1]);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, reads_every_form);
    tcase_add_loop_test(tests, replies_as_specified, 0, COUNT(REPLIES));
    tcase_add_loop_test(tests, reads_utf16_in_both_orders, 0, 2);
    tcase_add_test(tests, written_states_read_back_the_same);
    tcase_add_test(tests, gives_text_only_when_it_is_strictly_preferred);
    tcase_add_test(tests, only_a_batch_waits_for_a_worker);
    tcase_add_test(tests, a_move_by_its_fish_is_the_move_to_its_cell);
    tcase_add_loop_test(tests, an_unknown_path_gets_the_nearest_route, 0, COUNT(HINTS));
}

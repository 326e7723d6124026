#include "support/unit.h"

#include "formats/json/document.h"

#include <stdio.h>

static char bytes[4096];
static document doc;
static problem error;

static bool open_text(const char *text) {
    int length = snprintf(bytes, sizeof bytes, "%s", text);
    return document_open(&doc, bytes, (size_t)length, SIZE_MAX, &error);
}

#define ROW "[[7,6],[2,3],[15,6],[9,8]]"

static const struct {
    const char *text;
    sentence advice;
    size_t column;
} FAULTS[] = {
    {"{\"a\":1,}", SAY_JSON_LAST_COMMA, 7},
    {"[[1,2], ]", SAY_JSON_LAST_COMMA, 7},
    {"{\"a\":1 \"b\":2}", SAY_JSON_SYNTAX, 8},
    {"{\"a\" 1}", SAY_JSON_SYNTAX, 6},
    {"{a:1}", SAY_JSON_SYNTAX, 2},
    {"{\"a\":[,]}", SAY_JSON_SYNTAX, 7},
    {"{\"a\":[1}}", SAY_JSON_SYNTAX, 8},
    {"{\"a\":True}", SAY_JSON_SYNTAX, 6},
    {"{\"a\":\"\\x\"}", SAY_JSON_ESCAPE, 7},
    {"{\"a\":\"\\u12\"}", SAY_JSON_ESCAPE, 7},
    {"{\"a\":-}", SAY_JSON_NUMBER, 7},
    {"{\"a\":1e}", SAY_JSON_NUMBER, 8},
    {"{\"a\":1,", SAY_JSON_CUT_SHORT, 8},
    {"[" ROW "," ROW "," ROW, SAY_JSON_CUT_SHORT, 82},
};

START_TEST(a_fault_is_named_and_placed) {
    ck_assert(!open_text(FAULTS[_i].text));
    ck_assert_int_eq(error.code, PROBLEM_INVALID_JSON);
    ck_assert_int_eq(fact_named(error.facts, "advice", 6)->phrase, FAULTS[_i].advice);
    ck_assert_uint_eq(error.place.column, FAULTS[_i].column);
    document_close(&doc);
}

static const char *const TEXTS[] = {
    "[19236] Shark",      "{7, 6, 2, 3}",
    "{{7, 6}, {2, 3}}",   ROW "\n" ROW,
    "[" ROW "," ROW ",]", "[[ 7  6  2  3 15  6  9  8]\n [ 3  1  1  8 14  7 10  1]]",
};

START_TEST(what_other_languages_print_is_text) {
    ck_assert(open_text(TEXTS[_i]));
    ck_assert_int_eq(json_type_of(&doc.root), JSON_ABSENT);
    ck_assert_str_eq(doc.text, TEXTS[_i]);
    document_close(&doc);
}

START_TEST(escapes_that_a_c_string_cant_hold_are_replaced) {
    ck_assert(open_text("[\"\\u0000 \\ud83d \\ude00 \\ud83d\\ude00 \\\\u0000\"]"));
    json_node string = json_first(&doc.root);
    ck_assert_str_eq(json_string(&string), "\uFFFD \uFFFD \uFFFD \U0001F600 \\u0000");
    document_close(&doc);
}

static void add_list(buffer *text, int count) {
    for (int i = 0; i < count; i++) {
        buffer_format(text, "%s [%d, \"],%d\"] ", i == 0 ? "[" : ",", i, i);
    }
    buffer_text(text, "]");
}

static void assert_is_list(const json_node *list, size_t count) {
    ck_assert_uint_eq(json_count(list), count);
    size_t seen = 0;
    for (json_node item = json_first(list); item.value != NULL; item = json_next(&item)) {
        json_node number = json_first(&item);
        ck_assert_double_eq(json_number(&number), (double)seen++);
    }
    ck_assert_uint_eq(seen, count);
}

START_TEST(a_list_of_any_length_is_read_whole_among_its_neighbours) {
    static const char *const names[] = {"before", "one", "other", "after"};
    buffer text = {0};
    buffer_text(&text, "{\"before\":\"x\",\"one\":");
    add_list(&text, _i);
    buffer_text(&text, ",\"other\":");
    add_list(&text, 70 - _i);
    buffer_text(&text, ",\"after\":\"y\"}");

    json_node fields[COUNT(names)];
    ck_assert(open_text(text.data));
    ck_assert(json_fields(&doc.root, names, COUNT(names), fields, &error));
    assert_is_list(&fields[1], (size_t)_i);
    assert_is_list(&fields[2], (size_t)(70 - _i));
    assert_is_list(&fields[1], (size_t)_i);
    ck_assert_str_eq(json_string(&fields[0]), "x");
    ck_assert_str_eq(json_string(&fields[3]), "y");
    document_close(&doc);
    buffer_free(&text);
}

START_TEST(a_long_list_inside_an_array_leaves_the_array_whole) {
    buffer text = {0};
    buffer_text(&text, "[\"x\",");
    add_list(&text, 40);
    buffer_text(&text, "]");

    ck_assert(open_text(text.data));
    ck_assert_uint_eq(json_count(&doc.root), 2);
    json_node first = json_first(&doc.root);
    json_node second = json_next(&first);
    assert_is_list(&second, 40);
    ck_assert_str_eq(json_string(&first), "x");
    document_close(&doc);
    buffer_free(&text);
}

START_TEST(utf16_keeps_what_follows_a_surrogate_pair) {
    char little_endian[] = "\xFF\xFE\x3D\xD8\x00\xDE\x00\xAC\x37\x00";
    ck_assert(document_open(&doc, little_endian, sizeof little_endian - 1, SIZE_MAX, &error));
    ck_assert_str_eq(doc.text, "\uFFFD\uFFFD가7");
    document_close(&doc);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_fault_is_named_and_placed, 0, COUNT(FAULTS));
    tcase_add_loop_test(tests, what_other_languages_print_is_text, 0, COUNT(TEXTS));
    tcase_add_test(tests, escapes_that_a_c_string_cant_hold_are_replaced);
    tcase_add_loop_test(tests, a_list_of_any_length_is_read_whole_among_its_neighbours, 30, 40);
    tcase_add_test(tests, a_long_list_inside_an_array_leaves_the_array_whole);
    tcase_add_test(tests, utf16_keeps_what_follows_a_surrogate_pair);
}

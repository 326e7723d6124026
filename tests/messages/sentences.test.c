#include "support/unit.h"

#include "base/sentence.h"

#include <stdio.h>

#define SENTENCE(name, wording) [SAY_##name] = (#name),
static const char *const NAMES[SENTENCE_COUNT] = {
#include "messages/en/all.def"
};
#undef SENTENCE

#define SENTENCE(name, wording) [SAY_##name] = (wording),
static const char *const ENGLISH[SENTENCE_COUNT] = {
#include "messages/en/all.def"
};
static const char *const KOREAN[SENTENCE_COUNT] = {
#include "messages/ko/all.def"
};
#undef SENTENCE

static void assert_has_placeholders_of(const char *wording, const char *other, const char *name) {
    for (const char *brace = strchr(other, '{'); brace != NULL; brace = strchr(brace + 1, '{')) {
        size_t length = strspn(brace + 1, "abcdefghijklmnopqrstuvwxyz0123456789_");
        if (length > 0 && brace[length + 1] == '}') {
            char placeholder[64];
            snprintf(placeholder, sizeof placeholder, "%.*s", (int)length + 2, brace);
            ck_assert_msg(strstr(wording, placeholder) != NULL, "%s has %s in only one language",
                          name, placeholder);
        }
    }
}

START_TEST(both_languages_have_the_sentence_and_its_placeholders) {
    ck_assert_msg(KOREAN[_i] != NULL, "%s has no Korean", NAMES[_i]);
    assert_has_placeholders_of(KOREAN[_i], ENGLISH[_i], NAMES[_i]);
    assert_has_placeholders_of(ENGLISH[_i], KOREAN[_i], NAMES[_i]);
}

START_TEST(facts_fill_their_places_and_stay_text) {
    buffer out = {0};
    say(&out, LANGUAGE_EN, SAY_OPTION_NOT_COUNT,
        FACTS(TEXT("name", "{max}"), TEXT("value", "%s\x1b\xff"), NUMBER("min", 1),
              NUMBER("max", 1e9)));
    ck_assert_str_eq(out.data,
                     "{max} must be a whole number from 1 to 1000000000, not \"%s\uFFFD\uFFFD\"");
    buffer_free(&out);
}

START_TEST(a_phrase_is_said_in_the_same_language) {
    buffer out = {0};
    say(&out, LANGUAGE_KO, SAY_OPTION_DEFAULT,
        FACTS(PHRASE("help", SAY_LANG_HELP), TEXT("value", "en")));
    ck_assert_ptr_nonnull(strstr(out.data, KOREAN[SAY_LANG_HELP]));
    buffer_free(&out);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, both_languages_have_the_sentence_and_its_placeholders,
                        SAY_NOTHING + 1, SENTENCE_COUNT);
    tcase_add_test(tests, facts_fill_their_places_and_stay_text);
    tcase_add_test(tests, a_phrase_is_said_in_the_same_language);
}

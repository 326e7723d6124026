#include "base/sentence.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>

#define SENTENCE(name, wording) [SAY_##name] = {#name, sizeof #name - 1},
static const struct {
    const char *text;
    size_t length; /* which rules out most names without a look at their text */
} NAMES[SENTENCE_COUNT] = {
#include "messages/en/all.def"
};
#undef SENTENCE

#define SENTENCE(name, wording) [SAY_##name] = (wording),
static const char *const ENGLISH[SENTENCE_COUNT] = {
    [SAY_NOTHING] = "",
#include "messages/en/all.def"
};
static const char *const KOREAN[SENTENCE_COUNT] = {
    [SAY_NOTHING] = "",
#include "messages/ko/all.def"
};
#undef SENTENCE

static const struct {
    const char *name;
    const char *const *wordings;
} LANGUAGES[LANGUAGE_COUNT] = {[LANGUAGE_EN] = {"en", ENGLISH}, [LANGUAGE_KO] = {"ko", KOREAN}};

bool language_named(const char *name, language *tongue) {
    size_t length = strcspn(name, "-_.@");
    for (size_t i = 0; i < COUNT_OF(LANGUAGES); i++) {
        const char *known = LANGUAGES[i].name;
        if (length == strlen(known) && strncasecmp(name, known, length) == 0) {
            *tongue = (language)i;
            return true;
        }
    }
    return false;
}

const fact *fact_named(const fact *facts, const char *name, size_t length) {
    for (const fact *each = facts; each != NULL && each->name != NULL; each++) {
        if (strncmp(each->name, name, length) == 0 && each->name[length] == '\0') {
            return each;
        }
    }
    return NULL;
}

static void say_fact(buffer *out, language tongue, const fact *value, const fact *facts) {
    if (value->kind == FACT_NUMBER) {
        buffer_format(out, "%.15g", value->number);
    } else if (value->kind == FACT_PHRASE) {
        say(out, tongue, value->phrase, facts);
    } else {
        append_harmless(out, value->text, strlen(value->text));
    }
}

void say(buffer *out, language tongue, sentence words, const fact *facts) {
    const char *rest = LANGUAGES[tongue].wordings[words];
    for (const char *brace = strchr(rest, '{'); brace != NULL; brace = strchr(rest, '{')) {
        const char *name = brace + 1;
        size_t length = strcspn(name, "}");
        const fact *value = fact_named(facts, name, length);
        if (value == NULL) {
            buffer_add(out, rest, (size_t)(name - rest));
            rest = name;
        } else {
            buffer_add(out, rest, (size_t)(brace - rest));
            say_fact(out, tongue, value, facts);
            rest = name + length + 1;
        }
    }
    buffer_text(out, rest);
}

void say_json(buffer *out, language tongue, sentence words, const fact *facts) {
    const char *wording = LANGUAGES[tongue].wordings[words];
    if (strchr(wording, '{') == NULL) {
        buffer_json_string(out, wording, strlen(wording));
        return;
    }
    buffer text = {0};
    say(&text, tongue, words, facts);
    buffer_json_buffer(out, &text);
}

sentence sentence_for(const char *group, const char *code) {
    char name[96];
    snprintf(name, sizeof name, "%s_%s", group, code);
    for (char *c = name; *c != '\0'; c++) {
        *c = (char)(*c == '-' ? '_' : toupper((unsigned char)*c));
    }
    size_t length = strlen(name);
    for (sentence words = SAY_NOTHING + 1; words < SENTENCE_COUNT; words++) {
        if (NAMES[words].length == length && memcmp(name, NAMES[words].text, length) == 0) {
            return words;
        }
    }
    return SAY_NOTHING;
}

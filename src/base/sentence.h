/* Every sentence that the program says to a person. A catalogue gives each a name and a wording,
 * with the places for its facts in braces:
 *
 *     SENTENCE(SHORT_ROW, "line {line} has {found} numbers")
 *     say(out, tongue, SAY_SHORT_ROW, FACTS(NUMBER("line", 3), NUMBER("found", 7)));
 *
 * Braces around anything but the name of a fact are ordinary text. */
#ifndef TEENSHARK_BASE_SENTENCE_H
#define TEENSHARK_BASE_SENTENCE_H

#include "base/buffer.h"

typedef enum { LANGUAGE_EN, LANGUAGE_KO, LANGUAGE_COUNT } language;

typedef enum {
    SAY_NOTHING,
#define SENTENCE(name, wording) SAY_##name,
#include "messages/en/all.def"
#undef SENTENCE
    SENTENCE_COUNT
} sentence;

typedef enum {
    FACT_NUMBER,
    FACT_TEXT,   /* may be a user's, so it is made safe to show */
    FACT_PHRASE, /* another sentence, which is said with the same facts */
    FACT_JSON    /* a value for a problem's params */
} fact_kind;

typedef struct {
    const char *name;
    fact_kind kind;
    sentence phrase;
    double number;
    const char *text;
} fact;

#define NUMBER(name, value) ((fact){name, FACT_NUMBER, .number = (double)(value)})
#define TEXT(name, value) ((fact){name, FACT_TEXT, .text = (value)})
#define PHRASE(name, value) ((fact){name, FACT_PHRASE, .phrase = (value)})
#define JSON(name, value) ((fact){name, FACT_JSON, .text = (value)})

/* A list of facts ends with one that has no name. A null list is empty. */
#define FACTS(...) ((const fact[]){__VA_ARGS__, {0}})

/* Finds the language of a tag or a locale: "en", "ko-KR", "ko_KR.UTF-8". Fails for any other. */
bool language_named(const char *name, language *tongue);

/* Null if the list has no such fact. */
const fact *fact_named(const fact *facts, const char *name, size_t length);

/* These append the sentence: as it is, or as a quoted JSON string. For a sentence with no braces,
 * they need no memory but the room in `out`. */
void say(buffer *out, language tongue, sentence words, const fact *facts);
void say_json(buffer *out, language tongue, sentence words, const fact *facts);

/* The sentence for one of the judge's codes: MISTAKE_RANGE2 for "mistake" and "range2". A hyphen
 * in the code stands for an underscore. SAY_NOTHING if there is none. */
sentence sentence_for(const char *group, const char *code);

#endif

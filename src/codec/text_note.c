#include "codec/text_note.h"

#include "codec/unicode.h"

#include <strings.h>

/* "Memory: 2020" and "int n = 4" state no answer, so a label must start like one of these. */
static const char *const ANSWER_WORDS[] = {
    "ans",   "out",  "stdout", "print",   "res",   "return", "expect", "actual", "got",
    "score", "max",  "best",   "correct", "wrong", "right",  "mine",   "my",     "답",
    "정답",  "오답", "출력",   "결과",    "점수",  "기대",   "예상",   "실제",   "최"};

/* A title's number is never an answer. */
static const char *const TITLE_WORDS[] = {"sample", "example", "예제", "예시"};

static bool starts_with_one(token word, const char *const starts[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        size_t length = strlen(starts[i]);
        if (word.length >= length && strncasecmp(word.text, starts[i], length) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_answer_word(token word) {
    return starts_with_one(word, ANSWER_WORDS, COUNT_OF(ANSWER_WORDS));
}

static bool is_in_another_encoding(token word) {
    for (const char *next = word.text; next < word.text + word.length;) {
        if (utf8_next(&next, word.text + word.length) >= UTF8_INVALID) {
            return true;
        }
    }
    return false;
}

/* The words since the line's start, or since its last number. */
typedef struct {
    bool any;
    bool names_answer;
    bool names_title;
    bool unreadable;
} label;

static void add_word(label *words, token word) {
    words->any = true;
    words->names_answer |= is_answer_word(word);
    words->names_title |= starts_with_one(word, TITLE_WORDS, COUNT_OF(TITLE_WORDS));
    words->unreadable |= is_in_another_encoding(word);
}

/* NOTE_PROSE if the number is no answer. */
static note_kind kind_of_answer(label words, token before, token after) {
    bool ends_phrase = after.kind != TOKEN_WORD || is_answer_word(before);
    if (after.ends_label) { /* the 3 of "Case 3: 33" */
        return NOTE_PROSE;
    }
    bool is_arrow = before.points && !before.ends_label;
    if (is_arrow || (before.ends_label && (!words.any || words.names_answer || words.unreadable))) {
        return NOTE_LABELLED;
    }
    return words.names_answer && !words.names_title && ends_phrase ? NOTE_NAMED : NOTE_PROSE;
}

note note_parse(lexer line) {
    note found = {.kind = NOTE_PROSE};
    label words = {0};
    bool has_words = false;
    token latest = {.kind = TOKEN_END};
    token before = {.kind = TOKEN_END};
    for (token t = lexer_next(&line), after; t.kind != TOKEN_END; before = t, t = after) {
        after = lexer_next(&line);
        if (t.kind == TOKEN_NUMBER || (t.ends_sentence && words.any)) {
            note_kind kind = kind_of_answer(words, before, after);
            if (kind != NOTE_PROSE) {
                *(found.kind == NOTE_PROSE ? &found.number : &found.second) = t;
                found.kind = found.kind == NOTE_PROSE ? kind : NOTE_LABELLED;
            }
            found.numbers++;
            found.is_tally = before.kind == TOKEN_MARK && t.text[-1] == '#';
            latest = t;
            words = (label){0};
        } else if (t.kind == TOKEN_WORD) {
            has_words = true;
            add_word(&words, t);
        }
    }
    if (!has_words && found.numbers == 1) {
        found.kind = NOTE_BARE;
        found.number = latest;
    } else if (!has_words && found.numbers > 1 && found.kind == NOTE_PROSE) {
        found.kind = NOTE_STRAY;
    }
    return found;
}

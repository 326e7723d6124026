#include "text/text_note.h"

#include "base/buffer.h"

#include <strings.h>

/* What the words before a number say about it. */
enum {
    SOME_WORD = 1 << 0,
    ANSWER = 1 << 1,
    OUTPUT = 1 << 2, /* an answer, unless it is a SAMPLE's title */
    SAMPLE = 1 << 3,
    OTHER_FIGURE = 1 << 4
};

static const struct {
    unsigned meaning;
    const char *words;
} VOCABULARY[] = {
    {ANSWER, "answer ans expected actual got was 정답 답 정답은 답은"},
    {OUTPUT, "output result score max_score 출력 결과 점수"},
    {SAMPLE, "sample example 예제 예시"},
    {OTHER_FIGURE, "memory time runtime exit length problem tc test 메모리 시간 길이 문제 댓글"},
};

static bool is_among(token word, const char *list) {
    for (size_t length; *list != '\0'; list += length + (list[length] == ' ')) {
        length = strcspn(list, " ");
        if (length == word.length && strncasecmp(list, word.text, length) == 0) {
            return true;
        }
    }
    return false;
}

static unsigned meaning_of(token word) {
    for (size_t i = 0; word.kind == TOKEN_WORD && i < COUNT_OF(VOCABULARY); i++) {
        if (is_among(word, VOCABULARY[i].words)) {
            return SOME_WORD | VOCABULARY[i].meaning;
        }
    }
    return SOME_WORD;
}

/* NOTE_PROSE if the number is no answer. `label` has the words since the last number. */
static note_kind kind_of_answer(unsigned label, token before, token after) {
    bool ends_phrase = after.kind != TOKEN_WORD;
    if (before.points) {
        bool assigns = label != 0 && before.text[before.length - 1] == '='; /* "int n = 4" */
        bool is_arrow = label == 0 && before.text[0] != '>'; /* which may only quote */
        bool plausible = (ends_phrase || is_arrow) && !assigns && (label & OTHER_FIGURE) == 0;
        return plausible || (label & (ANSWER | OUTPUT)) != 0 ? NOTE_LABELLED : NOTE_PROSE;
    }
    bool named = (label & ANSWER) != 0 || (label & (OUTPUT | SAMPLE)) == OUTPUT;
    return named && (ends_phrase || (meaning_of(before) & (ANSWER | OUTPUT)) != 0) ? NOTE_NAMED
                                                                                   : NOTE_PROSE;
}

note note_parse(lexer line) {
    note found = {.kind = NOTE_PROSE};
    unsigned label = 0;
    bool has_words = false;
    token latest = {.kind = TOKEN_END};
    token before = {.kind = TOKEN_END};
    for (token t = lexer_next(&line), after; t.kind != TOKEN_END; before = t, t = after) {
        after = lexer_next(&line);
        if (t.kind == TOKEN_NUMBER || (t.ends_sentence && label != 0)) {
            if (!after.ends_label) { /* the 3 of "Case 3: 33" is part of the label */
                *(found.number.kind == TOKEN_END ? &found.number : &found.second) = t;
                found.kind =
                    found.kind == NOTE_PROSE ? kind_of_answer(label, before, after) : found.kind;
            }
            found.numbers++;
            found.is_tally = before.kind == TOKEN_MARK && t.text[-1] == '#';
            latest = t;
            label = 0;
        } else if (t.kind == TOKEN_WORD) {
            has_words = true;
            label |= meaning_of(t);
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

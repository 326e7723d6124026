#include "judge/run/words.h"

void words_add(buffer *list, const char *word) {
    buffer_add(list, word, strlen(word) + 1);
}

void words_define(buffer *list, const char *name, const char *value) {
    buffer_format(list, "%s=", name);
    words_add(list, value);
}

const char *words_next(const buffer *list, const char *word) {
    size_t at = word == NULL ? 0 : (size_t)(word - list->data) + strlen(word) + 1;
    return at < list->length ? list->data + at : NULL;
}

static bool defines(const char *word, const char *name, size_t length) {
    return strncmp(word, name, length) == 0 && word[length] == '=';
}

static const char *last_value(const buffer *names, const char *name, size_t length) {
    const char *value = "";
    for (const char *word = NULL; (word = words_next(names, word)) != NULL;) {
        if (defines(word, name, length)) {
            value = word + length + 1;
        }
    }
    return value;
}

const char *words_value(const buffer *list, const char *name) {
    return last_value(list, name, strlen(name));
}

static void add_each_value(buffer *list, const buffer *names, const char *name, size_t length) {
    for (const char *word = NULL; (word = words_next(names, word)) != NULL;) {
        if (defines(word, name, length)) {
            words_add(list, word + length + 1);
        }
    }
}

static void add_filled_in(buffer *list, const char *pattern, const buffer *names) {
    for (const char *brace; (brace = strchr(pattern, '{')) != NULL;) {
        const char *name = brace + 1;
        size_t length = strcspn(name, "}");
        buffer_add(list, pattern, (size_t)(brace - pattern));
        buffer_text(list, last_value(names, name, length));
        pattern = name + length + strspn(name + length, "}");
    }
    words_add(list, pattern);
}

void words_expand(buffer *list, const char *const *patterns, const buffer *names) {
    for (; *patterns != NULL; patterns++) {
        const char *dots = strstr(*patterns, "...}");
        if (dots != NULL) {
            const char *name = *patterns + 1;
            add_each_value(list, names, name, (size_t)(dots - name));
        } else {
            add_filled_in(list, *patterns, names);
        }
    }
    if (names->failed) {
        buffer_fail(list);
    }
}

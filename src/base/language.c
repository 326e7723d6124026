#include "base/language.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static language chosen = LANGUAGE_EN;

language user_language(void) {
    return chosen;
}

bool choose_language(const char *name) {
    return language_named(name, &chosen);
}

/* The first of these that is set decides, as it would for setlocale(), which cJSON rules out. */
void follow_locale(void) {
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables) && isatty(STDOUT_FILENO); i++) {
        const char *locale = getenv(variables[i]);
        if (locale != NULL && *locale != '\0') {
            char name[8]; /* the "ko" of "ko_KR.UTF-8" */
            snprintf(name, sizeof name, "%.*s", (int)strcspn(locale, "_.@"), locale);
            choose_language(name);
            return;
        }
    }
}

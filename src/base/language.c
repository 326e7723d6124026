#include "base/language.h"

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
    if (!isatty(STDOUT_FILENO)) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *locale = getenv(variables[i]);
        if (locale != NULL && *locale != '\0') {
            choose_language(locale);
            return;
        }
    }
}

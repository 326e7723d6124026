#include "judge/run/environment.h"

#include "judge/run/words.h"

#include <stdlib.h>
#include <unistd.h>
#include <wordexp.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): not on every system */

#define RESTYLING "FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS", "LANGUAGE"

/* For Korean names, and for messages that teenshark can read. */
static const char PLAIN_LOCALE[] = "LC_ALL=C.UTF-8";

static bool is_among(const char *variable, const char *const *names) {
    size_t length = strcspn(variable, "=");
    for (; *names != NULL; names++) {
        if (strlen(*names) == length && strncmp(variable, *names, length) == 0) {
            return true;
        }
    }
    return false;
}

static void inherit_all_but(buffer *list, const char *const *names) {
    for (char **variable = environ; *variable != NULL; variable++) {
        if (!is_among(*variable, names)) {
            words_add(list, *variable);
        }
    }
}

void environment_for_command(buffer *list) {
    inherit_all_but(list, (const char *[]){RESTYLING, NULL});
}

void environment_for_tool(buffer *list) {
    inherit_all_but(list,
                    (const char *[]){RESTYLING, "CLASSPATH", "JAVA_TOOL_OPTIONS",
                                     "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "NODE_OPTIONS", NULL});
    words_add(list, PLAIN_LOCALE);
}

void environment_for_run(buffer *list) {
    static const char *const kept[] = {"PATH", "HOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH",
                                       NULL};
    for (char **variable = environ; *variable != NULL; variable++) {
        if (is_among(*variable, kept)) {
            words_add(list, *variable);
        }
    }
    words_add(list, PLAIN_LOCALE);
}

bool define_from_variable(buffer *names, const char *name, const char *variable) {
    const char *value = variable != NULL ? getenv(variable) : NULL;
    if (value == NULL) {
        return false;
    }
    bool is_a_path = access(value, X_OK) == 0; /* which may have spaces */
    wordexp_t split;
    if (is_a_path || wordexp(value, &split, WRDE_NOCMD) != 0) {
        words_define(names, name, value);
        return true;
    }
    size_t count = split.we_wordc;
    for (size_t i = 0; i < count; i++) {
        words_define(names, name, split.we_wordv[i]);
    }
    wordfree(&split);
    return count > 0;
}

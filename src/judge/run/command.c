#include "judge/run/command.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

bool has_windows_shebang(const char *program) {
    FILE *file = strchr(program, '/') != NULL ? fopen(program, "rb") : NULL;
    if (file == NULL) {
        return false;
    }
    char line[256];
    bool is_script = fgets(line, sizeof line, file) != NULL && strncmp(line, "#!", 2) == 0;
    fclose(file);
    return is_script && strstr(line, "\r\n") != NULL;
}

sentence advice_on_start(const char *program, int error) {
    if (error == EACCES || error == ENOEXEC) {
        return SAY_ADVICE_COMPILE;
    }
    if (error != ENOENT) {
        return SAY_NOTHING;
    }
    if (access(program, F_OK) != 0) {
        return strchr(program, ' ') != NULL ? SAY_ADVICE_SEPARATE_WORDS : SAY_NOTHING;
    }
    if (strchr(program, '/') == NULL) {
        return SAY_ADVICE_DOT_SLASH;
    }
    return has_windows_shebang(program) ? SAY_ADVICE_LINE_ENDS : SAY_ADVICE_INTERPRETER;
}

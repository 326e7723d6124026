#include "judge/watch/weave.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_FILE_NUMBER = 4096 };

/* How the mangled names of a type's assignments and copy constructors end. The compiler writes most
 * of them, at the line of the type itself. */
static const char *const COPYING_LABELS[] = {"aSERKS_:", "aSEOS_:", "C2ERKS_:", "C2EOS_:"};

typedef struct {
    char name_end[64];               /* the source's name and a closing quote */
    bool is_source[MAX_FILE_NUMBER]; /* by the number that a .file directive gave it */
    unsigned long line;              /* of the instructions that follow; 0 in any other file */
    bool is_copying;                 /* the function is one of those, and counts as a library's */
} weaver;

/* What follows the word, if the statement starts with it. Otherwise null. */
static const char *operands_of(const char *statement, const char *word) {
    size_t length = strlen(word);
    bool is_word = strncmp(statement, word, length) == 0 &&
                   (statement[length] == ' ' || statement[length] == '\t');
    return is_word ? statement + length : NULL;
}

/* .file 1 "/tmp/judged_source.c", or with the folder as a string of its own before the name. */
static void note_file(weaver *state, const char *operands) {
    char *names = NULL;
    unsigned long number = strtoul(operands, &names, 10);
    if (names != operands && number < MAX_FILE_NUMBER) {
        const char *name = strstr(names, state->name_end);
        state->is_source[number] = name != NULL && (name[-1] == '/' || name[-1] == '"');
    }
}

/* .loc FILE LINE COLUMN */
static void note_location(weaver *state, const char *operands) {
    char *rest = NULL;
    unsigned long number = strtoul(operands, &rest, 10);
    bool is_source = number < MAX_FILE_NUMBER && state->is_source[number];
    state->line = is_source && !state->is_copying ? strtoul(rest, NULL, 10) : 0;
}

static void note_label(weaver *state, const char *label) {
    state->is_copying = false;
    for (size_t i = 0; i < COUNT_OF(COPYING_LABELS); i++) {
        state->is_copying |= strstr(label, COPYING_LABELS[i]) != NULL;
    }
}

/* Returns whether a line starts or resumes after the statement. */
static bool follow_statement(weaver *state, const char *statement) {
    const char *operands = operands_of(statement, ".file");
    if (operands != NULL) {
        note_file(state, operands);
        return false;
    }
    operands = operands_of(statement, ".loc");
    if (operands != NULL) {
        note_location(state, operands);
        return true;
    }
    return operands_of(statement, "call") != NULL || operands_of(statement, "callq") != NULL;
}

void weave_assembly(buffer *out, const char *assembly, const char *source) {
    weaver state = {0};
    snprintf(state.name_end, sizeof state.name_end, "%s\"", source);
    while (*assembly != '\0') {
        size_t length = strcspn(assembly, "\n");
        size_t start = out->length;
        buffer_add(out, assembly, length);
        buffer_text(out, "\n");
        assembly += length + strspn(assembly + length, "\n");
        if (out->failed) {
            return;
        }
        const char *statement = out->data + start;
        if (isalpha((unsigned char)*statement) || *statement == '_') {
            note_label(&state, statement);
        } else if (follow_statement(&state, statement + strspn(statement, " \t")) &&
                   state.line > 0) {
            buffer_format(out, "\tpushq $%lu\n\tcall teenshark_step\n", state.line);
        }
    }
}

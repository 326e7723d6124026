/* Errors, as RFC 9457 problems in a struct that the caller owns. A function that takes a
 * `problem *` returns false after filling it, and otherwise leaves it alone. */
#ifndef TEENSHARK_BASE_PROBLEM_H
#define TEENSHARK_BASE_PROBLEM_H

#include "base/sentence.h"
#include "base/unicode.h"

typedef enum {
    PROBLEM_INVALID_JSON,
    PROBLEM_INVALID_TEXT,
    PROBLEM_INVALID_REQUEST,
    PROBLEM_NOT_FOUND,
    PROBLEM_METHOD_NOT_ALLOWED,
    PROBLEM_BODY_TOO_LARGE,
    PROBLEM_TOO_MANY_BOARDS,
    PROBLEM_MISSING_FIELD,
    PROBLEM_UNKNOWN_FIELD,
    PROBLEM_DUPLICATE_FIELD,
    PROBLEM_INVALID_TYPE,
    PROBLEM_INVALID_VALUE,
    PROBLEM_INVALID_SHAPE,
    PROBLEM_INVALID_FISH,
    PROBLEM_INVALID_DIRECTION,
    PROBLEM_DUPLICATE_FISH,
    PROBLEM_INVALID_STATE,
    PROBLEM_ILLEGAL_MOVE,
    PROBLEM_GAME_OVER,
    PROBLEM_OVERLOADED
} problem_code;

/* The start of a user's text, safe to show: valid UTF-8 with no control characters. */
enum { EXCERPT_BYTES = 48 };
typedef struct {
    char text[EXCERPT_BYTES + 8];
} excerpt;

enum { PROBLEM_MAX_FACTS = 8, PROBLEM_FACT_BYTES = 192 };

/* Users' text gets in only as excerpts, so the fields are always large enough. A problem has no
 * language until it is written. */
typedef struct {
    problem_code code;
    sentence words;
    fact facts[PROBLEM_MAX_FACTS + 1];
    char texts[PROBLEM_MAX_FACTS][PROBLEM_FACT_BYTES]; /* of the facts, so don't copy a problem */
    bool has_pointer;
    char pointer[200];
    text_place place;
} problem;

excerpt excerpt_of(const char *text, size_t length);

/* Starts a problem, with no place. The facts are copied, and those that the code's row in problem.c
 * lists become its `params`. Returns false, for `return problem_set(...)`. */
bool problem_set(problem *error, problem_code code, sentence words, const fact *facts);

bool problem_out_of_memory(problem *error);

int problem_status(problem_code code);
const char *problem_name(problem_code code);

/* Writes the JSON object, with no newline. */
void write_problem(buffer *out, const problem *error, language tongue);

#endif

/* What a document asks for: the bodies of /solve, /step and /solve/batch. */
#ifndef TEENSHARK_API_REQUEST_H
#define TEENSHARK_API_REQUEST_H

#include "json/document.h"
#include "json/write.h"

/* Option i has the name INCLUDE_NAMES[i] and the flag 1 << i. */
enum { INCLUDE_OPTIONS = 3 };
extern const char *const INCLUDE_NAMES[INCLUDE_OPTIONS];

/* Sets of INCLUDE_ flags. The query fills them first, and a body may agree but not differ. */
typedef struct {
    unsigned given;
    unsigned on;
} includes;

/* Gets each board in turn. For an invalid one, `board` is null and `error` says why. Returning
 * false fails the whole request with `error`. */
typedef bool board_visitor(void *context, const teenshark_position *board, problem *error);

bool read_solve(const document *body, teenshark_position *position, includes *options,
                problem *error);

/* Sets `cell` to the move asked for, which is legal, or else to the best one. */
bool read_step(const document *body, teenshark_position *position, int *cell, problem *error);

/* The options are final before the first visit. */
bool read_batch(const document *body, includes *options, board_visitor *visit, void *context,
                problem *error);

#endif

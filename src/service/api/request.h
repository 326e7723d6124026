/* What a document asks for: the bodies of /solve, /step and /solve/batch, as values. */
#ifndef TEENSHARK_SERVICE_API_REQUEST_H
#define TEENSHARK_SERVICE_API_REQUEST_H

#include "formats/json/document.h"
#include "service/api/query.h"

#include <teenshark/teenshark.h>

/* Reads a whole number, or leaves `*value` as it is if the field is absent. */
bool read_optional(const json_node *field, int64_t min, int64_t max, int64_t *value,
                   problem *error);

/* For a route that takes no text. `advice` shows what it takes. */
bool expect_json(const document *body, sentence advice, problem *error);

/* What a solution may have besides its score. */
enum { WITH_MOVES, WITH_TRACE, WITH_BOARD, WITH_LEGAL_MOVES, INCLUDE_OPTIONS };
extern const char *const INCLUDE_NAMES[INCLUDE_OPTIONS];

/* A batch takes only the first of them. */
enum { BATCH_OPTIONS = WITH_MOVES + 1 };

/* The query fills these first, and a body may agree but not differ. */
typedef struct {
    bool given[INCLUDE_OPTIONS];
    bool on[INCLUDE_OPTIONS];
} includes;

typedef struct {
    teenshark_position position;
    teenshark_move move;  /* as json_move reads it; it may be illegal */
    json_node move_field; /* absent if the best move is wanted */
    json_node state_field;
} step_request;

/* Gets each board in turn. For an invalid one, `board` is null and `error` says why. Returning
 * false fails the whole request with `error`. */
typedef bool board_visitor(void *context, const teenshark_position *board, problem *error);

bool read_query_includes(const query_values *query, includes *options, problem *error);

bool read_solve(const document *body, teenshark_position *position, includes *options,
                problem *error);

bool read_step(const document *body, step_request *request, problem *error);

/* The options are final before the first visit. */
bool read_batch(const document *body, includes *options, board_visitor *visit, void *context,
                problem *error);

#endif

/* The bodies of /generate and /check, as values. */
#ifndef TEENSHARK_JUDGE_ROUTES_REQUEST_H
#define TEENSHARK_JUDGE_ROUTES_REQUEST_H

#include "judge/routes/case.h"
#include "judge/verdict/generator.h"
#include "service/api/request.h"

enum { GENERATE_SEED, GENERATE_COUNT, GENERATE_PROFILE, GENERATE_FIELDS };
extern const char *const GENERATE_NAMES[GENERATE_FIELDS];

typedef struct {
    int64_t seed;
    board_profile profile;
    int64_t count;
} generate_request;

/* Changes only what the query or the body gives, which may be nothing. */
bool read_generate(const document *body, const query_values *query, generate_request *request,
                   problem *error);

/* Any invalid case fails the request, and so does having none: a verdict must cover everything. */
bool read_check(const document *body, case_visitor *visit, void *context, problem *error);

#endif

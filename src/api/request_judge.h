/* What a document asks for: the bodies of /generate and /check. */
#ifndef TEENSHARK_API_REQUEST_JUDGE_H
#define TEENSHARK_API_REQUEST_JUDGE_H

#include "judge/generator.h"
#include "judge/verdict.h"
#include "json/document.h"

typedef struct {
    uint32_t seed;
    board_profile profile;
    int count;
} generate_request;

/* Gets each case in turn, judged. Returning false fails the request with `error`. */
typedef bool result_visitor(void *context, const judge_result *result, problem *error);

/* Fills in what the body leaves out, which may be everything. */
bool read_generate(const document *body, generate_request *request, problem *error);

/* Any invalid case fails the request, and so does having none: a verdict must cover everything. */
bool read_check(const document *body, result_visitor *visit, void *context, problem *error);

#endif

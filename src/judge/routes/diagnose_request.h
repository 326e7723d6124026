/* The body of /diagnose, as values. */
#ifndef TEENSHARK_JUDGE_ROUTES_DIAGNOSE_REQUEST_H
#define TEENSHARK_JUDGE_ROUTES_DIAGNOSE_REQUEST_H

#include "formats/json/document.h"
#include "judge/diagnose/diagnose.h"

typedef struct {
    bool has_cases; /* or else the body is one run */
    size_t count;
    logged_run runs[MAX_DIAGNOSED_RUNS];
    buffer logs; /* that the runs point into; to be freed, even after a failure */
} diagnose_request;

/* Takes a zeroed request. */
bool read_diagnose(const document *body, diagnose_request *request, problem *error);

#endif

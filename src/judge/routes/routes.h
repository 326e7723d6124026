/* The judge's part of the HTTP API. */
#ifndef TEENSHARK_JUDGE_ROUTES_ROUTES_H
#define TEENSHARK_JUDGE_ROUTES_ROUTES_H

#include "service/api/api.h"

/* GET /tests; POST /generate, /check and /diagnose; and the files of the playground's Judge tab. */
extern const api_addition JUDGE_ROUTES;

#endif

/* The judge's part of the HTTP API. */
#ifndef TEENSHARK_API_JUDGING_H
#define TEENSHARK_API_JUDGING_H

#include "api/api.h"

/* GET /tests; POST /generate, /check and /diagnose; and the files of the playground's Judge tab. */
extern const api_addition JUDGE_ROUTES;

#endif

/* The parameters of a request's URL. */
#ifndef TEENSHARK_SERVICE_API_QUERY_H
#define TEENSHARK_SERVICE_API_QUERY_H

#include "service/api/api.h"

/* A fact that is the start of a user's text. */
#define QUOTED(name, value) TEXT(name, excerpt_of(value, strlen(value)).text)

/* Each of the route's parameters, in the route's order. One that is absent has a null name. */
typedef struct {
    api_param params[API_MAX_PARAMS];
} query_values;

/* English, unless the first "lang" names another language. */
language query_language(const api_request *request);

/* Fails on a name that is unknown or repeated, and on a language that is unknown. */
bool read_query_values(const api_route *route, const api_request *request, query_values *query,
                       problem *error);

/* These read a parameter that is present. A bare name is true. */
bool query_boolean(api_param param, bool *value, problem *error);
bool query_integer(api_param param, int64_t min, int64_t max, int64_t *value, problem *error);

/* Says that a name is twice in the query, or in the query and the body with different values. */
bool fail_given_twice(const char *name, problem *error);

#endif

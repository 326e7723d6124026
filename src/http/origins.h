/* The origins that CORS lets in. */
#ifndef TEENSHARK_HTTP_ORIGINS_H
#define TEENSHARK_HTTP_ORIGINS_H

#include <stdbool.h>

/* Whether the text is "*", "none", or origins apart by commas, like "https://judge.example". */
bool is_origin_list(const char *origins);

bool is_listed_origin(const char *origins, const char *origin);

#endif

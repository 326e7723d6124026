/* The budget for the bodies and replies that the server holds at once. */
#ifndef TEENSHARK_SERVICE_HTTP_BUDGET_H
#define TEENSHARK_SERVICE_HTTP_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t limit;
    atomic_size_t used;
    _Atomic double short_until;
} budget;

/* Changes one request's `share` to cover that many bytes, or fails for lack of room. */
bool budget_hold(budget *self, size_t *share, size_t bytes);

/* Whether a request was refused in the last second. */
bool budget_is_short(const budget *self);

#endif

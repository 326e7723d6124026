#include "service/http/budget.h"

#include "base/clock.h"

enum {
    FREE_BYTES = 4000, /* this much isn't counted, so small requests always get through */
    LARGE_BYTES = 64 << 10
};

bool budget_hold(budget *self, size_t *share, size_t bytes) {
    size_t wanted = bytes <= FREE_BYTES ? 0 : bytes;
    if (wanted == *share) {
        return true;
    }
    if (wanted < *share) {
        self->used -= *share - wanted;
        *share = wanted;
        return true;
    }
    size_t growth = wanted - *share;
    size_t others = atomic_fetch_add(&self->used, growth) - *share;
    size_t limit = self->limit;
    if (wanted > LARGE_BYTES) {
        limit = limit / 4 * 3; /* which leaves room for requests of middling size */
    }

    /* A request that is alone may pass the limit, or it would be refused for ever. */
    bool fits = others + wanted <= limit || others == 0;
    if (!fits) {
        self->used -= growth;
        self->short_until = monotonic_seconds() + 1;
        return false;
    }
    *share = wanted;
    return true;
}

bool budget_is_short(const budget *self) {
    return monotonic_seconds() < self->short_until;
}

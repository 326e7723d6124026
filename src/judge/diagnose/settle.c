#include "judge/diagnose/settle.h"

enum { MAX_WRITES_IN_A_SWAP = 8 }; /* two cells are cleared and filled: a fish and a direction */

static bool has_same_fish(const picture *one, const picture *other) {
    return fish_in(one) == fish_in(other) && doubles_in(one) == doubles_in(other);
}

/* The index of the board that ends a swap begun just after `start`, or else of the next board. In
 * mid-swap a fish is gone or is there twice, and only two cells have changed. */
static size_t end_of_swap(const sightings *seen, size_t start) {
    const picture *before = &seen->boards[start].board;
    cell_set touched = 0;
    for (size_t i = start + 1; i < seen->count && i <= start + MAX_WRITES_IN_A_SWAP; i++) {
        const picture *now = &seen->boards[i].board;
        cell_set changed = changes_between(before, now);
        touched |= changed;
        if (changed == 0 || size_of(touched) > 2) {
            break;
        }
        if (size_of(changed) == 2 && has_same_fish(before, now)) {
            return i;
        }
    }
    return start + 1;
}

static void drop_half_swaps(sightings *seen) {
    size_t kept = 0;
    for (size_t i = 0; i < seen->count; i = end_of_swap(seen, i)) {
        seen->boards[kept++] = seen->boards[i];
    }
    seen->count = kept;
}

/* Whether each cell is blank, or as it is in one of two boards. */
static bool is_mix(const picture *board, const picture *one, const picture *other) {
    cell_set foreign = changes_between(board, one) & changes_between(board, other);
    return (foreign & changes_between(board, &(picture){0})) == 0;
}

/* Whether the wrong boards from `first` up to `end` only lead from one right board to the next.
 * Programs print in mid-swap, but only a watcher sees into a restore. */
static bool is_passing(const sightings *seen, const picture *before, size_t first, size_t end) {
    /* A log may be cut in mid-restore, when some fish is gone or is there twice. */
    bool is_cut = end == seen->count && !seen->is_whole && first < end &&
                  !has_same_fish(before, &seen->boards[end - 1].board);
    size_t after = is_cut ? end - 1 : end;
    for (size_t i = first; i < end; i++) {
        const sighting *now = &seen->boards[i];
        bool is_copying = seen->is_watched && after < seen->count &&
                          is_mix(&now->board, before, &seen->boards[after].board);
        if (!is_copying && !now->is_half_swap) {
            return false;
        }
    }
    return true;
}

static void drop_mixes(sightings *seen) {
    picture before = {0};
    size_t kept = 0;
    size_t first = 0;
    for (size_t end = 0; end <= seen->count; end++) {
        if (end < seen->count && !seen->boards[end].is_right) {
            continue;
        }
        if (is_passing(seen, &before, first, end)) {
            first = end;
        }
        for (; first <= end && first < seen->count; first++) {
            before = seen->boards[first].board;
            seen->boards[kept++] = seen->boards[first];
        }
    }
    seen->count = kept;
}

void drop_mid_writes(sightings *seen) {
    drop_half_swaps(seen);
    drop_mixes(seen);
}

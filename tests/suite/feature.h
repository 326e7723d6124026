/* What a board's best line exercises. A feature is a family and an index within it. */
#ifndef TEENSHARK_TESTS_SUITE_FEATURE_H
#define TEENSHARK_TESTS_SUITE_FEATURE_H

#include "suite/tree.h"

#include <stddef.h>

enum { FAMILY_SIZE = 320, FEATURES = 18 * FAMILY_SIZE, MAX_BOARD_FEATURES = 512 };

typedef struct {
    int count;
    int ids[MAX_BOARD_FEATURES];
    bool has[FEATURES];
} feature_set;

/* `found` must be zeroed, or hold an earlier result. */
void find_features(const tree *games, feature_set *found);

/* The suite must have these. The others only add variety. */
bool is_required(int feature);

/* Words a feature for a learner. Returns false for one that is not worth a mention. */
bool describe_feature(int feature, char *text, size_t size);

#endif

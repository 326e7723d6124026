#include "judge/suite.h"

/* clang-format off */
const suite_test SUITE[] = {
    {"sample-1", "sample 1 of the statement", 33, {.cells = {
        {7,6}, {2,3}, {15,6}, {9,8}, {3,1}, {1,8}, {14,7}, {10,1},
        {6,1}, {13,6}, {4,3}, {11,4}, {16,1}, {8,7}, {5,2}, {12,2},
    }}},
    {"sample-2", "sample 2 of the statement", 43, {.cells = {
        {16,7}, {1,4}, {4,3}, {12,8}, {14,7}, {7,6}, {3,4}, {10,2},
        {5,2}, {15,2}, {8,3}, {6,4}, {11,8}, {2,4}, {13,5}, {9,4},
    }}},
    {"sample-3", "sample 3 of the statement", 76, {.cells = {
        {12,6}, {14,5}, {4,5}, {6,7}, {15,1}, {11,7}, {3,7}, {7,5},
        {10,3}, {8,3}, {16,6}, {1,1}, {5,8}, {2,7}, {13,6}, {9,2},
    }}},
    {"sample-4", "sample 4 of the statement", 39, {.cells = {
        {2,6}, {10,8}, {6,7}, {9,4}, {1,7}, {16,6}, {4,2}, {5,8},
        {3,7}, {8,6}, {7,6}, {14,8}, {12,7}, {15,4}, {11,3}, {13,3},
    }}},
};
/* clang-format on */

const size_t SUITE_SIZE = sizeof SUITE / sizeof SUITE[0];

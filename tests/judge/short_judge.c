/* `teenshark judge` with a suite of one board. The real suite leaves no known mistake in doubt, so
 * only this one makes the command run more boards to settle a guess. */
#include "cli/commands.h"
#include "judge/suite.h"

/* clang-format off */
const suite_test SUITE[] = {
    {.name = "only", .answer = 7,
     .board = {.cells = {{7,8}, {2,3}, {15,6}, {9,8}, {3,1}, {1,8}, {14,7}, {10,1},
                         {6,1}, {13,6}, {4,3}, {11,4}, {16,1}, {8,7}, {5,2}, {12,2}}}},
};
/* clang-format on */

const size_t SUITE_SIZE = 1;

int main(int argc, char **argv) {
    return command_judge(argc, argv);
}

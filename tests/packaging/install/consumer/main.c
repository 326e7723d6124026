/* What a user of the library would write: it solves the first sample. Valid as C and as C++. */
#include <stdio.h>
#include <teenshark/teenshark.h>

int main(void) {
    // clang-format off
    const teenshark_position board = {{
        {7, 6},  {2, 3},  {15, 6}, {9, 8},
        {3, 1},  {1, 8},  {14, 7}, {10, 1},
        {6, 1},  {13, 6}, {4, 3},  {11, 4},
        {16, 1}, {8, 7},  {5, 2},  {12, 2},
    }, 0, 0, 0};
    // clang-format on
    int score = 0;
    teenshark_status status = teenshark_best_score(&board, &score);
    if (status != TEENSHARK_OK) {
        fprintf(stderr, "%s\n", teenshark_status_text(status));
        return 1;
    }
    printf("%d\n", score);
    return 0;
}

/* Prints the nanoseconds that the textbook and the library take for a live board. */
#include "bench/textbook.h"
#include "support/reference/boards.h"

#include <stdio.h>
#include <time.h>

/* Far too many for a branch predictor to learn. */
enum { BOARDS = 200000 };

static teenshark_position positions[BOARDS];
static int numbers[BOARDS][2 * TEENSHARK_CELLS];
static int answers[BOARDS];

static double nanoseconds_each(clock_t since) {
    return (double)(clock() - since) / CLOCKS_PER_SEC * 1e9 / BOARDS;
}

int main(void) {
    uint64_t seed = 1;
    for (int i = 0; i < BOARDS; i++) {
        positions[i] = random_board(&seed, true);
        for (size_t cell = 0; cell < TEENSHARK_CELLS; cell++) {
            numbers[i][2 * cell] = positions[i].cells[cell].fish;
            numbers[i][2 * cell + 1] = positions[i].cells[cell].direction;
        }
    }

    clock_t start = clock();
    for (int i = 0; i < BOARDS; i++) {
        answers[i] = textbook_answer(numbers[i]);
    }
    double textbook = nanoseconds_each(start);

    start = clock();
    int disagreements = 0;
    for (int i = 0; i < BOARDS; i++) {
        int score = 0;
        teenshark_best_score(&positions[i], &score);
        disagreements += score != answers[i];
    }
    printf("%.1f %.1f\n", textbook, nanoseconds_each(start));
    return disagreements != 0;
}

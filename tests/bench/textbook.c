/* The yardstick: the search as a good programmer would write it for the judge, with fixed arrays
 * and a table of each fish's position, copied by value. */
#include "bench/textbook.h"

#include <stdbool.h>

static const int ROW_STEP[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const int COL_STEP[8] = {0, -1, -1, -1, 0, 1, 1, 1};

typedef struct {
    int grid[4][4]; /* 0 where no fish is */
    struct {
        int row, col, direction;
        bool alive;
    } fish[17];
} sea;

static bool inside(int row, int col) {
    return row >= 0 && row < 4 && col >= 0 && col < 4;
}

static void swim(sea *s, int shark_row, int shark_col) {
    for (int n = 1; n <= 16; n++) {
        if (!s->fish[n].alive) {
            continue;
        }
        int row = s->fish[n].row;
        int col = s->fish[n].col;
        for (int d = s->fish[n].direction;; d = (d + 1) & 7) {
            int to_row = row + ROW_STEP[d];
            int to_col = col + COL_STEP[d];
            if (inside(to_row, to_col) && (to_row != shark_row || to_col != shark_col)) {
                int other = s->grid[to_row][to_col];
                s->grid[row][col] = other;
                s->fish[other].row = row;
                s->fish[other].col = col;
                s->grid[to_row][to_col] = n;
                s->fish[n].row = to_row;
                s->fish[n].col = to_col;
                s->fish[n].direction = d;
                break;
            }
        }
    }
}

static int eat(sea s, int row, int col) {
    int prey = s.grid[row][col];
    int d = s.fish[prey].direction;
    s.fish[prey].alive = false;
    s.grid[row][col] = 0;
    swim(&s, row, col);

    int best = 0;
    for (row += ROW_STEP[d], col += COL_STEP[d]; inside(row, col);
         row += ROW_STEP[d], col += COL_STEP[d]) {
        if (s.grid[row][col] != 0) {
            int gain = eat(s, row, col);
            best = gain > best ? gain : best;
        }
    }
    return prey + best;
}

int textbook_answer(const int numbers[32]) {
    sea s = {0};
    for (int i = 0; i < 16; i++, numbers += 2) {
        s.grid[i / 4][i % 4] = numbers[0];
        s.fish[numbers[0]].row = i / 4;
        s.fish[numbers[0]].col = i % 4;
        s.fish[numbers[0]].direction = numbers[1] - 1;
        s.fish[numbers[0]].alive = true;
    }
    return eat(s, 0, 0);
}

#include "support/reference/reference.h"

struct sea {
    int fish[4][4];
    int direction[4][4];
};

static const int DOWN[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
static const int RIGHT[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};

static int inside(int row, int col) {
    return 0 <= row && row < 4 && 0 <= col && col < 4;
}

static void move_fish(struct sea *sea, int fish, int shark_row, int shark_col) {
    for (int row = 0; row < 4; row++) {
        for (int col = 0; col < 4; col++) {
            if (sea->fish[row][col] != fish) {
                continue;
            }
            for (int d = sea->direction[row][col];; d = d == 8 ? 1 : d + 1) {
                int r = row + DOWN[d];
                int c = col + RIGHT[d];
                if (inside(r, c) && !(r == shark_row && c == shark_col)) {
                    sea->fish[row][col] = sea->fish[r][c];
                    sea->direction[row][col] = sea->direction[r][c];
                    sea->fish[r][c] = fish;
                    sea->direction[r][c] = d;
                    return;
                }
            }
        }
    }
}

static int hunt(struct sea sea, int row, int col) {
    int meal = sea.fish[row][col];
    int d = sea.direction[row][col];
    sea.fish[row][col] = 0;
    for (int fish = 1; fish <= 16; fish++) {
        move_fish(&sea, fish, row, col);
    }
    int best = meal;
    for (int distance = 1; distance <= 3; distance++) {
        int r = row + DOWN[d] * distance;
        int c = col + RIGHT[d] * distance;
        if (inside(r, c) && sea.fish[r][c] != 0) {
            int total = meal + hunt(sea, r, c);
            if (total > best) {
                best = total;
            }
        }
    }
    return best;
}

int reference_solve(const int numbers[32]) {
    struct sea sea;
    for (int row = 0; row < 4; row++) {
        for (int col = 0; col < 4; col++) {
            sea.fish[row][col] = *numbers++;
            sea.direction[row][col] = *numbers++;
        }
    }
    return hunt(sea, 0, 0);
}

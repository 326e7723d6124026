/* A right solution with global grids, a border and a large mark for the shark. It keeps its cells
 * by columns, takes 1 from the directions after reading them all, and restores by a loop. */
#include <stdio.h>

enum { SHARK = 9999, WALL = -1 };

static const int DY[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const int DX[8] = {0, -1, -1, -1, 0, 1, 1, 1};
static int sea[6][6];
static int facing[6][6];

static void copy(int to[6][6], int from[6][6]) {
    for (int i = 0; i < 36; i++) {
        to[i / 6][i % 6] = from[i / 6][i % 6];
    }
}

static void swim(int fish) {
    for (int i = 0; i < 36; i++) {
        int x = i / 6;
        int y = i % 6;
        if (sea[x][y] != fish) {
            continue;
        }
        int d = facing[x][y];
        while (sea[x + DX[d]][y + DY[d]] == WALL || sea[x + DX[d]][y + DY[d]] == SHARK) {
            d = (d + 1) % 8;
        }
        sea[x][y] = sea[x + DX[d]][y + DY[d]];
        facing[x][y] = facing[x + DX[d]][y + DY[d]];
        sea[x + DX[d]][y + DY[d]] = fish;
        facing[x + DX[d]][y + DY[d]] = d;
        return;
    }
}

static int hunt(int x, int y) {
    int old_sea[6][6];
    int old_facing[6][6];
    copy(old_sea, sea);
    copy(old_facing, facing);
    int prey = sea[x][y];
    int d = facing[x][y];
    sea[x][y] = SHARK;
    for (int fish = 1; fish <= 16; fish++) {
        swim(fish);
    }
    sea[x][y] = 0;
    int best = 0;
    for (x += DX[d], y += DY[d]; sea[x][y] != WALL; x += DX[d], y += DY[d]) {
        int score = sea[x][y] > 0 ? hunt(x, y) : 0;
        best = score > best ? score : best;
    }
    copy(sea, old_sea);
    copy(facing, old_facing);
    return prey + best;
}

int main(void) {
    for (int i = 0; i < 36; i++) {
        sea[i / 6][i % 6] = WALL;
    }
    for (int i = 0; i < 16; i++) {
        /* NOLINTNEXTLINE(cert-err34-c): as learners read it */
        scanf("%d %d", &sea[i % 4 + 1][i / 4 + 1], &facing[i % 4 + 1][i / 4 + 1]);
    }
    for (int i = 0; i < 16; i++) {
        facing[i % 4 + 1][i / 4 + 1]--;
    }
    printf("%d\n", hunt(1, 1));
}

/* A right solution in C that is also C++. Tests plant bugs in copies of it. */
#include <stdio.h>
#include <string.h>

static const int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const int DC[8] = {0, -1, -1, -1, 0, 1, 1, 1};

static int ahead(int cell, int d, int steps) {
    int r = cell / 4 + DR[d] * steps;
    int c = cell % 4 + DC[d] * steps;
    return r < 0 || r > 3 || c < 0 || c > 3 ? -1 : r * 4 + c;
}

static void swim(int board[4][4], int dirs[17], int shark) {
    for (int fish = 1; fish <= 16; fish++) {
        for (int from = 0; from < 16; from++) {
            if (board[from / 4][from % 4] == fish) {
                int to;
                while ((to = ahead(from, dirs[fish], 1)) < 0 || to == shark) {
                    dirs[fish] = (dirs[fish] + 1) % 8;
                }
                board[from / 4][from % 4] = board[to / 4][to % 4];
                board[to / 4][to % 4] = fish;
                break;
            }
        }
    }
}

static int hunt(int before[4][4], const int dirs_before[17], int shark) {
    int board[4][4];
    int dirs[17];
    memcpy(board, before, sizeof board);
    memcpy(dirs, dirs_before, sizeof dirs);
    int prey = board[shark / 4][shark % 4];
    board[shark / 4][shark % 4] = 0;
    swim(board, dirs, shark);
    int best = 0;
    for (int steps = 1, to; (to = ahead(shark, dirs[prey], steps)) >= 0; steps++) {
        int score = board[to / 4][to % 4] > 0 ? hunt(board, dirs, to) : 0;
        best = score > best ? score : best;
    }
    return prey + best;
}

int main(void) {
    int board[4][4];
    int dirs[17] = {0};
    for (int cell = 0; cell < 16; cell++) {
        int fish = 0;
        int d = 0;
        scanf("%d %d", &fish, &d); /* NOLINT(cert-err34-c): as learners read it */
        board[cell / 4][cell % 4] = fish;
        dirs[fish] = d - 1;
    }
    printf("%d\n", hunt(board, dirs, 0));
}

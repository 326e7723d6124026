// Two grids, of numbers and of directions from 1. Nothing is copied: each swim is undone, last first.
#include <cstdio>
#include <utility>
#include <vector>

struct Swim {
    int r, c, nr, nc, faced;
};

const int DR[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
const int DC[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};
int number[4][4];
int facing[4][4];
// view: number[R][C]; facing[R][C] - 1

// mutations: from here
void exchange(int r, int c, int nr, int nc) {
    std::swap(number[r][c], number[nr][nc]);
    std::swap(facing[r][c], facing[nr][nc]);
}

int search(int sr, int sc) {
    // moment: entry
    int prey = number[sr][sc];
    int sd = facing[sr][sc];
    number[sr][sc] = 0;
    // moment: meal
    std::vector<Swim> done;
    for (int i = 16; i < 17 * 16; i++) {
        int r = i % 16 / 4;
        int c = i % 4;
        if (number[r][c] != i / 16) {
            continue;
        }
        int d = facing[r][c];
        int nr = r + DR[d];
        int nc = c + DC[d];
        while (nr < 0 || nr >= 4 || nc < 0 || nc >= 4 || (nr == sr && nc == sc)) {
            d = d % 8 + 1;
            nr = r + DR[d];
            nc = c + DC[d];
        }
        done.push_back({r, c, nr, nc, facing[r][c]});
        facing[r][c] = d;
        exchange(r, c, nr, nc);
        i = i / 16 * 16 + 15;
        // moment: fish
    }
    // moment: swum
    int rest = 0;
    for (int k = 3; k >= 1; k--) {
        int nr = sr + DR[sd] * k;
        int nc = sc + DC[sd] * k;
        if (nr >= 0 && nr < 4 && nc >= 0 && nc < 4 && number[nr][nc] != 0) {
            int score = search(nr, nc);
            if (score > rest) {
                rest = score;
            }
        }
    }
    // moment: exit
    for (int i = (int)done.size() - 1; i >= 0; i--) {
        Swim swim = done[i];
        exchange(swim.r, swim.c, swim.nr, swim.nc);
        facing[swim.r][swim.c] = swim.faced;
        // moment: back
    }
    number[sr][sc] = prey;
    // moment: back
    return prey + rest;
}
// mutations: to here

int main() {
    for (int i = 0; i < 16; i++) {
        if (scanf("%d %d", &number[i / 4][i % 4], &facing[i / 4][i % 4]) != 2) {
            return 1;
        }
    }
    // choose the mutant
    printf("%d\n", search(0, 0));
}

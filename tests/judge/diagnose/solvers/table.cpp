// A grid of numbers and a table of positions, both global. A swap takes several statements, and each
// call restores both from its own copies.
#include <cstdio>

struct Fish {
    int r, c, d;
    bool alive;
};

const int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int DC[8] = {0, -1, -1, -1, 0, 1, 1, 1};
int sea[4][4];
Fish table[17];
int best;
// view: sea[R][C]; sea[R][C] > 0 ? table[sea[R][C]].d : 0

// mutations: from here
void swim(int sr, int sc) {
    for (int fish = 1; fish <= 16; fish++) {
        if (!table[fish].alive) {
            continue;
        }
        int r = table[fish].r;
        int c = table[fish].c;
        for (int turn = 0; turn < 8; turn++) {
            int d = (table[fish].d + turn) % 8;
            int nr = r + DR[d];
            int nc = c + DC[d];
            if (nr < 0 || nr > 3 || nc < 0 || nc > 3 || sea[nr][nc] == -1) {
                continue;
            }
            int other = sea[nr][nc];
            sea[r][c] = other;
            // moment: swap
            sea[nr][nc] = fish;
            table[fish].r = nr;
            table[fish].c = nc;
            table[fish].d = d;
            if (other > 0) {
                table[other].r = r;
                table[other].c = c;
            }
            // moment: fish
            break;
        }
        // moment: fish
    }
}

void search(int sr, int sc, int score) {
    int old_sea[4][4] = {};
    Fish old_table[17] = {};
    for (int i = 0; i < 16; i++) {
        old_sea[i / 4][i % 4] = sea[i / 4][i % 4];
        old_table[i + 1] = table[i + 1];
    }
    // moment: entry
    int prey = sea[sr][sc];
    int sd = table[prey].d;
    table[prey].alive = false;
    sea[sr][sc] = -1;
    if (score + prey > best) {
        best = score + prey;
    }
    // moment: meal
    swim(sr, sc);
    // moment: swum
    sea[sr][sc] = 0;
    for (int k = 1; k < 4; k++) {
        int nr = sr + DR[sd] * k;
        int nc = sc + DC[sd] * k;
        if (nr >= 0 && nr < 4 && nc >= 0 && nc < 4 && sea[nr][nc] > 0) {
            search(nr, nc, score + prey);
        }
    }
    // moment: exit
    for (int i = 0; i < 16; i++) {
        sea[i / 4][i % 4] = old_sea[i / 4][i % 4];
        table[i + 1] = old_table[i + 1];
    }
    // moment: back
}
// mutations: to here

int main() {
    for (int i = 0; i < 16; i++) {
        int fish = 0;
        int d = 0;
        if (scanf("%d %d", &fish, &d) != 2) {
            return 1;
        }
        sea[i / 4][i % 4] = fish;
        table[fish] = {i / 4, i % 4, d - 1, true};
    }
    // choose the mutant
    search(0, 0, 0);
    printf("%d\n", best);
}

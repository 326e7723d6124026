// One struct, passed by value, with a bordered 6x6 grid of cells and a table of positions. The swap
// goes through a temporary, a field at a time. The shark is 99 and the border is -1.
#include <iostream>

struct Cell {
    int id, dir;
};
struct Pond {
    Cell at[6][6];
    int row[17], col[17];
};

const int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int DC[8] = {0, -1, -1, -1, 0, 1, 1, 1};
int answer;
// view: p.at[R + 1][C + 1].id % 99; p.at[R + 1][C + 1].dir

// mutations: from here
void swim(Pond &p, int id, int sr, int sc) {
    int r = p.row[id];
    int c = p.col[id];
    int d = p.at[r][c].dir;
    while (p.at[r + DR[d]][c + DC[d]].id < 0 || p.at[r + DR[d]][c + DC[d]].id == 99) {
        d = d == 7 ? 0 : d + 1;
    }
    int nr = r + DR[d];
    int nc = c + DC[d];
    int other = p.at[nr][nc].id;
    int faced = p.at[nr][nc].dir;
    p.at[nr][nc].id = id;
    p.at[nr][nc].dir = d;
    // moment: swap
    p.at[r][c].id = other;
    p.at[r][c].dir = faced;
    p.row[other] = r;
    p.col[other] = c;
    p.row[id] = nr;
    p.col[id] = nc;
    // moment: fish
}

void hunt(Pond p, int sr, int sc, int total) {
    // moment: entry
    int prey = p.at[sr + 1][sc + 1].id;
    int sd = p.at[sr + 1][sc + 1].dir;
    int sum = total + prey;
    p.row[prey] = 0;
    p.at[sr + 1][sc + 1].id = 99;
    // moment: meal
    for (int id = 1; id <= 16; id++) {
        if (p.row[id] != 0) {
            swim(p, id, sr, sc);
        }
    }
    // moment: swum
    p.at[sr + 1][sc + 1].id = 0;
    int nr = sr + DR[sd];
    int nc = sc + DC[sd];
    while (p.at[nr + 1][nc + 1].id >= 0) {
        if (p.at[nr + 1][nc + 1].id > 0) {
            hunt(p, nr, nc, sum);
        }
        nr = nr + DR[sd];
        nc = nc + DC[sd];
    }
    if (sum > answer) {
        answer = sum;
    }
    // moment: exit
}
// mutations: to here

int main() {
    Pond p = {};
    for (int r = 0; r < 6; r++) {
        for (int c = 0; c < 6; c++) {
            p.at[r][c].id = -1;
        }
    }
    for (int r = 1; r <= 4; r++) {
        for (int c = 1; c <= 4; c++) {
            int id = 0, dir = 0;
            std::cin >> id >> dir;
            p.at[r][c] = {id, dir - 1};
            p.row[id] = r;
            p.col[id] = c;
        }
    }
    // choose the mutant
    hunt(p, 0, 0, 0);
    std::cout << answer << '\n';
}

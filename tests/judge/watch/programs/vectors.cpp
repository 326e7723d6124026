// A right solution with vectors that are passed by value, and a list that is sorted by fish.
#include <algorithm>
#include <cstdio>
#include <memory>
#include <utility>
#include <vector>
using namespace std;

const int DR[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
const int DC[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};

struct Fish {
    int number, direction;
    pair<int, int> place;
};

struct Cell {
    pair<int, bool> held; // so that the compiler has to write an assignment
};

bool is_inside(int r, int c) {
    return r >= 0 && r < 4 && c >= 0 && c < 4;
}

int hunt(vector<vector<Cell>> sea, vector<Fish> school, int row, int column) {
    auto prey = make_shared<Fish>(school[sea[row][column].held.first - 1]);
    school[prey->number - 1].place = {-1, -1};
    sea[row][column].held.first = 0;
    for (Fish &fish : school) {
        int &d = fish.direction;
        auto [r, c] = fish.place;
        if (r < 0) continue;
        while (!is_inside(r + DR[d], c + DC[d]) || (r + DR[d] == row && c + DC[d] == column)) {
            d = d % 8 + 1;
        }
        fish.place = {r + DR[d], c + DC[d]};
        Cell &other = sea[r + DR[d]][c + DC[d]];
        if (other.held.first > 0) school[other.held.first - 1].place = {r, c};
        swap(sea[r][c], other);
    }
    int best = 0, d = prey->direction;
    for (int r = row + DR[d], c = column + DC[d]; is_inside(r, c); r += DR[d], c += DC[d]) {
        if (sea[r][c].held.first > 0) best = max(best, hunt(sea, school, r, c));
    }
    return prey->number + best;
}

int main() {
    vector<vector<Cell>> sea(4, vector<Cell>(4));
    vector<Fish> school;
    for (int cell = 0, number, direction; cell < 16; cell++) {
        scanf("%d %d", &number, &direction);
        sea[cell / 4][cell % 4].held = {number, true};
        school.push_back({number, direction, {cell / 4, cell % 4}});
    }
    sort(school.begin(), school.end(), [](const Fish &one, const Fish &other) {
        return one.number < other.number;
    });
    printf("%d\n", hunt(sea, school, 0, 0));
}

/* A learner's solution, with a table of where each fish is. It is right unless its arguments name
 * mistakes to make. Like many real programs, it prints no final newline. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int grid[4][4]; /* 0 is empty, and -1 the shark */
    int row[17], col[17], dir[17];
    bool eaten[17];
} sea;

static const int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const int DC[8] = {0, -1, -1, -1, 0, 1, 1, 1};
static char **mistakes;
static int best;

static bool makes(const char *mistake) {
    for (char **name = mistakes; *name; name++) {
        if (strcmp(*name, mistake) == 0) {
            return true;
        }
    }
    return false;
}

static bool inside(int r, int c) {
    return r >= 0 && r < 4 && c >= 0 && c < 4;
}

static void swim(sea *s, int fish) {
    int r = s->row[fish], c = s->col[fish], d = s->dir[fish];
    for (int i = 0; i < (makes("turns_four_times_at_most") ? 5 : 8); i++) {
        int from = makes("turns_accumulate") ? d : s->dir[fish];
        d = (from + (makes("clockwise") ? 8 - i : i)) % 8;
        int nr = r + DR[d], nc = c + DC[d];
        if (!inside(nr, nc) || s->grid[nr][nc] < 0) {
            continue;
        }
        int other = s->grid[nr][nc];
        if (!other && makes("empty_blocks")) {
            continue;
        }
        if (!makes("turn_not_kept") && (other || !makes("turn_not_kept_into_empty"))) {
            s->dir[fish] = d;
        }
        s->grid[r][c] = other;
        s->grid[nr][nc] = fish;
        s->row[other] = r;
        s->col[other] = c;
        if (other || !makes("stale_position")) {
            s->row[fish] = nr;
            s->col[fish] = nc;
        }
        return;
    }
}

static void hunt(sea s, int r, int c, int score, int meals) {
    int prey = s.grid[r][c], d = s.dir[prey];
    s.grid[r][c] = -1;
    s.eaten[prey] = true;
    score += prey;
    for (int n = 1; n <= (makes("fish_16_still") ? 15 : 16); n++) {
        int fish = makes("biggest_swims_first") ? 17 - n : n;
        if (!s.eaten[fish]) {
            swim(&s, fish);
        }
    }
    if (meals == 16 && makes("sixteenth_meal_unscored")) {
        return;
    }
    if (score > best && !makes("empty_line_unscored")) {
        best = score;
    }
    int reach = makes("range1") ? 1 : makes("range2") ? 2 : 3;
    bool moved = false;
    for (int step = 1; step <= reach; step++) {
        int nr = r + DR[d] * step, nc = c + DC[d] * step;
        if (!inside(nr, nc)) {
            best = score > best ? score : best;
            break;
        }
        if (s.grid[nr][nc] > 0) {
            moved = true;
            sea next = s;
            int back = makes("wrong_cell_emptied") ? 1 : step;
            next.grid[nr - DR[d] * back][nc - DC[d] * back] = 0;
            hunt(next, nr, nc, score, meals + 1);
        } else if (makes("stops_at_empty")) {
            break;
        }
    }
    if (!moved && meals == 1 && makes("crash_without_move")) {
        abort();
    }
}

int main(int argc, char **argv) {
    mistakes = argv + (argc > 0);
    sea s = {0};
    for (int cell = 0; cell < 16; cell++) {
        int fish, d;
        if (scanf("%d %d", &fish, &d) != 2) { /* NOLINT(cert-err34-c): as learners read it */
            return 1;
        }
        s.grid[cell / 4][cell % 4] = fish;
        s.row[fish] = cell / 4;
        s.col[fish] = cell % 4;
        s.dir[fish] = d - 1;
    }
    hunt(s, 0, 0, 0, 1);
    best += makes("first_fish_twice") ? s.grid[0][0] : 0;
    best -= makes("first_fish_unscored") ? s.grid[0][0] : 0;
    printf("%d", best);
    return 0;
}

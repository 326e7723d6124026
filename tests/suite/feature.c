#include "suite/feature.h"

#include <assert.h>
#include <stdio.h>

/* A feature's index is 17 * a + b, for the two numbers given here. */
typedef enum {
    EXTREME,    /* 0, one of the constants below */
    DEAD_START, /* 0, direction */
    ENDING,     /* room ahead, direction */
    JUMP,       /* path, direction; a path is a 1 bit, then a bit for each cell passed: 1 if full */
    CHOICE,     /* phase, 3 * targets + the one taken */
    MEAL_CELL,  /* 0, cell; not in the first round */
    TURNS,      /* whether the shark forced one, count */
    LENGTH,     /* 0, meals */
    LAST_CELL,  /* 0, cell */
    LAST_FISH,  /* 0, fish */
    FIRST_OPTIONAL,
    FIRST_FISH = FIRST_OPTIONAL, /* 0, fish */
    FROM_TO,                     /* cell, cell */
    ROUND_CELL,                  /* round, cell */
    ROUND_PATH,                  /* round, path */
    ROUND_CHOICE,                /* round, 3 * targets + the one taken */
    CELL_PATH,                   /* cell, path */
    FISH_PATH,                   /* fish, path */
    TREE_SIZE,                   /* any two; a step for every ten positions, to climb by */
    FAMILIES
} family;

static_assert(FEATURES == FAMILIES * FAMILY_SIZE, "one block of ids for each family");

enum { BASE = 17, LOWEST_SCORE = 0, BEHIND_UNTIL_LAST, EARLY = 0, LATE };

static void add(feature_set *found, family group, int a, int b) {
    int id = (int)group * FAMILY_SIZE + a * BASE + b;
    if (!found->has[id]) {
        found->has[id] = true;
        found->ids[found->count++] = id;
    }
}

static void add_jump(feature_set *found, const node *from, int taken, const game *after) {
    const game *before = &from->after;
    int path = 1;
    for (int cell = neighbour(before->shark, before->facing); cell != after->shark;
         cell = neighbour(cell, before->facing)) {
        path = 2 * path + (before->fish[cell] != 0);
    }
    add(found, JUMP, path, before->facing);
    add(found, MEAL_CELL, 0, after->shark);
    add(found, FROM_TO, before->shark, after->shark);
    add(found, ROUND_CELL, after->round, after->shark);
    add(found, ROUND_PATH, after->round, path);
    add(found, CELL_PATH, before->shark, path);
    add(found, FISH_PATH, after->last_fish, path);
    int choice = 3 * from->choices + taken;
    add(found, ROUND_CHOICE, after->round, choice);
    if (from->choices > 1 && (after->round <= 4 || after->round >= 11)) {
        add(found, CHOICE, after->round <= 4 ? EARLY : LATE, choice);
    }
}

static void add_line(feature_set *found, const tree *games) {
    unsigned turns = 0;
    for (int index = games->last; index != ROOT; index = games->nodes[index].parent) {
        const node *from = &games->nodes[games->nodes[index].parent];
        int taken = 0;
        while (from->children[taken] != index) {
            taken++;
        }
        add_jump(found, from, taken, &games->nodes[index].after);
        turns |= from->after.turns;
    }
    for (int bit = 0; turns >> bit != 0; bit++) {
        if ((turns >> bit & 1) != 0) {
            add(found, TURNS, bit / TURNS_AT_SHARK, bit % TURNS_AT_SHARK);
        }
    }
}

/* In a long game, some other line has more after each meal from the second to the last but one. */
static bool is_behind_until_last(const tree *games) {
    int lead[TEENSHARK_CELLS + 1] = {0};
    for (int i = 0; i < games->size; i++) {
        const game *now = &games->nodes[i].after;
        lead[now->round] = now->score > lead[now->round] ? now->score : lead[now->round];
    }
    int index = games->nodes[games->last].parent;
    while (games->nodes[index].after.score < lead[games->nodes[index].after.round]) {
        index = games->nodes[index].parent;
    }
    return index == ROOT;
}

void find_features(const tree *games, feature_set *found) {
    while (found->count > 0) {
        found->has[found->ids[--found->count]] = false;
    }
    const game *end = &games->nodes[games->last].after;
    add_line(found, games);
    add(found, LENGTH, 0, games->length);
    add(found, FIRST_FISH, 0, games->board.cells[0].fish);
    if (games->length == 1) {
        add(found, DEAD_START, 0, end->facing);
    } else {
        add(found, ENDING, room_ahead(end->shark, end->facing), end->facing);
        add(found, LAST_CELL, 0, end->shark);
        add(found, LAST_FISH, 0, end->last_fish);
    }
    if (games->answer == 1) {
        add(found, EXTREME, 0, LOWEST_SCORE);
    }
    if (games->length >= 10 && is_behind_until_last(games)) {
        add(found, EXTREME, 0, BEHIND_UNTIL_LAST);
    }
    for (int step = 0; step < games->size / 10; step++) {
        add(found, TREE_SIZE, 0, step);
    }
}

bool is_required(int feature) {
    return feature / FAMILY_SIZE < FIRST_OPTIONAL;
}

bool describe_feature(int feature, char *text, size_t size) {
    static const char *const directions[] = {
        "", "up", "up-left", "left", "down-left", "down", "down-right", "right", "up-right"};
    static const char *const rooms[] = {"the edge", "one empty cell", "two empty cells",
                                        "three empty cells"};
    static const char *const paths[] = {"",
                                        "to the next cell",
                                        "over an empty cell",
                                        "over a fish",
                                        "over two empty cells",
                                        "over an empty cell and a fish",
                                        "over a fish and an empty cell",
                                        "over two fish"};
    static const char *const ranks[] = {"nearest", "second", "third"};
    int a = feature % FAMILY_SIZE / BASE;
    int b = feature % FAMILY_SIZE % BASE;
    switch (feature / FAMILY_SIZE) {
    case EXTREME:
        return snprintf(text, size, "%s",
                        b == LOWEST_SCORE ? "the lowest possible score"
                                          : "the best line is behind until its last meal") > 0;
    case DEAD_START:
        return snprintf(text, size, "the first fish faces %s, off the grid", directions[b]) > 0;
    case ENDING:
        return snprintf(text, size, "ends facing %s with %s ahead", directions[b], rooms[a]) > 0;
    case JUMP:
        return snprintf(text, size, "a jump %s %s", directions[b], paths[a]) > 0;
    case CHOICE:
        return snprintf(text, size, "%s in the game, the %s of %d targets is best",
                        a == EARLY ? "early" : "late", ranks[b % 3], b / 3) > 0;
    case LENGTH:
        return b == TEENSHARK_CELLS && snprintf(text, size, "every fish is eaten, for 136") > 0;
    default:
        return false;
    }
}

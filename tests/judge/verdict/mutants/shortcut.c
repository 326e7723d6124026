/* Searches that know the rules but leave out a part of the tree. */
#include "judge/verdict/mutants/tree.h"

enum { ALL_POINTS = 136 };

static int larger(int a, int b) {
    return a > b ? a : b;
}

static int longest_line(const tree *games) {
    const game *best = &games->nodes[ROOT].after;
    for (int i = 0; i < games->size; i++) {
        const game *end = &games->nodes[i].after;
        if (end->round > best->round || (end->round == best->round && end->score > best->score)) {
            best = end;
        }
    }
    return best->score;
}

/* Lines that tie for the last place in the beam all stay, so no way of breaking ties is assumed. */
static int beam(const tree *games, int width) {
    int level[MAX_NODES] = {ROOT};
    int best = 0;
    for (int start = 0, end = 1, next = 1; start < end; start = end, end = next) {
        for (int i = start; i < end; i++) {
            const node *self = &games->nodes[level[i]];
            best = larger(best, self->after.score);
            int ahead = 0;
            for (int other = start; other < end; other++) {
                ahead += games->nodes[level[other]].after.score > self->after.score;
            }
            for (int child = 0; ahead < width && child < self->choices; child++) {
                level[next++] = self->children[child];
            }
        }
    }
    return best;
}

static int best_within(const tree *games, const node *self, int meals) {
    int best = self->after.score;
    for (int i = 0; meals > 1 && i < self->choices; i++) {
        best = larger(best, best_within(games, &games->nodes[self->children[i]], meals - 1));
    }
    return best;
}

static int look_ahead(const tree *games, int meals) {
    const node *self = &games->nodes[ROOT];
    while (self->choices > 0) {
        const node *choice = &games->nodes[self->children[0]];
        for (int i = 1; i < self->choices; i++) {
            const node *other = &games->nodes[self->children[i]];
            if (best_within(games, other, meals) > best_within(games, choice, meals)) {
                choice = other;
            }
        }
        self = choice;
    }
    return self->after.score;
}

typedef struct {
    const tree *games;
    const kind *shortcut;
    int best;
    int best_in_round[TEENSHARK_CELLS + 1];
    int visited;
    uint64_t keys[MAX_NODES];
} pruning;

static bool is_remembered(pruning *run, const game *now) {
    const uint64_t mix = 1000003; /* keys are hashes, far too wide to collide in one tree */
    uint64_t gaps = 0;
    uint64_t numbers = 0;
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        gaps = gaps << 1 | (now->fish[cell] == 0);
        numbers = numbers * mix + now->fish[cell];
    }
    /* In the order of the KEY_ bits. */
    const uint64_t parts[] = {now->eaten,           now->shark, now->facing, now->last_fish,
                              (uint64_t)now->score, gaps,       numbers};
    uint64_t key = 0;
    for (int i = 0; i < (int)(sizeof parts / sizeof parts[0]); i++) {
        key = key * mix + ((run->shortcut->amount >> i & 1) != 0 ? parts[i] : 0);
    }
    run->keys[run->visited] = key;
    int first = 0;
    while (run->keys[first] != key) {
        first++;
    }
    return first < run->visited;
}

static bool is_pruned(pruning *run, const game *now) {
    int amount = run->shortcut->amount;
    switch (run->shortcut->fault) {
    case DROPS_TRAILING:
        return now->score + amount <= run->best_in_round[now->round];
    case BOUND:
        return now->score + amount <= run->best;
    case BOUND_PER_FISH:
        return now->score + amount * (TEENSHARK_CELLS - now->round) <= run->best;
    case BOUND_SHORT:
        return ALL_POINTS - amount <= run->best;
    case POSITION_LIMIT:
        return run->visited >= amount;
    default:
        return is_remembered(run, now);
    }
}

static void visit(pruning *run, const node *self) {
    const game *now = &self->after;
    if (is_pruned(run, now)) {
        return;
    }
    run->visited++;
    run->best = larger(run->best, now->score);
    run->best_in_round[now->round] = larger(run->best_in_round[now->round], now->score);
    for (int i = 0; i < self->choices; i++) {
        int choice = run->shortcut->fault == MEMO_FARTHEST_FIRST ? self->choices - 1 - i : i;
        visit(run, &run->games->nodes[self->children[choice]]);
    }
}

int take_shortcut(const tree *games, const kind *shortcut) {
    switch (shortcut->fault) {
    case LONGEST:
        return longest_line(games);
    case BEAM:
        return beam(games, shortcut->amount);
    case LOOKAHEAD:
        return look_ahead(games, shortcut->amount);
    default: {
        pruning run = {.games = games, .shortcut = shortcut};
        visit(&run, &games->nodes[ROOT]);
        return run.best;
    }
    }
}

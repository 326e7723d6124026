#include "judge/verdict/mutants/tree.h"

#include <stdlib.h>

static int grow(tree *games, int parent, const game *before, int cell) {
    if (games->size == MAX_NODES) {
        abort(); /* The largest tree known has under a third as many. */
    }
    int index = games->size++;
    node *self = &games->nodes[index];
    self->parent = parent;
    self->after = *before;
    play_round(&self->after, cell, &RIGHT_RULES);
    if (self->after.score >= games->answer) {
        games->beaten = games->last == parent ? games->beaten : games->answer;
        games->answer = self->after.score;
        games->length = self->after.round;
        games->last = index;
    }
    int targets[TEENSHARK_MAX_CHOICES];
    self->choices = find_targets(&self->after, &RIGHT_RULES, targets);
    for (int i = 0; i < self->choices; i++) {
        self->children[i] = grow(games, index, &self->after, targets[i]);
    }
    return index;
}

void grow_tree(tree *games, const teenshark_position *board) {
    games->board = *board;
    games->answer = 0;
    games->beaten = 0;
    games->last = ROOT;
    games->size = 0;
    game fresh = new_game(board);
    grow(games, ROOT, &fresh, 0);
}

bool kills(const tree *games, const mutant *rules) {
    int output = rules->kind.fault >= FIRST_SHORTCUT ? take_shortcut(games, &rules->kind)
                                                     : hunt(&games->board, rules);
    return output != games->answer;
}

/* A board with its whole game tree under the right rules. */
#ifndef TEENSHARK_TESTS_JUDGE_VERDICT_MUTANTS_TREE_H
#define TEENSHARK_TESTS_JUDGE_VERDICT_MUTANTS_TREE_H

#include "judge/verdict/mutants/game.h"

enum { MAX_NODES = 1024, ROOT = 0 };

typedef struct {
    game after; /* the position once the fish have swum */
    int parent;
    int choices;
    int children[TEENSHARK_MAX_CHOICES]; /* nearest first */
} node;

typedef struct {
    teenshark_position board;
    int answer;
    int length; /* meals in the best line */
    int last;   /* the node at which it ends */
    int beaten; /* the best score that a search has when it gets there, off that line */
    int size;
    node nodes[MAX_NODES]; /* in depth-first order */
} tree;

void grow_tree(tree *games, const teenshark_position *board);

/* What a search with a fault from FIRST_SHORTCUT on prints. */
int take_shortcut(const tree *games, const kind *shortcut);

/* Whether the mutant gets this board wrong. */
bool kills(const tree *games, const mutant *rules);

#endif

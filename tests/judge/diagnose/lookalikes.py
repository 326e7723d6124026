"""Rare runs of a right solver whose logs look wrong by chance. Each is (the solver, a harmless edit
or None, the board, the moments and style of its prints or None for the watcher)."""

LOOKALIKES = {
    "other numbers beside one board agree with its directions": (
        "objects", None,
        "14 6 13 7 12 6 2 8\n9 7 6 7 1 4 10 2\n5 7 11 1 4 7 8 1\n3 4 15 3 16 2 7 6\n",
        (["meal", "swum", "entry"], "logged", "four numbers", (-1, 0))),
    "two lines of text and half a grid of directions have the fish of a round": (
        "places", None,
        "6 6 10 3 4 3 7 5\n11 2 5 7 15 4 8 1\n14 7 2 7 9 4 1 8\n16 3 3 7 12 3 13 8\n",
        (["entry"], "a grid before", "swaps", (-1, 0))),
    "the fish face only two ways, like flags": (
        "table", None,
        "1 5 14 1 7 8 16 4\n4 7 13 2 15 7 2 7\n6 1 3 6 5 5 8 4\n9 7 12 8 11 7 10 6\n", None),
    "a restore removes one fish first, like a meal": (
        "table", "restores by rows",
        "10 5 3 3 2 6 1 1\n8 8 7 8 13 3 4 5\n14 1 5 8 15 5 12 7\n6 7 11 6 16 2 9 7\n", None),
}

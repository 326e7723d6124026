#include "judge/diagnose/round.h"

#include <limits.h>

/* So few wrong moves, in a round that is otherwise right, are a swim that goes wrong now and then.
 * A round that starts from the wrong board takes many more to explain. */
enum { FEW_SLIPS = 2 };

/* How many branches a depth-first search would have to drop to get from one round to another. */
static int branches_skipped(const evidence *all, int from, int to) {
    int parent = round_of(all, to)->parent;
    int count = 0;
    for (; from > START && from != parent && from != to; from = round_of(all, from)->parent) {
        for (int other = from + 1; other < all->tree.count; other++) {
            count += round_of(all, other)->parent == from && !is_reached(all, other);
        }
    }
    for (int other = parent + 1; other < to; other++) {
        count += round_of(all, other)->parent == parent && !is_reached(all, other) &&
                 is_reached(all, parent + 1);
    }
    bool is_elsewhere = from != parent && from != to;
    return count + (is_elsewhere ? 2 : 0);
}

/* How badly a board suits a round. The fish that are gone say most, since a wrong swim scrambles
 * where the rest are. The weights only need to rank the few rounds that are in doubt. */
static int misfit(const suspect_board *wrong, int index) {
    const evidence *all = wrong->all;
    const game_round *round = round_of(all, index);
    const picture *board = &wrong->seen->board;
    bool keeps_eaten = (wrong->shown & ~round_of(all, FIRST_ROUND)->alive) != 0;
    bool is_under_way = index == wrong->last->round;
    int lost = size_of(round->alive & ~wrong->shown);
    int at_shark = board->cells[shark_of(round)].fish;

    int cost = cells_wrong(board, round, nearest_step(all, board, round)) / 2;
    cost += 4 * (is_under_way && lost > 0 ? lost - 1 : lost); /* one may be the next meal */
    cost += keeps_eaten ? 0 : 5 * size_of(wrong->shown & ~round->alive);
    cost += 3 * branches_skipped(all, wrong->last->round, index);
    if (at_shark != 0 && at_shark != round->play.eaten.fish) {
        cost += keeps_eaten ? 8 : 3;
    }
    if (is_reached(all, index) && !is_under_way) {
        cost += 4;
    }
    return cost;
}

/* A round that a few wrong moves explain beats all others. It may even seem finished, if a later
 * round happens to put the fish right again. */
int likeliest_round(suspect_board *wrong) {
    enum { UNEXPLAINED = 1000 };
    const evidence *all = wrong->all;
    int best = NO_ROUND;
    int least = INT_MAX;
    for (int index = FIRST_ROUND; index < all->tree.count; index++) {
        const game_round *round = round_of(all, index);
        bool lacks_end =
            all->shows_ends ? !all->records[index].end_is_shown : !all->records[index].is_finished;
        if (!lacks_end || !all->records[round->parent].is_finished) {
            continue;
        }
        int cost = misfit(wrong, index);
        if (cost < least && !replays_slips(wrong, round, FEW_SLIPS)) {
            cost = is_in_doubt(all, index) ? cost + UNEXPLAINED : INT_MAX;
        }
        if (cost < least) {
            least = cost;
            best = index;
        }
    }
    return best;
}

/* Whether some later branch was played rightly before the board with that index. */
static bool has_restored_before(const evidence *all, size_t index) {
    for (int round = FIRST_ROUND; round < all->tree.count; round++) {
        const round_record *record = &all->records[round];
        if (record->is_finished && record->first_seen < index &&
            is_later_branch(all, round, record->first_seen)) {
            return true;
        }
    }
    return false;
}

bool starts_wrongly(suspect_board *wrong, int index) {
    const game_round *round = round_of(wrong->all, index);
    if (!is_later_branch(wrong->all, index, wrong->index)) {
        return false;
    }
    bool shows_every_start = wrong->all->shows_meals && wrong->all->shows_swims;
    if (shows_every_start && !is_reached(wrong->all, index)) {
        return true;
    }
    fish_set revived = round->alive & eaten_before(wrong->all, wrong->index);
    fish_set not_put_back = revived & ~wrong->shown;
    bool is_settled = wrong->all->shows_ends && !is_one_swap_on(wrong);
    if ((is_settled && not_put_back != 0) || replays_stale_directions(wrong, round) ||
        replays_still_eaten(wrong, round, revived)) {
        return true;
    }
    int at_shark = wrong->seen->board.cells[shark_of(round)].fish;
    if (wrong->shown == round->alive && at_shark != 0) {
        return false; /* the right fish are gone, and one of the others swam into the shark */
    }
    if (is_one_swap_on(wrong) && replays_next_swap(wrong)) {
        return false;
    }
    /* A swim that first fails just where the first restore would show needs stronger evidence. */
    int most_slips = has_restored_before(wrong->all, wrong->index) ? FEW_SLIPS : 1;
    return !replays_slips(wrong, round, most_slips);
}

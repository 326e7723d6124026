#include "core/search.h"

#include "core/rules.h"

int teenshark_search_plain(const teenshark_position *position, int cell) {
    teenshark_round round;
    teenshark_rules_play(position, cell, &round);

    int targets[TEENSHARK_MAX_CHOICES];
    int count = teenshark_rules_targets(&round.after, targets);
    int best = 0;
    for (int i = 0; i < count; i++) {
        int gain = teenshark_search_plain(&round.after, targets[i]);
        best = gain > best ? gain : best;
    }
    return round.eaten.fish + best;
}

int teenshark_search(const teenshark_position *position, int cell) {
#if !defined(TEENSHARK_HAS_VECTOR_SEARCH)
    return teenshark_search_plain(position, cell);
#elif defined(__x86_64__)
    return __builtin_cpu_supports("ssse3") ? teenshark_search_vector(position, cell)
                                           : teenshark_search_plain(position, cell);
#else
    return teenshark_search_vector(position, cell);
#endif
}

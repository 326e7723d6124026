/* The depth-first search. Each function returns the most that the shark can add to its score by
 * eating at `cell`, which must be a legal move in a valid position. */
#ifndef TEENSHARK_CORE_SEARCH_H
#define TEENSHARK_CORE_SEARCH_H

#include <teenshark/teenshark.h>

/* Takes the fastest path that this CPU can run. */
int teenshark_search(const teenshark_position *position, int cell);

/* Uses the plain rules, and runs anywhere. */
int teenshark_search_plain(const teenshark_position *position, int cell);

#if defined(__GNUC__) && (defined(__x86_64__) || defined(__aarch64__))
#define TEENSHARK_HAS_VECTOR_SEARCH 1
/* Needs SSSE3 or NEON. */
int teenshark_search_vector(const teenshark_position *position, int cell);
#endif

#endif

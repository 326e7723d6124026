/* The first wrong step: compares the boards that a program printed with the whole game tree.
 * The parts, each built on those before it:
 *
 *     tree      every moment of every right game
 *     layout    rows of a log as a board, and where its directions are
 *     grids     the log's boards, and the moment that each one shows
 *     evidence  which rounds the log shows to have gone right
 *     swim      the fewest wrong moves that lead to a board
 *     replay    whether a board is a round played with one thing changed
 *     round     the round that a wrong board most likely belongs to
 *     blame     the step that led to a wrong board
 */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_DIAGNOSE_H
#define TEENSHARK_JUDGE_DIAGNOSE_DIAGNOSE_H

#include "judge/diagnose/finding.h"
#include "judge/diagnose/printed_log.h"

/* The board must be fresh and valid. `output` is the program's answer, or null. Time and memory
 * are linear in the log. Returns false only for lack of memory. */
bool diagnose(const teenshark_position *board, const printed_log *log, const int64_t *output,
              finding *found);

/* Such as "wrong_swim". Null for FINDING_NONE. */
const char *finding_name(finding_code code);

#endif

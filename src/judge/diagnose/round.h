/* For a wrong board that no single replay gives: the round that it most likely belongs to, and
 * whether that round was wrong from its start. */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_ROUND_H
#define TEENSHARK_JUDGE_DIAGNOSE_ROUND_H

#include "judge/diagnose/replay.h"

/* NO_ROUND if the log leaves no round in doubt. */
int likeliest_round(suspect_board *wrong);

/* Tells a bad restore from a wrong swim that happens to show first in a later branch. */
bool starts_wrongly(suspect_board *wrong, int index);

#endif

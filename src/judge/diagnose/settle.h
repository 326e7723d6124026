/* A swap or a restore takes several writes. The boards between them are no part of the game. */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_SETTLE_H
#define TEENSHARK_JUDGE_DIAGNOSE_SETTLE_H

#include "judge/diagnose/grids.h"

/* Drops the boards that were caught in mid-write, and keeps the rest in order. */
void drop_mid_writes(sightings *seen);

#endif

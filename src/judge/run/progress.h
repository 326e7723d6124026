/* A line on a terminal that tells what teenshark is busy with. */
#ifndef TEENSHARK_JUDGE_RUN_PROGRESS_H
#define TEENSHARK_JUDGE_RUN_PROGRESS_H

#include "base/sentence.h"

/* Each line takes the place of the last. */
void show_progress(sentence words, const fact *facts);

void wipe_progress(void);

#endif

/* Tells a run's history as the log that a diagnosis reads: the board in play, after each edit. */
#ifndef TEENSHARK_JUDGE_WATCH_RETELL_H
#define TEENSHARK_JUDGE_WATCH_RETELL_H

#include "base/buffer.h"
#include "judge/watch/history.h"

/* `log` starts empty, and stays so if no fish moved in any array. */
void retell_history(buffer *log, const run_history *history);

#endif

/* Holds back the signals that end or stop teenshark, until its programs and files are seen to. */
#ifndef TEENSHARK_JUDGE_RUN_SIGNALS_H
#define TEENSHARK_JUDGE_RUN_SIGNALS_H

#include <stdbool.h>

void signals_hold(void);

/* Whether Ctrl-C or the like has come. */
bool signals_ask_to_end(void);

/* Whether Ctrl-Z has come since the last call. */
bool signals_ask_to_stop(void);

/* A signal to end that was held back now takes effect. */
void signals_release(void);

#endif

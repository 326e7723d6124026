/* Why there is no report. Each function says so on standard error, and with `json` on standard
 * output too. They return the status to exit with. */
#ifndef TEENSHARK_JUDGE_EXPLAIN_REFUSAL_H
#define TEENSHARK_JUDGE_EXPLAIN_REFUSAL_H

#include "base/print.h"
#include "judge/run/build.h"
#include "judge/run/trial.h"

/* `code` names the reason for a program to read. */
int refuse(bool json, const char *code, sentence words, const fact *facts);

int refuse_build(bool json, source_program *program, build_outcome outcome);

/* For a program with an undecoded_line(). */
int refuse_undecoded(bool json, const source_program *program);

/* For the errno value that ended a trial. */
int refuse_for_error(bool json, const trial *test, int error);

#endif

/* A report in words, for the author of the program. */
#ifndef TEENSHARK_CLI_EXPLAIN_H
#define TEENSHARK_CLI_EXPLAIN_H

#include "judge/report.h"
#include "run/runner.h"

/* Prints to standard output. The results start with the suite's, and `runs` has the run of each
 * that failed. */
void explain_report(const judge_report *report, const program_run *runs,
                    const runner_settings *settings);

#endif

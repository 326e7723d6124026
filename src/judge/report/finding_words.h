/* A finding in words. */
#ifndef TEENSHARK_JUDGE_REPORT_FINDING_WORDS_H
#define TEENSHARK_JUDGE_REPORT_FINDING_WORDS_H

#include "base/sentence.h"
#include "judge/diagnose/diagnose.h"

/* Appends the finding's sentences, with `between` between them. One names the source line, if the
 * finding has one and `source_name` isn't null. */
void say_finding(buffer *out, language tongue, const finding *found, const char *source_name,
                 const char *between);

void say_pattern(buffer *out, language tongue, const fault_pattern *pattern);

/* Such as "↖" for 2, and a space for 0. */
const char *arrow_for(int direction);

#endif

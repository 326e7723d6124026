/* A finding in words. */
#ifndef TEENSHARK_JUDGE_REPORT_FINDING_WORDS_H
#define TEENSHARK_JUDGE_REPORT_FINDING_WORDS_H

#include "base/sentence.h"
#include "judge/diagnose/diagnose.h"

typedef enum { WHAT_SHOULD_BE, WHAT_WAS_DONE } finding_part;

/* Appends one part. The second names the source line, if the finding has one and `source_name`
 * isn't null. */
void say_finding(buffer *out, language tongue, const finding *found, finding_part part,
                 const char *source_name);

/* Such as "↖" for 2, and a space for 0. */
const char *arrow_for(int direction);

#endif

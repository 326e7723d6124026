/* A finding in words. */
#ifndef TEENSHARK_TEXT_FINDING_H
#define TEENSHARK_TEXT_FINDING_H

#include "base/sentence.h"
#include "judge/diagnose.h"

/* Appends what should have happened, `separator`, and what the program did. That names the source
 * line if the finding has one and `source_name` isn't null. */
void say_finding(buffer *out, language tongue, const finding *found, const char *separator,
                 const char *source_name);

/* Such as "↖" for 2, and a space for 0. */
const char *arrow_for(int direction);

#endif

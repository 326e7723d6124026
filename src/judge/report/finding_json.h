/* A diagnosis as JSON. Each function writes one value, with no newline. */
#ifndef TEENSHARK_JUDGE_REPORT_FINDING_JSON_H
#define TEENSHARK_JUDGE_REPORT_FINDING_JSON_H

#include "base/sentence.h"
#include "judge/diagnose/diagnose.h"

/* The finding with its explanation, or null if nothing is wrong. */
void write_finding(buffer *out, const finding *found, language tongue);

/* The pattern with its explanation, or null if no trait stands out. */
void write_pattern(buffer *out, const fault_pattern *pattern, language tongue);

/* The reply of /diagnose. That to `cases` has the index and the pattern too. */
void write_diagnosis(buffer *out, const diagnosis *result, bool of_cases, language tongue);

#endif

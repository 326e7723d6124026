/* The judge's tests and reports as JSON. Each function writes one value, with no newline. */
#ifndef TEENSHARK_JUDGE_REPORT_VERDICT_JSON_H
#define TEENSHARK_JUDGE_REPORT_VERDICT_JSON_H

#include "base/sentence.h"
#include "judge/verdict/report.h"
#include "judge/verdict/suite.h"

/* What write_judge_report puts between its braces, for a caller that adds fields of its own. */
void write_report_fields(buffer *out, const judge_report *report, language tongue);

/* A test with no name is a generated one, and has no `covers` either. */
void write_test(buffer *out, const suite_test *test, language tongue);

void write_judge_report(buffer *out, const judge_report *report, language tongue);

#endif

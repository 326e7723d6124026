/* A finding for a terminal: in words, with the right board beside the program's. */
#ifndef TEENSHARK_JUDGE_REPORT_DRAW_FINDING_H
#define TEENSHARK_JUDGE_REPORT_DRAW_FINDING_H

#include "judge/diagnose/diagnose.h"

/* Prints to standard output. `source_name` is the file that `source_line` is in, or null. */
void draw_finding(const finding *found, const char *source_name);

/* Prints a blank line and a paragraph, or nothing if no trait stands out. */
void draw_pattern(const fault_pattern *pattern);

#endif

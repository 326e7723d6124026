/* The judge's tests and reports as JSON. Each function writes one value, with no newline. */
#ifndef TEENSHARK_JSON_WRITE_JUDGE_H
#define TEENSHARK_JSON_WRITE_JUDGE_H

#include "base/buffer.h"
#include "judge/generator.h"
#include "judge/report.h"

void write_suite(buffer *out);
void write_generated(buffer *out, uint32_t seed, board_profile profile, int count);
void write_report(buffer *out, const judge_report *report);

#endif

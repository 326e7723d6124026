/* Builds a program with its language's probe, beside the judged build. */
#ifndef TEENSHARK_JUDGE_WATCH_PROBE_BUILD_H
#define TEENSHARK_JUDGE_WATCH_PROBE_BUILD_H

#include "base/sentence.h"
#include "judge/run/variant.h"

typedef struct {
    variant kind;
    bool writes_log; /* its record is a finished log, and not one of bytes */
} probed_program;

/* Returns SAY_NOTHING if the program can now be run, and otherwise why it can't. */
sentence build_with_probe(source_program *program, probed_program *probed);

#endif

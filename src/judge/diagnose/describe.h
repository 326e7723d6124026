/* The parts of a finding, from the points of a course. */
#ifndef TEENSHARK_JUDGE_DIAGNOSE_DESCRIBE_H
#define TEENSHARK_JUDGE_DIAGNOSE_DESCRIBE_H

#include "judge/diagnose/course.h"
#include "judge/diagnose/finding.h"

/* Sets the code, and the meals up to and including that round's. */
void set_step(finding *found, const course *run, finding_code code, int round);

/* For the swim that comes after a point. */
void set_swim(finding *found, const course *run, game_point at);

void set_before(finding *found, const course *run, game_point at);

void set_got(finding *found, const sighting *seen);

/* Also marks where `got`, which must be set, differs from it. */
void set_expected(finding *found, const course *run, game_point at);

/* These fill in a finding if the course has a fault of their kind, and say whether it has. */
bool describe_wrong_board(finding *found, const course *run);
bool describe_wrong_direction(finding *found, const course *run, bool only_after_swims);

/* For a wrong answer from boards that are all right. */
void describe_wrong_answer(finding *found, const course *run, int64_t output);

static inline game_point end_of(const course *run, int round) {
    return (game_point){round, last_step(round_of(run, round))};
}

#endif

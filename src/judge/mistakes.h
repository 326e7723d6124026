/* The catalogue of mistakes that the judge can name. */
#ifndef TEENSHARK_JUDGE_MISTAKES_H
#define TEENSHARK_JUDGE_MISTAKES_H

#include "judge/model.h"

extern const mistake MISTAKES[];
extern const int MISTAKE_COUNT;

#endif

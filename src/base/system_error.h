/* Why a call to the system failed, as a fact for a sentence. */
#ifndef TEENSHARK_BASE_SYSTEM_ERROR_H
#define TEENSHARK_BASE_SYSTEM_ERROR_H

#include "base/sentence.h"

/* The fact "cause" for a value of errno. Those that a user is likely to meet are in the catalogue,
 * since the C library words them only in English. */
fact system_cause(int number);

#endif

/* The descendants of a process, as Linux's /proc lists them. Other systems show none. */
#ifndef TEENSHARK_JUDGE_RUN_FAMILY_H
#define TEENSHARK_JUDGE_RUN_FAMILY_H

#include <sys/types.h>

/* Returns how many received the signal. */
long signal_descendants(pid_t ancestor, int number);

/* The memory that they have resident now, summed. */
long descendants_resident_kib(pid_t ancestor);

#endif

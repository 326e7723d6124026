#ifndef TEENSHARK_BASE_CPUS_H
#define TEENSHARK_BASE_CPUS_H

#include <stddef.h>

/* How many CPUs the process can keep busy: those it may run on, cut down to its quota. */
size_t usable_cpus(void);

/* The lowest quota, rounded up to whole CPUs, among a process's cgroups and their ancestors, or
 * SIZE_MAX if there is none. The paths are normally /proc/self/cgroup and /sys/fs/cgroup. */
size_t cpu_quota(const char *membership, const char *mount);

#endif

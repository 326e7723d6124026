#ifndef TEENSHARK_BASE_CPUS_H
#define TEENSHARK_BASE_CPUS_H

#include <stddef.h>

/* How many CPUs the process can keep busy: its affinity, cut down to its container's quota.
 * `cgroup` is where that is mounted, normally /sys/fs/cgroup. */
size_t usable_cpus(const char *cgroup);

#endif

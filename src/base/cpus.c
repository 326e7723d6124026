#define _GNU_SOURCE

#include "base/cpus.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>

/* The number at `index` on a file's first line, or 0 if there is none. */
static long read_number(const char *folder, const char *name, int index) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        return 0;
    }
    char line[64];
    char *next = fgets(line, sizeof line, file);
    fclose(file);
    long number = 0;
    for (int i = 0; next != NULL && i <= index; i++) {
        number = strtol(next, &next, 10);
    }
    return number;
}

size_t usable_cpus(const char *cgroup) {
    cpu_set_t allowed;
    long cpus = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;

    /* No quota is "max" in version 2 of cgroups, and -1 in version 1. */
    long quota = read_number(cgroup, "cpu.max", 0);
    long period = read_number(cgroup, "cpu.max", 1);
    if (quota <= 0) {
        quota = read_number(cgroup, "cpu/cpu.cfs_quota_us", 0);
        period = read_number(cgroup, "cpu/cpu.cfs_period_us", 0);
    }
    long granted = quota > 0 && period > 0 ? (quota + period - 1) / period : cpus;
    return (size_t)(granted < cpus ? granted : cpus);
}

#undef _XOPEN_SOURCE /* on macOS and FreeBSD it hides the count of CPUs */
#define _GNU_SOURCE

#include "base/cpus.h"

#include <limits.h>
#include <sched.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The number at `index` on a file's first line, or 0 if there is none. */
static long read_cgroup_number(const char *folder, const char *name, int index) {
    char path[PATH_MAX + 32];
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

/* No quota is "max" in version 2 of cgroups, and -1 in version 1. */
static size_t quota_of(const char *folder) {
    long quota = read_cgroup_number(folder, "cpu.max", 0);
    long period = read_cgroup_number(folder, "cpu.max", 1);
    if (quota <= 0) {
        quota = read_cgroup_number(folder, "cpu.cfs_quota_us", 0);
        period = read_cgroup_number(folder, "cpu.cfs_period_us", 0);
    }
    if (quota <= 0 || period <= 0) {
        return SIZE_MAX;
    }
    return (size_t)((quota + period - 1) / period); /* rounded up */
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/* A line is "4:cpu,cpuacct:/a/b" in version 1, which mounts those controllers in a folder of that
 * name, and "0::/a/b" in version 2. Other controllers' folders have no quota to find. */
static size_t lowest_quota(char *line, const char *mount) {
    char *controllers = strchr(line, ':');
    char *path = strchr(line, '/');
    if (controllers == NULL || path == NULL) {
        return SIZE_MAX;
    }
    controllers++;
    controllers[strcspn(controllers, ":")] = '\0';
    path[strcspn(path, "\n")] = '\0';

    size_t lowest = SIZE_MAX;
    for (char *end = strchr(path, '\0'); end != NULL; end = strrchr(path, '/')) {
        *end = '\0';
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, "%s/%s%s", mount, controllers, path);
        lowest = smaller(lowest, quota_of(folder));
    }
    return lowest;
}

size_t cpu_quota(const char *membership, const char *mount) {
    size_t lowest = SIZE_MAX;
    FILE *file = fopen(membership, "r");
    if (file != NULL) {
        for (char line[PATH_MAX]; fgets(line, sizeof line, file) != NULL;) {
            lowest = smaller(lowest, lowest_quota(line, mount));
        }
        fclose(file);
    }
    return lowest;
}

size_t usable_cpus(void) {
    long cpus = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        cpus = CPU_COUNT(&allowed);
    }
#endif
    if (cpus < 1) {
        return 1;
    }
    return smaller((size_t)cpus, cpu_quota("/proc/self/cgroup", "/sys/fs/cgroup"));
}

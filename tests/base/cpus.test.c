#include "support/unit.h"

#include "base/cpus.h"

#include <ftw.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[64];

static void enter_folder(void) {
    snprintf(folder, sizeof folder, "/tmp/teenshark-cgroup-XXXXXX");
    ck_assert(mkdtemp(folder) != NULL && chdir(folder) == 0);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_folder(void) {
    nftw(folder, remove_entry, 8, FTW_DEPTH);
}

/* Makes the folders on the way. */
static void write_file(const char *path, const char *text) {
    for (const char *slash = path; (slash = strchr(slash + 1, '/')) != NULL;) {
        char parent[64];
        snprintf(parent, sizeof parent, "%.*s", (int)(slash - path), path);
        mkdir(parent, 0700);
    }
    FILE *file = fopen(path, "w");
    ck_assert(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0);
}

static size_t quota(void) {
    return cpu_quota("membership", ".");
}

START_TEST(a_quota_rounds_up) {
    ck_assert_uint_eq(quota(), SIZE_MAX);
    write_file("membership", "0::/\n");
    write_file("cpu.max", "50000 100000\n");
    ck_assert_uint_eq(quota(), 1);
    write_file("cpu.max", "150000 100000\n");
    ck_assert_uint_eq(quota(), 2);
    write_file("cpu.max", "max 100000\n");
    ck_assert_uint_eq(quota(), SIZE_MAX);
}

START_TEST(the_lowest_quota_of_a_nested_cgroup_counts) {
    write_file("membership", "0::/a.slice/b:c.service\n");
    write_file("other/cpu.max", "100000 100000\n");
    write_file("a.slice/b:c.service/cpu.max", "500000 100000\n");
    ck_assert_uint_eq(quota(), 5);
    write_file("a.slice/cpu.max", "300000 100000\n");
    ck_assert_uint_eq(quota(), 3);
    write_file("cpu.max", "400000 100000\n");
    ck_assert_uint_eq(quota(), 3);
}

/* A container may be told the host's path, while its own cgroup is mounted as the root. */
START_TEST(version_1_is_read_under_its_controllers) {
    write_file("membership", "5:memory:/other\n4:cpu,cpuacct:/docker/abc\n0::/\n");
    write_file("cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    write_file("cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
    ck_assert_uint_eq(quota(), SIZE_MAX);
    write_file("cpu,cpuacct/cpu.cfs_quota_us", "700000\n");
    ck_assert_uint_eq(quota(), 7);
    write_file("cpu,cpuacct/docker/abc/cpu.cfs_period_us", "50000\n");
    write_file("cpu,cpuacct/docker/abc/cpu.cfs_quota_us", "100000\n");
    ck_assert_uint_eq(quota(), 2);
}

START_TEST(no_more_cpus_are_usable_than_are_online) {
    ck_assert_uint_ge(usable_cpus(), 1);
    ck_assert_uint_le(usable_cpus(), (size_t)sysconf(_SC_NPROCESSORS_ONLN));
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, enter_folder, remove_folder);
    tcase_add_test(tests, a_quota_rounds_up);
    tcase_add_test(tests, the_lowest_quota_of_a_nested_cgroup_counts);
    tcase_add_test(tests, version_1_is_read_under_its_controllers);
    tcase_add_test(tests, no_more_cpus_are_usable_than_are_online);
}

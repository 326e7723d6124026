#include "unit/unit.h"

#include "base/cpus.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static void write_file(const char *name, const char *text) {
    FILE *file = fopen(name, "w");
    ck_assert_ptr_nonnull(file);
    fputs(text, file);
    fclose(file);
}

START_TEST(a_quota_rounds_up_and_never_adds_cpus) {
    char folder[] = "/tmp/teenshark-cgroup-XXXXXX";
    ck_assert(mkdtemp(folder) != NULL && chdir(folder) == 0 && mkdir("cpu", 0700) == 0);
    size_t all = usable_cpus(".");
    ck_assert_uint_ge(all, 1);

    write_file("cpu/cpu.cfs_period_us", "100000\n");
    write_file("cpu/cpu.cfs_quota_us", "100000\n");
    ck_assert_uint_eq(usable_cpus("."), 1);
    write_file("cpu/cpu.cfs_quota_us", "-1\n");
    ck_assert_uint_eq(usable_cpus("."), all);

    write_file("cpu.max", "50000 100000\n");
    ck_assert_uint_eq(usable_cpus("."), 1);
    write_file("cpu.max", "150000 100000\n");
    ck_assert_uint_eq(usable_cpus("."), all < 2 ? all : 2);
    write_file("cpu.max", "900000000 100000\n");
    ck_assert_uint_eq(usable_cpus("."), all);
    write_file("cpu.max", "max 100000\n");
    ck_assert_uint_eq(usable_cpus("."), all);

    const char *const made[] = {"cpu.max", "cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us", "cpu",
                                folder};
    for (int i = 0; i < COUNT(made); i++) {
        remove(made[i]);
    }
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_quota_rounds_up_and_never_adds_cpus);
}

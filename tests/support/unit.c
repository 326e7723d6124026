#include "support/unit.h"

#include <stdio.h>
#include <stdlib.h>

char *read_case(const char *name, size_t *length) {
    static char text[1 << 17];
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", CASES_DIR, name);
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file != NULL, "can't open %s", path);
    size_t size = fread(text, 1, sizeof text - 1, file);
    ck_assert(feof(file));
    fclose(file);
    text[size] = '\0';
    if (length != NULL) {
        *length = size;
    }
    return text;
}

int main(int argc, char **argv) {
    (void)argc;
    TCase *tests = tcase_create("tests");
    tcase_set_timeout(tests, 600);
    add_tests(tests);
    Suite *suite = suite_create(argv[0]);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

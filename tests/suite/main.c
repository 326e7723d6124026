/* Prints a new src/judge/suite.c, or measures the present one. scripts/suite runs it. */
#include "suite/choose.h"

#include <stdlib.h>
#include <string.h>

enum { SEED = 19236 };

int main(int argc, char **argv) {
    static selection chosen;
    if (argc == 1) {
        choose_boards(&chosen, SEED);
        write_suite(&chosen, stdout);
    } else if (argc == 2 && strcmp(argv[1], "--measure") == 0) {
        measure_suite(stdout);
    } else {
        fputs("usage: make_suite [--measure]\n", stderr);
        return 2;
    }
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}

#include "cli/commands.h"
#include "cli/options.h"

#include <teenshark/teenshark.h>

#include <errno.h>
#include <stdio.h>

static const struct {
    const char *name;
    command_function *run;
    const char *summary;
} COMMANDS[] = {
    {"solve", command_solve, "print the best score of each board"},
    {"trace", command_trace, "draw the best game, round by round"},
    {"judge", command_judge, "test your own program, and name its mistake"},
    {"generate", command_generate, "print random boards"},
    {"export", command_export, "write the test suite as a pack for another judge"},
#ifdef TEENSHARK_SERVES
    {"serve", command_serve, "run the HTTP service and the playground"},
    {"healthcheck", command_healthcheck, "ask a running service whether it is healthy"},
#endif
};

static void print_help(FILE *out) {
    fputs("usage: teenshark COMMAND [OPTION...]\n\n"
          "Solves, shows and judges the puzzle \"Teenage Shark\" (BOJ 19236).\n\n",
          out);
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        fprintf(out, "  %-12s %s\n", COMMANDS[i].name, COMMANDS[i].summary);
    }
    fputs("\n'teenshark COMMAND --help' describes a command; --version prints the version.\n", out);
}

static int run(int argc, char **argv) {
    if (argc < 2) {
        print_help(stderr);
        return EXIT_USAGE;
    }
    const char *name = argv[1];
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_help(stdout);
        return EXIT_OK;
    }
    if (strcmp(name, "--version") == 0) {
        puts("teenshark " TEENSHARK_VERSION);
        return EXIT_OK;
    }
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(name, COMMANDS[i].name) == 0) {
            return COMMANDS[i].run(argc - 2, argv + 2);
        }
    }
    complain("unknown command \"%s\"; see 'teenshark --help'", name);
    return EXIT_USAGE;
}

int main(int argc, char **argv) {
    int status = run(argc, argv);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == EXIT_OK) {
        complain("can't write the output: %s", strerror(errno));
        return EXIT_FAILED;
    }
    return status;
}

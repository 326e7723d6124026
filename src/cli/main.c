#include "cli/commands.h"
#include "cli/options.h"

#include <teenshark/teenshark.h>

#include <stdio.h>

static const struct {
    const char *name;
    command_function *run;
    sentence summary;
} COMMANDS[] = {
    {"solve", command_solve, SAY_SOLVE_SUMMARY},
    {"trace", command_trace, SAY_TRACE_SUMMARY},
    {"judge", command_judge, SAY_JUDGE_SUMMARY},
    {"diagnose", command_diagnose, SAY_DIAGNOSE_SUMMARY},
    {"generate", command_generate, SAY_GENERATE_SUMMARY},
    {"export", command_export, SAY_EXPORT_SUMMARY},
#ifdef TEENSHARK_SERVES
    {"serve", command_serve, SAY_SERVE_SUMMARY},
    {"healthcheck", command_healthcheck, SAY_HEALTHCHECK_SUMMARY},
#endif
};

static void print_overview(FILE *out) {
    print_line_to(out, SAY_OVERVIEW, NULL);
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        fprintf(out, "  %-12s ", COMMANDS[i].name);
        print_line_to(out, COMMANDS[i].summary, NULL);
    }
    print_line_to(out, SAY_OVERVIEW_END, NULL);
}

/* Every command takes --lang, and it may come before the command too. Returns how many arguments it
 * took. */
static int read_leading_language(char **argv) {
    static const char joined[] = "--lang=";
    if (argv[0] == NULL) {
        return 0;
    }
    if (strncmp(argv[0], joined, strlen(joined)) == 0) {
        set_language("--lang", argv[0] + strlen(joined));
        return 1;
    }
    if (strcmp(argv[0], "--lang") == 0 && argv[1] != NULL) {
        set_language("--lang", argv[1]);
        return 2;
    }
    return 0;
}

static int run_command(int argc, char **argv) {
    if (argc < 2) {
        print_overview(stderr);
        return EXIT_USAGE;
    }
    const char *name = argv[1];
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_overview(stdout);
        return EXIT_OK;
    }
    if (strcmp(name, "--version") == 0) {
        puts("teenshark " TEENSHARK_VERSION);
        return EXIT_OK;
    }
#ifdef TEENSHARK_SERVES
    if (name[0] == '-') { /* so that a container takes the server's flags directly */
        return command_serve(argc, argv);
    }
#endif
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(name, COMMANDS[i].name) == 0) {
            return COMMANDS[i].run(argc - 1, argv + 1);
        }
    }
    complain(SAY_UNKNOWN_COMMAND, FACTS(TEXT("name", name)));
    return EXIT_USAGE;
}

int main(int argc, char **argv) {
    set_default_language();
    int taken = read_leading_language(argv + 1);
    return finish_output(run_command(argc - taken, argv + taken));
}

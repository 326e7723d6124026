/* The subcommands. Each gets the arguments from its own name on, and returns the exit status. */
#ifndef TEENSHARK_CLI_COMMANDS_H
#define TEENSHARK_CLI_COMMANDS_H

enum {
    EXIT_OK = 0,
    EXIT_FAILED = 1, /* a verdict, a health check, the server's start, or writing output */
    EXIT_USAGE = 2   /* bad arguments or input */
};

typedef int command_function(int argc, char **argv);

command_function command_solve, command_trace;
command_function command_judge, command_diagnose, command_generate, command_export;
command_function command_serve, command_healthcheck;

#endif

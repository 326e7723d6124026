/* The subcommands. Each gets the arguments from its own name on, and returns the exit status. */
#ifndef TEENSHARK_CLI_COMMANDS_H
#define TEENSHARK_CLI_COMMANDS_H

#include "base/print.h"

typedef int command_function(int argc, char **argv);

command_function command_solve, command_trace;
command_function command_judge, command_diagnose, command_generate, command_export;
command_function command_serve, command_healthcheck;

#endif

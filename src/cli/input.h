/* Positions from files and standard input, in any form that the service reads. */
#ifndef TEENSHARK_CLI_INPUT_H
#define TEENSHARK_CLI_INPUT_H

#include <teenshark/teenshark.h>

typedef void position_handler(void *context, const teenshark_position *position);

/* Calls `handle` for each position in the files, or on standard input for "-" or no files. Stops
 * with a complaint at the first that is invalid, and once output is being lost. Returns the exit
 * status. */
int read_positions(int count, char **paths, position_handler *handle, void *context);

#endif

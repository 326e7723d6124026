/* A command describes its options once, and gets parsing, checks, variables and --help. */
#ifndef TEENSHARK_CLI_OPTIONS_H
#define TEENSHARK_CLI_OPTIONS_H

#include "base/print.h"

/* Set one of the pointers. What it points at beforehand is the default, which --help shows unless
 * it is out of range or null. */
typedef struct {
    const char *name; /* without the dashes */
    sentence help;
    bool *flag;
    const char **text;
    size_t *count;
    size_t *bytes;        /* may end in K, M or G, which are powers of 1024 */
    double *seconds;      /* may have a fraction */
    double min, max;      /* for the last three */
    const char *argument; /* what --help calls a text value */
    const char *fallback; /* a variable to try after the option's own */
} option;

typedef struct {
    const char *name;
    const char *operands; /* for --help, such as "[FILE...]"; null if there are none */
    sentence about;
    const option *options;
    size_t option_count;
    bool variables;    /* --max-body may also be given as TEENSHARK_MAX_BODY */
    bool runs_command; /* options end at the first operand */
} usage;

/* `argv` starts with the command's name. Returns the number of operands, which it moves to the
 * front of `argv` and ends with a null. Exits after --help, or with EXIT_USAGE after a complaint.
 */
int parse_options(const usage *command, int argc, char **argv);

/* Takes the language from TEENSHARK_LANG, or else from the locale. */
void set_default_language(void);

/* Exits with a complaint if no language is called `value`. `name` says where that came from. */
void set_language(const char *name, const char *value);

#endif

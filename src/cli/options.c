#include "cli/options.h"

#include "cli/commands.h"

#include <ctype.h>
#include <getopt.h>
#include <stdlib.h>

enum { MAX_OPTIONS = 32, TEXT_SIZE = 64 };

static const char UNITS[] = "KMG";

static _Noreturn void exit_with_complaint(sentence words, const fact *facts) {
    complain(words, facts);
    exit(EXIT_USAGE);
}

/* --help */

static const char *argument_name(const option *o) {
    if (o->count != NULL) {
        return "N";
    }
    if (o->bytes != NULL) {
        return "BYTES";
    }
    if (o->seconds != NULL) {
        return "SECONDS";
    }
    if (o->text != NULL) {
        return o->argument;
    }
    return "";
}

/* Writes 4194304 as 4M. */
static void write_size(char text[TEXT_SIZE], size_t bytes) {
    char unit[2] = "";
    for (int i = 0; UNITS[i] != '\0' && bytes > 0 && bytes % 1024 == 0; i++) {
        bytes /= 1024;
        unit[0] = UNITS[i];
    }
    snprintf(text, TEXT_SIZE, "%zu%s", bytes, unit);
}

static void print_option(const option *o) {
    char form[TEXT_SIZE];
    snprintf(form, sizeof form, "--%s %s", o->name, argument_name(o));
    printf("  %-26s  ", form); /* the manual page and the completions look for two spaces */

    char value[TEXT_SIZE] = "";
    if (o->text != NULL && *o->text != NULL) {
        snprintf(value, sizeof value, "%s", *o->text);
    } else if (o->seconds != NULL) {
        snprintf(value, sizeof value, "%g", *o->seconds);
    } else if (o->bytes != NULL) {
        write_size(value, *o->bytes);
    } else if (o->count != NULL && (double)*o->count <= o->max) {
        snprintf(value, sizeof value, "%zu", *o->count);
    }
    if (*value == '\0') {
        print_line(o->help, NULL);
    } else {
        print_line(SAY_OPTION_DEFAULT, FACTS(PHRASE("help", o->help), TEXT("value", value)));
    }
}

static void print_help(const usage *command) {
    char operands[TEXT_SIZE] = "";
    if (command->operands != NULL) {
        snprintf(operands, sizeof operands, " %s", command->operands);
    }
    print_line(SAY_USAGE, FACTS(TEXT("command", command->name), TEXT("operands", operands),
                                PHRASE("about", command->about)));
    for (size_t i = 0; i < command->option_count; i++) {
        print_option(&command->options[i]);
    }
    const char *no_default = NULL;
    const option language_option = {"lang", SAY_LANG_HELP, .text = &no_default, .argument = "NAME"};
    print_option(&language_option);
    if (command->variables) {
        print_line(SAY_OPTION_VARIABLES, NULL);
    }
}

/* Values */

/* Returns 1024 for "K", 1 for no unit, and 0 for anything else. */
static double unit_size(const char *unit) {
    if (*unit == '\0') {
        return 1;
    }
    double size = 1;
    for (const char *known = UNITS; *known != '\0'; known++) {
        size *= 1024;
        if (toupper((unsigned char)unit[0]) == *known && unit[1] == '\0') {
            return size;
        }
    }
    return 0;
}

/* Returns false unless the text is a plain number of the option's kind, and within its range. */
static bool parse_number(const option *o, const char *text, double *number) {
    const char *digits = o->seconds != NULL ? "0123456789." : "0123456789";
    size_t length = strspn(text, digits);
    char *rest;
    *number = strtod(text, &rest);
    if (length == 0 || rest != text + length) {
        return false;
    }
    bool takes_unit = o->bytes != NULL;
    if (unit_size(rest) == 0 || (*rest != '\0' && !takes_unit)) {
        return false;
    }
    *number *= unit_size(rest);
    return *number >= o->min && *number <= o->max;
}

/* `name` is the flag or variable that the value came from. `complaint` is for a bad value. */
static double option_number(const option *o, const char *name, const char *value,
                            sentence complaint) {
    double number;
    if (!parse_number(o, value, &number)) {
        exit_with_complaint(complaint, FACTS(TEXT("name", name), TEXT("value", value),
                                             NUMBER("min", o->min), NUMBER("max", o->max)));
    }
    return number;
}

static bool option_boolean(const char *name, const char *value) {
    if (strcmp(value, "true") == 0 || strcmp(value, "1") == 0) {
        return true;
    }
    if (strcmp(value, "false") == 0 || strcmp(value, "0") == 0) {
        return false;
    }
    exit_with_complaint(SAY_OPTION_NOT_BOOLEAN, FACTS(TEXT("name", name), TEXT("value", value)));
}

static void set(const option *o, const char *name, const char *value) {
    if (o->text != NULL) {
        *o->text = value;
    } else if (o->flag != NULL) {
        *o->flag = option_boolean(name, value);
    } else if (o->seconds != NULL) {
        *o->seconds = option_number(o, name, value, SAY_OPTION_NOT_SECONDS);
    } else if (o->bytes != NULL) {
        *o->bytes = (size_t)option_number(o, name, value, SAY_OPTION_NOT_SIZE);
    } else {
        *o->count = (size_t)option_number(o, name, value, SAY_OPTION_NOT_COUNT);
    }
}

/* An empty variable counts as unset. */
static bool set_from_variable(const option *o, const char *variable) {
    const char *value = getenv(variable);
    if (value == NULL || *value == '\0') {
        return false;
    }
    set(o, variable, value);
    return true;
}

static void set_from_environment(const option *o) {
    char variable[TEXT_SIZE];
    snprintf(variable, sizeof variable, "TEENSHARK_%s", o->name);
    for (char *c = variable; *c != '\0'; c++) {
        if (*c == '-') {
            *c = '_';
        }
        *c = (char)toupper((unsigned char)*c);
    }
    bool is_set = set_from_variable(o, variable);
    if (!is_set && o->fallback != NULL) {
        set_from_variable(o, o->fallback);
    }
}

void set_language(const char *name, const char *value) {
    if (!choose_language(value)) {
        exit_with_complaint(SAY_UNKNOWN_LANG_OPTION,
                            FACTS(TEXT("name", name), TEXT("value", value)));
    }
}

void set_default_language(void) {
    const char *value = getenv("TEENSHARK_LANG");
    if (value != NULL && *value != '\0') {
        set_language("TEENSHARK_LANG", value);
    } else {
        follow_locale();
    }
}

/* Arguments */

/* What getopt_long() returns. An option of the command is FIRST_OPTION plus its index. */
enum { END = -1, OPERAND = 1, NO_VALUE = ':', HELP = 'h', LANG = 'l', FIRST_OPTION = 256 };

/* Sets `given` for each option that it meets, and returns the number of operands. */
static int read_arguments(const usage *command, int argc, char **argv, bool given[]) {
    struct option table[MAX_OPTIONS + 3] = {{"help", no_argument, NULL, HELP},
                                            {"lang", required_argument, NULL, LANG}};
    for (size_t i = 0; i < command->option_count; i++) {
        const option *o = &command->options[i];
        int takes = o->flag != NULL ? optional_argument : required_argument;
        table[i + 2] = (struct option){o->name, takes, NULL, FIRST_OPTION + (int)i};
    }

    optind = 1; /* a command may parse twice */
    int operands = 0;
    bool wants_help = false; /* printed at the end, since --lang may follow */
    while (operands == 0 || !command->runs_command) {
        const fact *facts = FACTS(TEXT("name", argv[optind]), TEXT("command", command->name));
        int found = getopt_long(argc, argv, "-:h", table, NULL);
        if (found == END) {
            break;
        }
        if (found == OPERAND) {
            argv[operands++] = optarg;
        } else if (found == HELP) {
            wants_help = true;
        } else if (found == LANG) {
            set_language("--lang", optarg);
        } else if (found == NO_VALUE) {
            exit_with_complaint(SAY_OPTION_NEEDS_VALUE, facts);
        } else if (found < FIRST_OPTION) {
            exit_with_complaint(SAY_UNKNOWN_OPTION, facts);
        } else {
            const option *o = &command->options[found - FIRST_OPTION];
            char flag[TEXT_SIZE];
            snprintf(flag, sizeof flag, "--%s", o->name);
            set(o, flag, optarg != NULL ? optarg : "true");
            given[found - FIRST_OPTION] = true;
        }
    }
    if (wants_help) {
        print_help(command);
        exit(finish_output(EXIT_OK));
    }
    while (optind < argc) {
        argv[operands++] = argv[optind++];
    }
    argv[operands] = NULL;
    return operands;
}

int parse_options(const usage *command, int argc, char **argv) {
    bool given[MAX_OPTIONS] = {false};
    int operands = read_arguments(command, argc, argv, given);
    if (operands > 0 && command->operands == NULL) {
        exit_with_complaint(SAY_UNEXPECTED_OPERAND,
                            FACTS(TEXT("name", argv[0]), TEXT("command", command->name)));
    }
    for (size_t i = 0; command->variables && i < command->option_count; i++) {
        if (!given[i]) {
            set_from_environment(&command->options[i]);
        }
    }
    return operands;
}

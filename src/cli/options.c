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
    return o->text != NULL ? o->argument : "";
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
    printf("  %-27s ", form);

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
    print_line(*value == '\0' ? o->help : SAY_OPTION_DEFAULT,
               FACTS(PHRASE("help", o->help), TEXT("value", value)));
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
    print_option(
        &(option){"lang", SAY_LANG_HELP, .text = &(const char *){NULL}, .argument = "NAME"});
    if (command->variables) {
        print_line(SAY_OPTION_VARIABLES, NULL);
    }
}

/* Values */

/* Returns -1, which no option allows, unless the text is a plain number of the option's kind. */
static double parse_number(const option *o, const char *text) {
    size_t length = strspn(text, o->seconds != NULL ? "0123456789." : "0123456789");
    char *end;
    double number = strtod(text, &end);
    if (length == 0 || end != text + length) {
        return -1;
    }
    const char *unit = strchr(UNITS, toupper((unsigned char)*end));
    if (o->bytes != NULL && unit != NULL && *unit != '\0') {
        number *= (double)(1024L << 10 * (unit - UNITS));
        end++;
    }
    return *end == '\0' ? number : -1;
}

/* `name` is the flag or variable that the value came from. */
static void set(const option *o, const char *name, const char *value) {
    const fact *facts = FACTS(TEXT("name", name), TEXT("value", value), NUMBER("min", o->min),
                              NUMBER("max", o->max));
    double number = parse_number(o, value);
    bool in_range = number >= o->min && number <= o->max;
    if (o->text != NULL) {
        *o->text = value;
    } else if (o->flag != NULL) {
        *o->flag = strcmp(value, "true") == 0 || strcmp(value, "1") == 0;
        if (!*o->flag && strcmp(value, "false") != 0 && strcmp(value, "0") != 0) {
            exit_with_complaint(SAY_OPTION_NOT_BOOLEAN, facts);
        }
    } else if (o->seconds != NULL) {
        if (!in_range) {
            exit_with_complaint(SAY_OPTION_NOT_SECONDS, facts);
        }
        *o->seconds = number;
    } else if (!in_range) {
        exit_with_complaint(o->bytes != NULL ? SAY_OPTION_NOT_SIZE : SAY_OPTION_NOT_COUNT, facts);
    } else {
        *(o->bytes != NULL ? o->bytes : o->count) = (size_t)number;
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
        *c = (char)(*c == '-' ? '_' : toupper((unsigned char)*c));
    }
    if (!set_from_variable(o, variable) && o->fallback != NULL) {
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
        } else if (found < FIRST_OPTION) {
            exit_with_complaint(found == NO_VALUE ? SAY_OPTION_NEEDS_VALUE : SAY_UNKNOWN_OPTION,
                                facts);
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

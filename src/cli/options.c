#include "cli/options.h"

#include "base/unicode.h"
#include "cli/commands.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static const char UNITS[] = "KMG";

void complain(const char *format, ...) {
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    const char *end = message + strlen(message);
    for (const char *next = message; next < end;) {
        size_t start = (size_t)(next - message);
        if (!is_safe_to_show(utf8_next(&next, end))) {
            memset(message + start, '?', (size_t)(next - message) - start);
        }
    }
    fflush(stdout);
    fprintf(stderr, "teenshark: %s\n", message);
}

static const char *argument_name(const option *o) {
    return o->count != NULL     ? "N"
           : o->bytes != NULL   ? "BYTES"
           : o->seconds != NULL ? "SECONDS"
           : o->text != NULL    ? o->argument
                                : "";
}

static void print_default(const option *o) {
    if (o->flag != NULL || o->text != NULL) {
        if (o->text != NULL && *o->text != NULL) {
            printf(" (default %s)", *o->text);
        }
        return;
    }
    double value = o->seconds != NULL ? *o->seconds : (double)*(o->count ? o->count : o->bytes);
    if (value < o->min || value > o->max) {
        return;
    }
    char unit[2] = "";
    for (int i = 0; o->bytes != NULL && UNITS[i] != '\0' && value > 0 && (size_t)value % 1024 == 0;
         i++) {
        value /= 1024;
        unit[0] = UNITS[i];
    }
    printf(" (default %.15g%s)", value, unit);
}

static void print_help(const usage *command) {
    printf("usage: teenshark %s [OPTION...]%s%s\n\n%s\n\n", command->name,
           command->operands != NULL ? " " : "", command->operands != NULL ? command->operands : "",
           command->about);
    for (const option *o = command->options; o < command->options + command->option_count; o++) {
        char form[64];
        snprintf(form, sizeof form, "--%s %s", o->name, argument_name(o));
        printf("  %-27s %s", form, o->help);
        print_default(o);
        putchar('\n');
    }
    if (command->variables) {
        puts("\nEach option is also a variable, such as TEENSHARK_PORT for --port.");
    }
}

static bool set_flag(const option *o, const char *value) {
    *o->flag = strcmp(value, "true") == 0 || strcmp(value, "1") == 0;
    return *o->flag || strcmp(value, "false") == 0 || strcmp(value, "0") == 0;
}

static bool set_number(const option *o, const char *value) {
    size_t length = strspn(value, o->seconds != NULL ? "0123456789." : "0123456789");
    char *end;
    double number = strtod(value, &end);
    if (length == 0 || end != value + length) {
        return false;
    }
    const char *unit = *end == '\0' ? NULL : strchr(UNITS, toupper((unsigned char)*end));
    if (o->bytes != NULL && unit != NULL) {
        number *= (double)(1024L << 10 * (unit - UNITS));
        end++;
    }
    if (*end != '\0' || number < o->min || number > o->max) {
        return false;
    }
    if (o->seconds != NULL) {
        *o->seconds = number;
    } else if (o->bytes != NULL) {
        *o->bytes = (size_t)number;
    } else {
        *o->count = (size_t)number;
    }
    return true;
}

/* `prefix` and `name` say where the value came from. */
static void set(const option *o, const char *prefix, const char *name, const char *value) {
    if (o->text != NULL) {
        *o->text = value;
    } else if (o->flag != NULL && !set_flag(o, value)) {
        complain("%s%s must be true or false, not \"%s\"", prefix, name, value);
        exit(EXIT_USAGE);
    } else if (o->flag == NULL && !set_number(o, value)) {
        const char *kind = o->seconds != NULL ? "a number of seconds"
                           : o->bytes != NULL ? "a size, such as 4096, 64K or 4M,"
                                              : "a whole number";
        complain("%s%s must be %s from %.15g to %.15g, not \"%s\"", prefix, name, kind, o->min,
                 o->max, value);
        exit(EXIT_USAGE);
    }
}

/* An empty variable counts as unset. */
static bool read_variable(const option *o, const char *variable) {
    const char *value = getenv(variable);
    bool is_set = value != NULL && *value != '\0';
    if (is_set) {
        set(o, "", variable, value);
    }
    return is_set;
}

static void read_own_variable(const option *o) {
    char variable[64];
    snprintf(variable, sizeof variable, "TEENSHARK_%s", o->name);
    for (char *c = variable; *c != '\0'; c++) {
        *c = (char)(*c == '-' ? '_' : toupper((unsigned char)*c));
    }
    if (!read_variable(o, variable) && o->fallback != NULL) {
        read_variable(o, o->fallback);
    }
}

static const option *find(const usage *command, const char *argument) {
    size_t length = strcspn(argument, "=");
    for (const option *o = command->options; o < command->options + command->option_count; o++) {
        if (argument[1] == '-' && length - 2 == strlen(o->name) &&
            strncmp(argument + 2, o->name, length - 2) == 0) {
            return o;
        }
    }
    complain("unknown option \"%s\"; see 'teenshark %s --help'", argument, command->name);
    exit(EXIT_USAGE);
}

/* Reads the option in argv[0], and returns how many more arguments it took. */
static int read_option(const usage *command, char **argv, uint64_t *given) {
    const option *o = find(command, argv[0]);
    const char *equals = strchr(argv[0], '=');
    bool takes_next = equals == NULL && o->flag == NULL;
    if (takes_next && argv[1] == NULL) {
        complain("--%s needs a value: --%s %s", o->name, o->name, argument_name(o));
        exit(EXIT_USAGE);
    }
    set(o, "--", o->name, takes_next ? argv[1] : equals != NULL ? equals + 1 : "true");
    *given |= UINT64_C(1) << (o - command->options);
    return takes_next;
}

int parse_options(const usage *command, int argc, char **argv) {
    int operands = 0;
    uint64_t given = 0;
    bool options_ended = false;
    for (int i = 0; i < argc; i++) {
        if (options_ended || argv[i][0] != '-' || argv[i][1] == '\0') {
            argv[operands++] = argv[i];
            options_ended |= command->runs_command;
        } else if (strcmp(argv[i], "--") == 0) {
            options_ended = true;
        } else if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            print_help(command);
            exit(EXIT_OK);
        } else {
            i += read_option(command, argv + i, &given);
        }
    }
    if (operands > 0 && command->operands == NULL) {
        complain("unexpected \"%s\"; see 'teenshark %s --help'", argv[0], command->name);
        exit(EXIT_USAGE);
    }
    argv[operands] = NULL;

    for (size_t i = 0; i < command->option_count && command->variables; i++) {
        if ((given >> i & 1) == 0) {
            read_own_variable(&command->options[i]);
        }
    }
    return operands;
}

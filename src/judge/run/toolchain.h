/* How a source file in each language is built and run. A build runs in the user's folder, where
 * their version manager and relative flags work, and must write only in {build}. */
#ifndef TEENSHARK_JUDGE_RUN_TOOLCHAIN_H
#define TEENSHARK_JUDGE_RUN_TOOLCHAIN_H

#include <stdbool.h>

enum { COMMAND_MAX_WORDS = 20, MAX_DIALECTS = 4 };

/* A null ends the words. They may use these names, as words_expand() does:
 *
 *     {tool...}       the compiler or interpreter that the user chose
 *     {options...}    the toolchain's options, the dialect's, and then the user's
 *     {build}         the scratch folder, which has the files of src/judge/run/support
 *     {source}        the copy of the source
 *     {beside}        the folder of the original
 *     {stack}         the KiB of stack that a run is meant to have
 *     {safe_stack}    the KiB that its first thread can surely use
 *     {record}        in a run, a path at which it may leave a file
 *
 * A build defines more, by printing lines of the form name=value:
 *
 *     {runtime}       the interpreter itself; a version manager's wrapper is slower than a run
 *     {main}          Java's main class
 *     {undecoded}     the first line with text that matters and is not in {encoding} */
typedef const char *command_words[COMMAND_MAX_WORDS];

/* For a JVM that starts quickly, and writes nothing in /tmp. The serial collector would start more
 * slowly, as it can't map the JDK's archived objects. */
#define JAVA_OPTIONS "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"

typedef struct {
    const char *code; /* such as "python" */
    const char *extensions[4];
    const char *source; /* the name of the source's copy */
    bool is_script;     /* a run reads the source */
    bool is_native;     /* the tool is a C or C++ compiler */

    const char *tool;
    const char *tool_variable;  /* names another tool */
    const char *home_variable;  /* names a folder with another in its bin */
    const char *flags_variable; /* adds options */
    command_words options;
    /* Online judges offer several versions of a language, and a file doesn't say which it is in.
     * Each is tried in turn; the first may be empty. */
    command_words dialects[MAX_DIALECTS];
    const char *mistaken_for; /* the extension that a file which fails to build may have meant */
    const char *control;      /* a source that builds, if the tool works */

    command_words build;
    command_words run;
    command_words variables; /* for a run, as NAME=value */
} toolchain;

/* The toolchain for a file's extension, or null. */
const toolchain *toolchain_for(const char *path);

#endif

/* How a source file in each language is built, run and looked into. The commands run in the scratch
 * folder, beside the files of src/judge/run/support. */
#ifndef TEENSHARK_JUDGE_RUN_TOOLCHAIN_H
#define TEENSHARK_JUDGE_RUN_TOOLCHAIN_H

enum { COMMAND_MAX_WORDS = 16 };

/* A null ends the words. Two of them stand for others. */
typedef const char *command_words[COMMAND_MAX_WORDS];
#define WORD_FROM_BUILD "{what the build printed}"
#define WORD_FOR_STACK "{the stack option}"

#define WATCHER_LOG "watcher.log"

typedef struct {
    const char *code; /* such as "python" */
    const char *extensions[4];
    const char *source;  /* the name of the source's copy */
    const char *product; /* what a run needs from the build */
    command_words build;
    command_words run;
    const char *stack_option; /* for a runtime that limits its stack by itself; a size follows */
    const char *stack_unit;   /* what must follow a size in KiB */
    command_words watch;      /* a run that writes WATCHER_LOG, if the language has one */
    command_words sanitize;   /* a build with sanitizers, if the language has one */
    const char *mistaken_for; /* the extension that a file which fails to build may have meant */
} toolchain;

/* The toolchain for a file's extension, or null. */
const toolchain *toolchain_for(const char *path);

#endif

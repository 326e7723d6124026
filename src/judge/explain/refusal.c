#include "judge/explain/refusal.h"

#include "base/system_error.h"
#include "judge/report/terminal.h"
#include "judge/run/command.h"
#include "judge/run/signals.h"
#include "judge/run/source.h"
#include "judge/run/words.h"

#include <errno.h>

enum { SHOWN_TOOL_LINES = 30 };

typedef struct {
    const char *verdict; /* as JSON */
    const char *code;
    sentence words;
    const fact *facts;
    const buffer *quoted; /* what a tool said, or null */
} refusal;

static void print_refusal_json(const refusal *why) {
    buffer message = {0};
    say(&message, user_language(), why->words, why->facts);
    if (why->quoted != NULL && why->quoted->length > 0) {
        buffer_text(&message, "\n");
        buffer_add(&message, why->quoted->data, why->quoted->length);
    }
    buffer out = {0};
    buffer_format(&out, "{\"verdict\":%s,\"code\":\"%s\",\"message\":", why->verdict, why->code);
    buffer_json_buffer(&out, &message);
    buffer_text(&out, "}\n");
    print_buffer(&out);
    buffer_free(&out);
}

static int print_refusal(bool json, const refusal *why) {
    if (signals_ask_to_end()) { /* which is the real reason */
        return EXIT_USAGE;
    }
    complain(why->words, why->facts);
    if (why->quoted != NULL) {
        quote_first_lines(stderr, why->quoted, SHOWN_TOOL_LINES);
    }
    if (json) {
        print_refusal_json(why);
    }
    return EXIT_USAGE;
}

int refuse(bool json, const char *code, sentence words, const fact *facts) {
    return print_refusal(json, &(refusal){"null", code, words, facts, NULL});
}

int refuse_undecoded(bool json, const source_program *program) {
    bool is_python = strcmp(program->tools->code, "python") == 0;
    return refuse(json, "undecodable_source", SAY_UNDECODABLE,
                  FACTS(TEXT("file", program->path), NUMBER("line", undecoded_line(program)),
                        TEXT("encoding", words_value(&program->names, "encoding")),
                        PHRASE("advice", is_python ? SAY_ADVICE_CODING_LINE : SAY_NOTHING)));
}

static int refuse_compile_error(bool json, source_program *program) {
    buffer *errors = &program->build.errors.head;
    size_t line = errors->length > 0 ? first_line_named(errors->data, program->tools->source) : 0;
    sentence words =
        is_line_utf8(&program->source, line) ? SAY_BUILD_FAILED : SAY_BUILD_FAILED_NOT_UTF8;
    program_restore_names(program, errors);
    const fact *facts = FACTS(TEXT("file", program->path), NUMBER("line", line));
    return print_refusal(json,
                         &(refusal){"\"compile_error\"", "compile_error", words, facts, errors});
}

/* The tool's words, with spaces between them. */
static buffer name_of_tool(const source_program *program) {
    buffer name = {0};
    words_expand(&name, (const char *[]){"{tool...}", NULL}, &program->names);
    for (size_t i = 0; i + 1 < name.length; i++) {
        if (name.data[i] == '\0') {
            name.data[i] = ' ';
        }
    }
    return name;
}

static int refuse_tool(bool json, source_program *program, build_outcome outcome) {
    buffer tool = name_of_tool(program);
    const fact *facts = FACTS(
        TEXT("file", program->path), TEXT("tool", tool.length > 0 ? tool.data : ""),
        system_cause(outcome.error), PHRASE("needs", sentence_for("needs", program->tools->code)));
    refusal why = {"null", "tool_error", SAY_CANT_RUN_COMPILER, facts, NULL};
    if (outcome.status == BUILD_BROKEN_TOOL) {
        why.words = SAY_BROKEN_TOOL;
        why.quoted = &program->build.errors.head;
    } else if (outcome.error == ENOENT) {
        why.words = SAY_NO_COMPILER;
    }
    int status = print_refusal(json, &why);
    buffer_free(&tool);
    return status;
}

int refuse_build(bool json, source_program *program, build_outcome outcome) {
    const fact *facts = FACTS(TEXT("file", program->path), system_cause(outcome.error));
    switch (outcome.status) {
    case BUILD_UNREADABLE:
        return refuse(json, "unreadable_source", SAY_CANT_READ_SOURCE, facts);
    case BUILD_NO_FOLDER:
        return refuse(json, "system_error", SAY_NO_SCRATCH_FOLDER, facts);
    case BUILD_STOPPED:
        return refuse(json, "build_stopped", SAY_BUILD_STOPPED, facts);
    case BUILD_COMPILE_ERROR:
        return undecoded_line(program) > 0 ? refuse_undecoded(json, program)
                                           : refuse_compile_error(json, program);
    default:
        return refuse_tool(json, program, outcome);
    }
}

int refuse_for_error(bool json, const trial *test, int error) {
    bool is_command = test->program == NULL;
    const char *name = is_command ? test->command[0] : test->program->path;
    sentence advice = is_command ? advice_on_start(name, error) : SAY_NOTHING;
    return refuse(json, "cannot_run", SAY_CANT_RUN,
                  FACTS(TEXT("program", name), system_cause(error), PHRASE("advice", advice)));
}

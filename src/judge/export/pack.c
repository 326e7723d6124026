#include "judge/export/pack.h"

#include "base/embedded.h"
#include "base/print.h"
#include "base/system_error.h"
#include "formats/text/write.h"
#include "judge/export/receipt.h"
#include "judge/verdict/generator.h"
#include "judge/verdict/suite.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

extern const embedded_file PACK_FILES[];

static const char *pack_file(const char *name) {
    return (const char *)embedded_find(PACK_FILES, name)->bytes;
}

static void put_statements(pack *out) {
    put_file(&out->folder, "statement.en.md", pack_file("statement.en.md"));
    put_file(&out->folder, "statement.ko.md", pack_file("statement.ko.md"));
}

/* Where a judge wants its tests. */
typedef struct {
    const char *samples;
    const char *others;
    const char *answer_extension;
    buffer *index; /* if not null, gets a line of DMOJ's init.yml for each test */
} test_layout;

/* A test's two files, by their paths within the pack. */
typedef struct {
    char input[128];
    char answer[128];
} test_paths;

static test_paths paths_of(const test_layout *layout, const char *folder, const char *name) {
    test_paths paths;
    snprintf(paths.input, sizeof paths.input, "%s%s.in", folder, name);
    snprintf(paths.answer, sizeof paths.answer, "%s%s%s", folder, name, layout->answer_extension);
    return paths;
}

static test_paths private_paths(const test_layout *layout, size_t number) {
    char name[32];
    snprintf(name, sizeof name, "private-%04zu", number);
    return paths_of(layout, layout->others, name);
}

/* `receipt` may be null. */
static void put_test(pack *out, const test_layout *layout, test_paths paths, const suite_test *test,
                     buffer *receipt) {
    buffer input = {0};
    buffer answer = {0};
    write_board_text(&input, &test->board, "\n");
    buffer_format(&answer, "%d\n", test->answer);
    if (receipt != NULL) {
        receipt_add(receipt, paths.input, &input);
        receipt_add(receipt, paths.answer, &answer);
    }
    if (layout->index != NULL) {
        buffer_format(layout->index, "- {in: %s, out: %s, points: 1}\n", paths.input, paths.answer);
    }
    put_buffer(&out->folder, paths.input, &input);
    put_buffer(&out->folder, paths.answer, &answer);
}

/* A judge would run the private tests that a larger pack left in the folder. */
static void clear_old_private_tests(pack *out, const test_layout *layout) {
    buffer receipt = {0};
    receipt_read(&receipt, out->folder.path);
    size_t position = 0;
    for (size_t number = out->private_tests + 1; number <= MAX_PRIVATE_TESTS; number++) {
        test_paths paths = private_paths(layout, number);
        const char *names[] = {paths.input, paths.answer};
        for (size_t i = 0; i < COUNT_OF(names) && out->folder.status == EXIT_OK; i++) {
            if (folder_has(&out->folder, names[i])) {
                bool is_ours = receipt_vouches_for(&receipt, &position, out->folder.path, names[i]);
                clear_file(&out->folder, names[i], is_ours);
            }
        }
    }
    if (receipt.length > 0) {
        clear_file(&out->folder, RECEIPT_NAME, true);
    }
    buffer_free(&receipt);
}

static void put_private_tests(pack *out, const test_layout *layout) {
    buffer receipt = {0};
    /* No state from generator_start has the top bit, so no seed gives /generate this sequence. */
    board_generator generator = {.state = UINT64_C(1) << 63 | out->seed};
    for (size_t i = 0; i < out->private_tests && out->folder.status == EXIT_OK; i++) {
        generator.profile = i % 2 == 0 ? PROFILE_LIVE : PROFILE_LONG;
        suite_test test = {.board = generator_next(&generator)};
        teenshark_best_score(&test.board, &test.answer);
        put_test(out, layout, private_paths(layout, i + 1), &test, &receipt);
    }
    put_buffer(&out->folder, RECEIPT_NAME, &receipt);
}

static void put_tests(pack *out, test_layout layout) {
    for (size_t i = 0; i < SUITE_SIZE; i++) {
        const char *folder = i < SUITE_SAMPLES ? layout.samples : layout.others;
        put_test(out, &layout, paths_of(&layout, folder, SUITE[i].name), &SUITE[i], NULL);
    }
    clear_old_private_tests(out, &layout);
    if (out->private_tests > 0) {
        put_private_tests(out, &layout);
    }
}

static void lay_out_oj(pack *out) {
    put_statements(out);
    put_tests(out, (test_layout){"test/", "test/", ".out", NULL});
}

static void lay_out_dmoj(pack *out) {
    buffer index = {0};
    buffer_text(&index, "test_cases:\n");
    put_statements(out);
    put_tests(out, (test_layout){"", "", ".out", &index});
    put_buffer(&out->folder, "init.yml", &index);
}

/* The ICPC's problem package, which Kattis and DOMjudge share. */
static void put_package(pack *out) {
    put_file(&out->folder, "problem.yaml", pack_file("problem.yaml"));
    put_file(&out->folder, "input_validators/validate.py", pack_file("validate.py"));
    put_file(&out->folder, "submissions/accepted/solution.py", pack_file("solution.py"));
    put_tests(out, (test_layout){"data/sample/", "data/secret/", ".ans", NULL});
}

static void warn_of_kattis_name(const char *folder) {
    char *path = realpath(folder, NULL);
    const char *name = path == NULL ? "" : strrchr(path, '/') + 1;
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789")] != '\0') {
        complain(SAY_EXPORT_KATTIS_NAME, FACTS(TEXT("name", name)));
    }
    free(path);
}

static void lay_out_kattis(pack *out) {
    put_package(out);
    put_file(&out->folder, "problem_statement/problem.en.tex", pack_file("problem.en.tex"));
    put_file(&out->folder, "problem_statement/problem.ko.tex", pack_file("problem.ko.tex"));
    if (out->folder.writing && out->folder.status == EXIT_OK) {
        warn_of_kattis_name(out->folder.path);
    }
}

/* DOMjudge shows one statement, which can't be LaTeX, and by default allows 10 seconds. */
static void lay_out_domjudge(pack *out) {
    put_package(out);
    put_file(&out->folder, "domjudge-problem.ini", "timelimit = 1\n");
    buffer both = {0};
    buffer_format(&both, "%s\n\n%s", pack_file("statement.en.md"), pack_file("statement.ko.md"));
    put_buffer(&out->folder, "problem.txt", &both);
}

struct pack_format {
    const char *name;
    void (*lay_out)(pack *out);
    sentence done;
};

static const pack_format FORMATS[] = {
    {"oj", lay_out_oj, SAY_EXPORT_DONE},
    {"kattis", lay_out_kattis, SAY_EXPORT_DONE},
    {"domjudge", lay_out_domjudge, SAY_EXPORT_DONE_FOR_DOMJUDGE},
    {"dmoj", lay_out_dmoj, SAY_EXPORT_DONE},
};

const pack_format *pack_format_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (strcmp(name, FORMATS[i].name) == 0) {
            return &FORMATS[i];
        }
    }
    return NULL;
}

/* Not from the clock, which could be guessed from the files' dates. */
static bool choose_seed(size_t *seed) {
    int source = open("/dev/urandom", O_RDONLY);
    bool chosen = source >= 0 && read(source, seed, sizeof *seed) == sizeof *seed;
    int cause = errno;
    if (source >= 0) {
        close(source);
    }
    if (!chosen) {
        complain(SAY_EXPORT_NO_SEED, FACTS(system_cause(cause)));
        return false;
    }
    *seed %= MAX_SEED;
    fprintf(stderr, "seed %zu\n", *seed);
    return true;
}

int write_pack(pack *out, const pack_format *format) {
    format->lay_out(out); /* the files' names don't depend on the seed */
    bool needs_seed = out->private_tests > 0 && out->seed == NO_SEED;
    if (out->folder.status == EXIT_OK && needs_seed && !choose_seed(&out->seed)) {
        return EXIT_FAILED;
    }
    out->folder.writing = true;
    format->lay_out(out);
    if (out->folder.status == EXIT_OK) {
        print_line(format->done, FACTS(NUMBER("count", SUITE_SIZE + out->private_tests)));
    }
    return out->folder.status;
}

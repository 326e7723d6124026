#include "judge/report.h"

#include "judge/generator.h"

/* The rounds that models may play for one report or probe. Naming a mistake from 10,000 long games
 * takes under a fifth of this; only cases built for the purpose use it up. */
enum { MAX_WORK = 4000000 };

typedef struct {
    judge_report *report;
    const judge_result *sharpest; /* the last case to rule out a program */
    int work;
} inquiry;

static bool is_failure(const judge_result *result) {
    return result->verdict != VERDICT_ACCEPTED;
}

static bool reproduces(inquiry *search, const model_program *program, const judge_result *result) {
    if (search->work >= MAX_WORK) {
        return false;
    }
    model_outcome outcome = model_run(program, &result->board);
    search->work += outcome.rounds;
    if (result->verdict == VERDICT_RUNTIME_ERROR) {
        return outcome.ending == MODEL_CRASHES;
    }
    return outcome.ending == MODEL_PRINTS && outcome.output == result->got;
}

static bool reproduces_each(inquiry *search, const model_program *program, bool failures) {
    for (size_t i = 0; i < search->report->count; i++) {
        const judge_result *result = &search->report->results[i];
        if (!result->is_line && is_failure(result) == failures &&
            !reproduces(search, program, result)) {
            search->sharpest = result;
            return false;
        }
    }
    return true;
}

/* Almost any model passes most cases that the program passed, so those come last. */
static bool reproduces_all(inquiry *search, const model_program *program) {
    return (search->sharpest == NULL || reproduces(search, program, search->sharpest)) &&
           reproduces_each(search, program, true) && reproduces_each(search, program, false);
}

static int style_count(const mistake *kind) {
    int count = 1;
    while (count < MODEL_MAX_STYLES && kind->styles[count] != 0) {
        count++;
    }
    return count;
}

/* Adds the program to the suspects in the first style that fits, if any does. */
static void try_styles(inquiry *search, model_program program) {
    judge_report *report = search->report;
    const mistake *first = program.mistakes[0];
    const mistake *last = program.mistakes[program.count - 1];
    for (int i = 0; i < style_count(first); i++) {
        for (int j = 0; j < style_count(last); j++) {
            program.style = first->styles[i] | last->styles[j];
            if ((first != last || i == j) && report->suspect_count < REPORT_MAX_SUSPECTS &&
                reproduces_all(search, &program)) {
                report->suspects[report->suspect_count++] = program;
                return;
            }
        }
    }
}

static void find_suspects(judge_report *report) {
    inquiry search = {.report = report};
    for (int i = 0; i < MISTAKE_COUNT; i++) {
        try_styles(&search, (model_program){.count = 1, .mistakes = {&MISTAKES[i]}});
    }
    if (report->suspect_count > 0) {
        return;
    }
    for (int i = 0; i < MISTAKE_COUNT; i++) {
        for (int j = i + 1; j < MISTAKE_COUNT; j++) {
            try_styles(&search,
                       (model_program){.count = 2, .mistakes = {&MISTAKES[i], &MISTAKES[j]}});
        }
    }
}

static bool could_be_modelled(const judge_result *failure) {
    return failure->verdict == VERDICT_RUNTIME_ERROR ||
           (failure->verdict == VERDICT_WRONG_ANSWER && failure->hint == HINT_NONE);
}

static model_outcome run_rightly(const teenshark_position *board) {
    return model_run(&(model_program){0}, board);
}

judge_report report_make(const judge_result *results, size_t count) {
    judge_report report = {.results = results, .count = count, .verdict = VERDICT_ACCEPTED};
    int smallest_tree = 0;
    bool nameable = true;
    for (size_t i = 0; i < count; i++) {
        const judge_result *result = &results[i];
        if (!is_failure(result)) {
            continue;
        }
        int tree = run_rightly(&result->board).rounds;
        if (report.failed++ == 0 || tree < smallest_tree) {
            smallest_tree = tree;
            report.counterexample = result;
            report.verdict = result->verdict;
        }
        if (!result->is_line) {
            report.matched++;
            nameable = nameable && could_be_modelled(result);
        }
    }
    if (nameable && report.matched > 0) {
        find_suspects(&report);
    }
    return report;
}

static bool same_outcome(model_outcome one, model_outcome other) {
    return one.ending == other.ending && one.output == other.output;
}

bool report_next_probe(const judge_report *report, teenshark_position *board) {
    bool is_guess = report->matched < REPORT_SURE_MATCHES;
    if (report->suspect_count < (is_guess ? 1 : 2)) {
        return false;
    }
    /* Uniform, since some mistakes differ only in games of one meal. Each probe has a new seed. */
    board_generator generator = generator_start(~(uint32_t)report->count, PROFILE_UNIFORM);
    for (int work = 0; work < MAX_WORK;) {
        *board = generator_next(&generator);
        model_outcome first = is_guess ? run_rightly(board) : model_run(report->suspects, board);
        work += first.rounds;
        bool telling = false;
        bool predicted = true;
        for (int i = is_guess ? 0 : 1; i < report->suspect_count; i++) {
            model_outcome outcome = model_run(&report->suspects[i], board);
            work += outcome.rounds;
            telling = telling || !same_outcome(outcome, first);
            predicted = predicted && outcome.ending != MODEL_GIVES_UP;
        }
        if (telling && predicted && first.ending != MODEL_GIVES_UP) {
            return true;
        }
    }
    return false;
}

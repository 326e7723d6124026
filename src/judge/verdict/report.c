#include "judge/verdict/report.h"

#include "judge/verdict/generator.h"

typedef struct {
    judge_report *report;
    const judge_result *sharpest; /* the last case to rule out a program */
    bool only_crashes;            /* no number is wrong */
} mistake_search;

static bool is_failure(const judge_result *result) {
    return result->verdict != VERDICT_ACCEPTED;
}

/* A failure that removing debug prints would not mend. */
static bool is_wrong(const judge_result *result) {
    return is_failure(result) && !result_has_right_number(result);
}

static bool reproduces(mistake_search *search, const model_program *program,
                       const judge_result *result) {
    if (search->report->work >= REPORT_MAX_WORK) {
        return false;
    }
    model_outcome outcome = model_run(program, &result->board);
    search->report->work += outcome.rounds;
    if (result->verdict == VERDICT_RUNTIME_ERROR) {
        return outcome.ending == MODEL_CRASHES;
    }
    return outcome.ending == MODEL_PRINTS && outcome.output == result->got;
}

static bool reproduces_each(mistake_search *search, const model_program *program, bool wrong) {
    for (size_t i = 0; i < search->report->count; i++) {
        const judge_result *result = &search->report->results[i];
        if (!result->is_line && is_wrong(result) == wrong && !reproduces(search, program, result)) {
            search->sharpest = result;
            return false;
        }
    }
    return true;
}

/* Almost any model passes most cases that the program passed, so those come last. */
static bool reproduces_all(mistake_search *search, const model_program *program) {
    return (search->sharpest == NULL || reproduces(search, program, search->sharpest)) &&
           reproduces_each(search, program, true) && reproduces_each(search, program, false);
}

/* Adds the program to the suspects in the first style that fits, if any does. */
static void try_styles(mistake_search *search, model_program program) {
    judge_report *report = search->report;
    const mistake *first = program.mistakes[0];
    const mistake *last = program.mistakes[program.count - 1];
    for (int i = 0; i < mistake_style_count(first); i++) {
        for (int j = 0; j < mistake_style_count(last); j++) {
            program.style = first->styles[i] | last->styles[j];
            /* This style can crash on seven boards in eight, so crashes alone don't point to it. */
            bool fits_any_crash = search->only_crashes && (program.style & TURNS_IN_PLACE);
            if (fits_any_crash || (first == last && i != j)) {
                continue;
            }
            if (report->suspect_count < REPORT_MAX_SUSPECTS && reproduces_all(search, &program)) {
                report->suspects[report->suspect_count++] = program;
                return;
            }
        }
    }
}

static void find_suspects(judge_report *report, bool only_crashes) {
    mistake_search search = {.report = report, .only_crashes = only_crashes};
    for (int i = 0; i < MISTAKE_COUNT; i++) {
        try_styles(&search, (model_program){.count = 1, .mistakes = {&MISTAKES[i]}});
    }
    /* A crash has no number to match, and some pair may go round in circles by chance. */
    if (report->suspect_count > 0 || only_crashes) {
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
    return failure->verdict == VERDICT_RUNTIME_ERROR || failure->has_got;
}

static void find_counterexample(judge_report *report, bool (*qualifies)(const judge_result *)) {
    int smallest_tree = INT_MAX;
    for (size_t i = 0; i < report->count && report->work < REPORT_MAX_WORK; i++) {
        const judge_result *result = &report->results[i];
        if (!qualifies(result) ||
            (report->counterexample != NULL && result_same_board(result, report->counterexample))) {
            continue;
        }
        int tree = model_tree_size(&result->board, smallest_tree);
        report->work += tree;
        if (tree < smallest_tree) {
            smallest_tree = tree;
            report->counterexample = result;
            report->verdict = result->verdict;
        }
    }
    if (report->counterexample != NULL) {
        teenshark_solve(&report->counterexample->board, &report->best_game);
    }
}

/* Counts no further than a sure match needs, which keeps the work linear. */
typedef struct {
    const judge_result *results[REPORT_SURE_MATCHES];
    size_t count;
} board_set;

static void add_board(board_set *boards, const judge_result *result) {
    for (size_t i = 0; i < boards->count; i++) {
        if (result_same_board(boards->results[i], result)) {
            return;
        }
    }
    if (boards->count < REPORT_SURE_MATCHES) {
        boards->results[boards->count++] = result;
    }
}

judge_report report_make(const judge_result *results, size_t count) {
    judge_report report = {.results = results, .count = count, .verdict = VERDICT_ACCEPTED};
    board_set boards = {0};
    bool only_crashes = true;
    for (size_t i = 0; i < count; i++) {
        const judge_result *result = &results[i];
        report.failed += is_failure(result);
        if (is_wrong(result) && !result->is_line) {
            report.matched++;
            add_board(&boards, result);
            only_crashes = only_crashes && result->verdict == VERDICT_RUNTIME_ERROR;
            report.unmodelled = could_be_modelled(result) ? report.unmodelled : result;
        }
    }
    bool is_guess = boards.count < REPORT_SURE_MATCHES;
    report.matched = is_guess ? boards.count : report.matched;
    find_counterexample(&report, is_wrong);
    if (report.counterexample == NULL) {
        find_counterexample(&report, is_failure);
    }
    if (report.unmodelled == NULL && report.matched > 0) {
        find_suspects(&report, only_crashes);
    }
    if (report.suspect_count == 0) {
        report.near_mistake = symptoms_find(results, count, report.symptoms);
    }
    return report;
}

static bool same_model_outcome(model_outcome one, model_outcome other) {
    return one.ending == other.ending && one.output == other.output;
}

bool report_next_probe(const judge_report *report, teenshark_position *board) {
    bool is_guess = report->matched < REPORT_SURE_MATCHES;
    if (report->suspect_count < (is_guess ? 1 : 2)) {
        return false;
    }
    /* Uniform, since some mistakes differ only in games of one meal. Each probe has a new seed. */
    board_generator generator = generator_start(~(uint32_t)report->count, PROFILE_UNIFORM);
    for (int work = 0; work < REPORT_MAX_WORK;) {
        *board = generator_next(&generator);
        model_outcome first = model_run(is_guess ? &(model_program){0} : report->suspects, board);
        work += first.rounds;
        bool telling = false;
        bool predicted = true;
        for (int i = is_guess ? 0 : 1; i < report->suspect_count; i++) {
            model_outcome outcome = model_run(&report->suspects[i], board);
            work += outcome.rounds;
            telling = telling || !same_model_outcome(outcome, first);
            predicted = predicted && outcome.ending != MODEL_GIVES_UP;
        }
        if (telling && predicted && first.ending != MODEL_GIVES_UP) {
            return true;
        }
    }
    return false;
}

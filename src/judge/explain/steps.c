#include "judge/explain/steps.h"

#include "judge/run/progress.h"
#include "judge/watch/watch.h"

enum { CHOSEN_BOARDS = 16 };

/* The counterexample comes first. */
typedef struct {
    const judge_result *results[CHOSEN_BOARDS];
    size_t count;
} choice;

/* Logs, and the result that the judged run had on the board of each. */
typedef struct {
    logged_run runs[CHOSEN_BOARDS];
    const judge_result *results[CHOSEN_BOARDS];
    size_t count;
} logbook;

bool is_placed(const finding *found) {
    return found->code != FINDING_NONE && found->code != FINDING_NO_GRIDS;
}

static bool is_chosen(const choice *boards, const judge_result *result) {
    for (size_t i = 0; i < boards->count; i++) {
        if (result_same_board(boards->results[i], result)) {
            return true;
        }
    }
    return false;
}

/* The suite ends with its long games, which have the most kinds of move. */
static void choose_from_end(const trial *test, bool failing, choice *boards) {
    for (size_t i = test->count; i-- > 0 && boards->count < CHOSEN_BOARDS;) {
        const judge_result *result = &test->results[i];
        bool has_failed = result->verdict != VERDICT_ACCEPTED;
        if (has_failed == failing && !is_chosen(boards, result)) {
            boards->results[boards->count++] = result;
        }
    }
}

/* A wrong step often leaves the answer right, so boards that passed make up the number. */
static choice choose_boards(const trial *test) {
    choice boards = {{test->report.counterexample}, 1};
    choose_from_end(test, true, &boards);
    choose_from_end(test, false, &boards);
    return boards;
}

static bool has_answer(const trial *test, const judge_result *result) {
    return result->verdict == VERDICT_ACCEPTED || run_ends_with_answer(trial_failure(test, result));
}

static void add_log(logbook *book, const judge_result *result, const buffer *log, size_t length,
                    bool has_output) {
    const char *text = length > 0 ? log->data : "";
    book->runs[book->count] = (logged_run){result->board, text, length, has_output, result->got};
    book->results[book->count++] = result;
}

static void forget_findings(const trial *test, wrong_steps *steps) {
    steps->on_counterexample = (finding){.code = FINDING_NO_GRIDS};
    steps->overall = (diagnosis){.found = steps->on_counterexample};
    steps->shown = test->report.counterexample;
}

static bool diagnose_logs(const trial *test, const logbook *book, wrong_steps *steps) {
    forget_findings(test, steps);
    if (book->count == 0) {
        return true;
    }
    if (!diagnose_runs(book->runs, book->count, &steps->overall)) {
        return false;
    }
    steps->shown = book->results[steps->overall.index];
    if (book->results[0] != test->report.counterexample) {
        return true;
    }
    diagnosis first = steps->overall;
    if (first.index != 0 && !diagnose_runs(book->runs, 1, &first)) {
        return false;
    }
    steps->on_counterexample = first.found;
    return true;
}

static void show_watching(size_t done, size_t count) {
    show_progress(SAY_WATCHING_PROGRESS, FACTS(NUMBER("done", done), NUMBER("total", count)));
}

static bool went_another_way(const watched_run *run, const judge_result *judged) {
    return !run->was_stopped && !same_outcome(&run->result, judged);
}

/* A log tells of the judged program only if the watched run went the same way. Of one that was
 * stopped this isn't known, so it counts only if none is seen to have gone another way. Returns
 * whether any did. */
static bool keep_faithful_logs(const trial *test, const choice *boards, const watched_run *runs,
                               logbook *book) {
    bool any_differs = false;
    for (size_t i = 0; i < boards->count; i++) {
        any_differs |= went_another_way(&runs[i], boards->results[i]);
    }
    for (size_t i = 0; i < boards->count; i++) {
        const watched_run *run = &runs[i];
        const judge_result *judged = boards->results[i];
        bool is_doubtful = run->was_stopped && any_differs;
        if (run->log.length > 0 && !is_doubtful && !went_another_way(run, judged)) {
            bool has_output = !run->was_stopped && has_answer(test, judged);
            add_log(book, judged, &run->log, run->log.length, has_output);
        }
    }
    return any_differs;
}

static bool watch_for_steps(const trial *test, const choice *boards, wrong_steps *steps) {
    watched_run runs[CHOSEN_BOARDS] = {0};
    for (size_t i = 0; i < boards->count; i++) {
        runs[i].board = boards->results[i]->board;
    }
    int error = watch_program(test->program, runs, boards->count, show_watching, &steps->obstacle);
    wipe_progress();
    logbook book = {0};
    bool any_differs = keep_faithful_logs(test, boards, runs, &book);
    bool is_done = error == 0 && diagnose_logs(test, &book, steps);
    /* Right boards in the runs that agree say nothing of those that don't. */
    if (any_differs && steps->obstacle == SAY_NOTHING && !is_placed(&steps->overall.found)) {
        steps->obstacle = SAY_DIFFERS_WHEN_WATCHED;
        forget_findings(test, steps);
    }
    for (size_t i = 0; i < boards->count; i++) {
        buffer_free(&runs[i].log);
    }
    return is_done;
}

/* Prints that were cut off may stop within a number. */
static size_t length_of_whole_lines(const buffer *text) {
    size_t length = text->length;
    while (length > 0 && text->data[length - 1] != '\n' && text->data[length - 1] != '\r') {
        length--;
    }
    return length;
}

/* A fault tells more than boards that are all right, and those more than no boards. */
static bool tells_more(const finding *one, const finding *other) {
    if (other->code == FINDING_NO_GRIDS) {
        return one->code != FINDING_NO_GRIDS;
    }
    return is_placed(one) && !is_placed(other);
}

/* Only the prints of failed runs are kept. */
static bool read_prints(const trial *test, const choice *boards, bool from_stdout,
                        wrong_steps *steps) {
    logbook book = {0};
    for (size_t i = 0; i < boards->count && boards->results[i]->verdict != VERDICT_ACCEPTED; i++) {
        const program_run *run = trial_failure(test, boards->results[i]);
        const capture *printed = from_stdout ? &run->output : &run->errors;
        if (capture_has_failed(printed)) {
            return false;
        }
        bool is_whole = run_ended_well(run) && printed->head.length == printed->total;
        size_t length = is_whole ? printed->total : length_of_whole_lines(&printed->head);
        add_log(&book, boards->results[i], &printed->head, length,
                is_whole && run_ends_with_answer(run));
    }
    wrong_steps read = {.stream = from_stdout ? "stdout" : "stderr", .obstacle = steps->obstacle};
    if (!diagnose_logs(test, &book, &read)) {
        return false;
    }
    if (tells_more(&read.overall.found, &steps->overall.found)) {
        *steps = read;
    }
    return true;
}

bool find_wrong_steps(const trial *test, wrong_steps *steps) {
    choice boards = choose_boards(test);
    forget_findings(test, steps);
    if (test->program != NULL && !watch_for_steps(test, &boards, steps)) {
        return false;
    }
    bool was_seen = steps->overall.found.code != FINDING_NO_GRIDS;
    if (was_seen) {
        return true;
    }
    return read_prints(test, &boards, true, steps) && read_prints(test, &boards, false, steps);
}

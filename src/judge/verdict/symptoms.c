#include "judge/verdict/symptoms.h"

enum {
    HIGHEST_ANSWER = TEENSHARK_CELLS * (TEENSHARK_CELLS + 1) / 2,
    ENOUGH_ANSWERS = 4, /* different ones, before "always the same" means anything */
    ENOUGH_WRONG = 10,  /* different boards, before a pattern in wrong numbers does */
    SAMPLE_SIZE = 100,  /* of wrong numbers to compare with the models */
    NEAR_PERCENT = 90,
    CLOSE_PERCENT = 75,
    MAX_WORK = 1000000 /* rounds, for each symptom */
};

/* Every run alike */

/* One output is right on some boards and wrong on others, so those two verdicts are alike. */
static bool ended_alike(const judge_result *one, const judge_result *other) {
    if (one->verdict != other->verdict && !(one->has_got && other->has_got)) {
        return false;
    }
    return one->hint == other->hint && one->got == other->got && one->digest == other->digest &&
           one->printed == other->printed;
}

/* Returns a run that all the others are like, or null. */
static const judge_result *unvarying_run(const judge_result *results, size_t count) {
    const judge_result *first = NULL;
    bool seen[HIGHEST_ANSWER + 1] = {0};
    int answers = 0;
    for (const judge_result *result = results; result < results + count; result++) {
        if (result->is_line) {
            continue;
        }
        first = first != NULL ? first : result;
        if (!ended_alike(first, result)) {
            return NULL;
        }
        answers += !seen[result->expected];
        seen[result->expected] = true;
    }
    return answers >= ENOUGH_ANSWERS ? first : NULL;
}

/* Patterns in the wrong numbers */

static bool has_number(const judge_result *result) {
    return result->has_got && !result->is_line;
}

static bool has_wrong_number(const judge_result *result) {
    return has_number(result) && result->got != result->expected;
}

/* The first wrong numbers, each for a different board. */
typedef struct {
    const judge_result *results[SAMPLE_SIZE];
    int count;
} symptom_sample;

static symptom_sample sample_wrong_numbers(const judge_result *results, size_t count) {
    symptom_sample wrong = {0};
    for (size_t i = 0; i < count && wrong.count < SAMPLE_SIZE; i++) {
        bool is_new = has_wrong_number(&results[i]);
        for (int j = 0; is_new && j < wrong.count; j++) {
            is_new = !result_same_board(wrong.results[j], &results[i]);
        }
        if (is_new) {
            wrong.results[wrong.count++] = &results[i];
        }
    }
    return wrong;
}

/* Lists the cells of the fish that the shark can eat next, nearest first. */
static int find_targets(const teenshark_position *position, int cells[TEENSHARK_MAX_CHOICES]) {
    int direction = position->shark_direction - 1;
    int count = 0;
    for (int cell = model_neighbour(position->shark_cell, direction); cell != MODEL_OFF_GRID;
         cell = model_neighbour(cell, direction)) {
        if (position->cells[cell].fish != 0) {
            cells[count++] = cell;
        }
    }
    return count;
}

static int nearest_line_score(const teenshark_position *board) {
    teenshark_round round = {.after = *board};
    int targets[TEENSHARK_MAX_CHOICES] = {0};
    do {
        teenshark_step(&round.after, targets[0], &round);
    } while (find_targets(&round.after, targets) > 0);
    return round.after.score;
}

/* A search plays the nearest-fish line first, before it has had to undo anything. */
static bool shows_bad_backtracking(const judge_result *results, size_t count) {
    bool overshoots = false;
    for (const judge_result *result = results; result < results + count; result++) {
        if (!has_wrong_number(result)) {
            continue;
        }
        if (result->got > result->expected) {
            overshoots = true;
        } else if (result->got < nearest_line_score(&result->board)) {
            return false;
        }
    }
    return overshoots;
}

/* Whether some line that eats at `cell` next has exactly this score after one of its meals. */
static bool reaches(const teenshark_position *position, int cell, int64_t score, int *work) {
    teenshark_round round;
    teenshark_step(position, cell, &round);
    ++*work;
    if (round.after.score >= score) {
        return round.after.score == score;
    }
    int targets[TEENSHARK_MAX_CHOICES];
    for (int i = 0, count = find_targets(&round.after, targets); i < count; i++) {
        if (reaches(&round.after, targets[i], score, work)) {
            return true;
        }
    }
    return false;
}

static bool shows_lost_lines(const judge_result *results, size_t count) {
    int work = 0;
    for (const judge_result *result = results; result < results + count; result++) {
        if (has_wrong_number(result) &&
            (work >= MAX_WORK || !reaches(&result->board, 0, result->got, &work))) {
            return false;
        }
    }
    return true;
}

/* The share of the wrong numbers that a program gives, or 0 as soon as it can't come close. */
static int percent_given(const model_program *program, const symptom_sample *wrong, int *work) {
    int percent = 100;
    int misses = 0;
    for (int i = 0; i < wrong->count; i++) {
        model_outcome outcome = model_run(program, &wrong->results[i]->board);
        *work += outcome.rounds;
        misses += outcome.ending != MODEL_PRINTS || outcome.output != wrong->results[i]->got;
        percent = 100 * (wrong->count - misses) / wrong->count;
        if (percent < CLOSE_PERCENT || *work >= MAX_WORK) {
            return 0;
        }
    }
    return percent;
}

static const mistake *find_near_mistake(const symptom_sample *wrong) {
    const mistake *near = NULL;
    int close = 0;
    int work = 0;
    for (const mistake *kind = MISTAKES; kind < MISTAKES + MISTAKE_COUNT; kind++) {
        int best = 0;
        for (int i = 0; i < mistake_style_count(kind); i++) {
            int percent = percent_given(&(model_program){1, {kind}, kind->styles[i]}, wrong, &work);
            best = percent > best ? percent : best;
        }
        close += best >= CLOSE_PERCENT;
        near = best >= NEAR_PERCENT ? kind : near;
    }
    return close == 1 && work < MAX_WORK ? near : NULL;
}

const mistake *symptoms_find(const judge_result *results, size_t count, bool found[SYMPTOM_COUNT]) {
    const judge_result *run = unvarying_run(results, count);
    if (run != NULL) {
        bool crashed = run->verdict == VERDICT_RUNTIME_ERROR;
        found[SYMPTOM_NEVER_RAN] = (crashed && !run->printed) || run->hint == HINT_NO_OUTPUT;
        found[SYMPTOM_CONSTANT_OUTPUT] = run->has_got || run->hint == HINT_NO_NUMBER;
        return NULL;
    }
    symptom_sample wrong = sample_wrong_numbers(results, count);
    if (wrong.count < ENOUGH_WRONG) {
        return NULL;
    }
    const mistake *near = find_near_mistake(&wrong);
    found[SYMPTOM_BACKTRACKING] = shows_bad_backtracking(results, count);
    found[SYMPTOM_LOSES_LINES] = shows_lost_lines(results, count);
    found[SYMPTOM_NEAR_MISTAKE] = near != NULL;
    return near;
}

const char *symptom_code(symptom kind) {
    static const char *const codes[SYMPTOM_COUNT] = {"constant_output", "never_ran", "backtracking",
                                                     "loses_lines", "near_mistake"};
    return codes[kind];
}

/* Diagnoses many logs in one process. A request is a line with the number of runs, and then for
 * each a line with the program's output (0 for none), the log's length and the board's 32 numbers,
 * and the log. It gets a line of JSON. */
#include "judge/report/finding_json.h"
#include "support/reference/boards.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_LINE = 256 };

static char *read_run(logged_run *run) {
    char line[MAX_LINE];
    char *rest = fgets(line, sizeof line, stdin);
    if (rest == NULL) {
        abort();
    }
    run->output = strtoll(rest, &rest, 10);
    run->has_output = run->output != 0;
    run->length = strtoul(rest, &rest, 10);
    run->board = board_of(rest);
    char *text = malloc(run->length + 1);
    if (text == NULL || fread(text, 1, run->length, stdin) != run->length) {
        abort();
    }
    run->log = text;
    return text;
}

int main(void) {
    char line[MAX_LINE];
    while (fgets(line, sizeof line, stdin) != NULL) {
        size_t count = strtoul(line, NULL, 10);
        logged_run runs[MAX_DIAGNOSED_RUNS];
        char *texts[MAX_DIAGNOSED_RUNS];
        if (count > MAX_DIAGNOSED_RUNS) {
            abort();
        }
        for (size_t i = 0; i < count; i++) {
            texts[i] = read_run(&runs[i]);
        }
        diagnosis result;
        if (!diagnose_runs(runs, count, &result)) {
            abort();
        }
        buffer json = {0};
        write_diagnosis(&json, &result, true, LANGUAGE_EN);
        puts(json.data);
        fflush(stdout);
        buffer_free(&json);
        for (size_t i = 0; i < count; i++) {
            free(texts[i]);
        }
    }
    return 0;
}

/* Diagnoses many logs in one process. Each comes after a line with the program's output (0 for
 * none), the log's length and the board's 32 numbers, and gets a line of JSON. */
#include "judge/diagnose/log.h"
#include "judge/report/finding_json.h"
#include "support/reference/boards.h"

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    char line[256];
    while (fgets(line, sizeof line, stdin) != NULL) {
        char *rest = line;
        int64_t output = strtoll(rest, &rest, 10);
        size_t length = strtoul(rest, &rest, 10);
        teenshark_position board = board_of(rest);
        char *text = malloc(length + 1);
        printed_log log;
        finding found;
        if (text == NULL || fread(text, 1, length, stdin) != length ||
            !read_log(&log, text, length) ||
            !diagnose(&board, &log, output != 0 ? &output : NULL, &found)) {
            abort();
        }
        buffer json = {0};
        write_diagnosis(&json, &found, LANGUAGE_EN);
        puts(json.data);
        fflush(stdout);
        buffer_free(&json);
        free_log(&log);
        free(text);
    }
    return 0;
}

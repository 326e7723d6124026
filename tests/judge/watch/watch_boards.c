/* watch_boards FILE [--input-files] < BOARDS
 *
 * Builds a source file and watches it on each board, as `judge` does after a failure. Prints
 * {"obstacle", "runs": [{"log", "output", "stopped"}]}, with an output of null for no answer. */
#include "judge/run/build.h"
#include "judge/run/input_files.h"
#include "judge/run/signals.h"
#include "judge/watch/watch.h"

#include <stdio.h>

enum { MAX_RUNS = 64 };

static bool scan_board(teenshark_position *board) {
    for (int cell = 0; cell < TEENSHARK_CELLS; cell++) {
        teenshark_cell *held = &board->cells[cell];
        if (scanf("%hhu %hhu", &held->fish, &held->direction) != 2) { /* NOLINT(cert-err34-c) */
            return false;
        }
    }
    return true;
}

/* `judge` does this on its first board. Here it is only on request, since it costs a run. */
static void supply_input_files(source_program *program, const teenshark_position *board) {
    runner_settings settings = program_settings(program);
    program_run run;
    if (run_alone(&settings, board, &run) == 0) {
        try_input_files(program, &run);
        run_free(&run);
    }
}

static void write_run(buffer *out, watched_run *run) {
    buffer_text(out, "{\"log\":");
    buffer_text(&run->log, "");
    buffer_json_buffer(out, &run->log);
    buffer_text(out, ",\"output\":");
    if (run->result.has_got && !run->was_stopped) {
        buffer_int(out, run->result.got);
    } else {
        buffer_text(out, "null");
    }
    buffer_format(out, ",\"stopped\":%s}", run->was_stopped ? "true" : "false");
}

int main(int argc, char **argv) {
    static watched_run runs[MAX_RUNS];
    size_t count = 0;
    while (count < MAX_RUNS && scan_board(&runs[count].board)) {
        count++;
    }
    if (argc < 2 || count == 0) {
        return 2;
    }
    source_program program = {
        .path = argv[1],
        .tools = toolchain_for(argv[1]),
        .jobs = 2,
        .limits = {.seconds = 10, .memory_bytes = 512 << 20, .output_bytes = 1 << 20},
    };
    sentence obstacle = SAY_NOTHING;
    signals_hold();
    bool is_built = build_program(&program).status == BUILD_DONE;
    if (is_built && argc > 2) {
        supply_input_files(&program, &runs[0].board);
    }
    bool is_watched = is_built && watch_program(&program, runs, count, NULL, &obstacle) == 0;
    scratch_remove(&program.folder);
    program_free(&program);
    signals_release();

    buffer out = {0};
    buffer_text(&out, "{\"obstacle\":");
    say_json(&out, LANGUAGE_EN, obstacle, NULL);
    buffer_text(&out, ",\"runs\":[");
    for (size_t i = 0; i < count; i++) {
        buffer_text(&out, i > 0 ? "," : "");
        write_run(&out, &runs[i]);
    }
    printf("%s]}\n", out.data);
    buffer_free(&out);
    return is_watched ? 0 : 1;
}

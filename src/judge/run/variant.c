#include "judge/run/variant.h"

#include <stdio.h>

bool variant_build(source_program *program, const variant *kind) {
    if (kind->files != NULL && !program_add_files(program, kind->files)) {
        return false;
    }
    if (kind->build[0] == NULL) {
        return true;
    }
    program_run build = {0};
    bool is_built = program_run_tool(program, kind->build, &build) == 0 && run_ended_well(&build);
    if (is_built) {
        program_learn_names(program, &build);
    }
    run_free(&build);
    return is_built;
}

int variant_run(const source_program *program, const variant *kind, const variant_runs *runs) {
    runner_settings settings = program_settings(program);
    settings.plan.command = kind->run;
    settings.plan.variables = kind->variables;
    settings.limits = runs->limits;
    runner pool = {.settings = &settings};
    int error = 0;
    for (bool goes_on = true; error == 0 && goes_on && pool.finished < runs->count;) {
        bool has_free_job = pool.started - pool.finished < settings.jobs;
        if (has_free_job && pool.started < runs->count) {
            error = runner_start(&pool, &runs->boards[pool.started]);
            continue;
        }
        size_t index = pool.finished;
        program_run run;
        error = runner_finish(&pool, &run);
        if (error == 0) {
            scratch_path record = room_record(&run.place, &settings.plan);
            goes_on = runs->handle(runs->context, index, &run, record.text);
            remove(record.text);
            run_free(&run);
        }
    }
    runner_close(&pool);
    return error;
}

#include "judge/run/room.h"

#include "judge/run/environment.h"
#include "judge/run/words.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

enum { DEPTH = 4 };
#define NAME "run-XXXXXX"
#define WORK "_/_/_/work"
#define SOURCE "_/_/_/source"

static bool supply_files(const scratch_path *folder, const room_plan *plan, const buffer *board) {
    for (const char *name = NULL; (name = words_next(plan->input_files, name)) != NULL;) {
        if (!scratch_write(folder, name, board->data, board->length)) {
            return false;
        }
    }
    return true;
}

static bool copy_script(const scratch_path *folder, const room_plan *plan, const buffer *board) {
    return mkdir(folder->text, S_IRWXU) == 0 && supply_files(folder, plan, board) &&
           scratch_write(folder, plan->tools->source, plan->source->data, plan->source->length);
}

static void describe_launch(launch *how, const room_plan *plan, const buffer *names) {
    words_expand(&how->command, plan->command, names);
    environment_for_run(&how->environment);
    words_define(&how->environment, "TMPDIR", how->folder.text);
    words_expand(&how->environment, plan->tools->variables, names);
    if (plan->variables != NULL) {
        words_expand(&how->environment, plan->variables, names);
    }
    how->stack_bytes = plan->stack_bytes;
}

int room_make(room *made, const room_plan *plan, const buffer *board, launch *how) {
    scratch_path top;
    if (!scratch_make(&top, plan->parent->text, NAME)) {
        return errno;
    }
    memcpy(made->name, strrchr(top.text, '/') + 1, sizeof made->name);
    scratch_make_way(&top, WORK "/");
    how->folder = scratch_join(top.text, WORK);
    if (!supply_files(&how->folder, plan, board)) {
        return errno;
    }
    scratch_path beside = scratch_join(top.text, SOURCE);
    if (plan->tools->is_script && !copy_script(&beside, plan, board)) {
        return errno;
    }

    buffer names = {0};
    buffer_add(&names, plan->names->data, plan->names->length);
    scratch_path record = room_record(made, plan);
    words_define(&names, "record", record.text);
    if (plan->tools->is_script) {
        scratch_path script = scratch_join(beside.text, plan->tools->source);
        words_define(&names, "source", script.text);
    }
    describe_launch(how, plan, &names);
    buffer_free(&names);
    return 0;
}

void room_remove(const room *made, const room_plan *plan) {
    if (made->name[0] != '\0') {
        scratch_path top = scratch_join(plan->parent->text, made->name);
        scratch_remove(&top);
    }
}

scratch_path room_record(const room *made, const room_plan *plan) {
    char name[sizeof NAME ".record"];
    snprintf(name, sizeof name, "%s.record", made->name);
    return scratch_join(plan->parent->text, name);
}

bool room_can_hold(const char *path) {
    int steps_up = 0;
    for (const char *step = path; (step = strstr(step, "../")) != NULL; step++) {
        steps_up++;
    }
    return path[0] != '/' && steps_up <= DEPTH;
}

/* The length of `start` if the text starts with it, where an X stands for any character. */
static size_t length_of_start(const char *text, const char *start) {
    size_t length = 0;
    for (; start[length] != '\0'; length++) {
        bool is_any = start[length] == 'X' && text[length] != '\0';
        if (text[length] != start[length] && !is_any) {
            return 0;
        }
    }
    return length;
}

size_t room_prefix_length(const scratch_path *parent, const char *text) {
    static const char *const folders[] = {"/" NAME "/" WORK "/", "/" NAME "/" SOURCE "/", "/"};
    size_t length = strlen(parent->text);
    if (length == 0 || strncmp(text, parent->text, length) != 0) {
        return 0;
    }
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        size_t more = length_of_start(text + length, folders[i]);
        if (more > 0) {
            return length + more;
        }
    }
    return 0;
}

/* A room is the folder of one run of a source file. It is made for that run and removed after it,
 * so no run sees what another wrote:
 *
 *     run-XXXXXX/_/_/_/work/      where the program starts: empty, but for supplied input files
 *     run-XXXXXX/_/_/_/source/    a script's own copy, since it may use paths from its folder
 *     run-XXXXXX.record           for a variant to write
 *
 * The depth keeps a path such as ../../input.txt inside. */
#ifndef TEENSHARK_JUDGE_RUN_ROOM_H
#define TEENSHARK_JUDGE_RUN_ROOM_H

#include "judge/run/keeper.h"
#include "judge/run/scratch.h"
#include "judge/run/toolchain.h"

/* From where a program starts to the folder that has the rooms. */
#define ROOM_TO_PARENT "../../../../../"

/* What each room is furnished from. */
typedef struct {
    const scratch_path *parent;
    const toolchain *tools;
    const buffer *source;
    const buffer *input_files; /* a list of the paths that get a copy of the board */
    const buffer *names;       /* for the patterns below */
    const char *const *command;
    const char *const *variables; /* besides the toolchain's; may be null */
    size_t stack_bytes;
} room_plan;

typedef struct {
    char name[sizeof "run-XXXXXX"]; /* empty if there is none */
} room;

/* Makes a room, and fills in a zeroed `how`. Returns 0 or an errno value; either way, remove it. */
int room_make(room *made, const room_plan *plan, const buffer *board, launch *how);

/* Leaves its record. */
void room_remove(const room *made, const room_plan *plan);

scratch_path room_record(const room *made, const room_plan *plan);

/* Whether a path from a program's working folder is sure to stay in its room. */
bool room_can_hold(const char *path);

/* The length of the path of `parent`, or of a folder of one of its rooms, at the start of `text`,
 * with the slash after it. 0 if none is there. */
size_t room_prefix_length(const scratch_path *parent, const char *text);

#endif

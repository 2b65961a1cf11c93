/* run_file.h: writes a run as a recording, which --script replays, and reads such a file back.
 *
 * If no level and no file holds the world that the run starts from, that world is written beside
 * the recording. */
#ifndef SCREE_RUN_FILE_H
#define SCREE_RUN_FILE_H

#include "app/game/run.h"
#include "app/session/runs/recorded_reading.h"

/* A world that the reader of a recording can be expected to have. */
typedef struct run_source {
    uint64_t hash;                 /* Its terrain_full_hash, or 0 if there is no such world. */
    char arguments[FILE_PATH_MAX]; /* What opens it on the command line. */
    char heading[RECORDED_READING_SIZE]; /* A line that tells a script how to open it, or empty. */
} run_source;

/* Another thread may call this, on a copy of the run. `world_path` must be in the same folder as
 * `path`. It says whether the world was written too. */
scree_status run_file_write(const recorded_run *run, const run_source *source, const char *path,
                            const char *world_path, bool *wrote_world);

/* Without a world beside the file, the run starts from a copy of `course`, if that is the one. */
scree_status run_file_read(const char *path, const world *course, recorded_run *out);

/* Gives the path at which run_file_read looks for the world. */
void run_file_name_world(const char *path, char world_path[FILE_PATH_MAX]);

#endif

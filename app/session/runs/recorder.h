/* recorder.h: writes a game's commands as a script that replays to the same state. */
#ifndef SCREE_RECORDER_H
#define SCREE_RECORDER_H

#include "app/game/game.h"
#include "terrain/io/import.h"

/* Raise this whenever a change makes a released recording move differently. A recording that names
 * no version is of version 1. */
enum { PHYSICS_VERSION = 2 };

/* A recording's second line is this and the version. */
#define RECORDING_PHYSICS "# physics "

/* A line of a recording's heading may name a built-in level, after this. */
#define RECORDING_LEVEL "# level "

typedef struct recorder recorder;

/* Borrows `path`. */
scree_status recorder_open(const char *path, recorder **made);

/* Says how the image was read. It belongs in the heading, and a later one overrides an earlier. */
void recorder_write_reading(recorder *recorder, const import_options *asked,
                            const image_reading *reading);

/* Names the built-in level, so that a replay needs no --level. It belongs in the heading too. */
void recorder_write_level(recorder *recorder, const char *name);

bool recorder_has_commands(const recorder *recorder);

/* Each line is flushed, so a crash loses no more than the last wait. */
void recorder_write(recorder *recorder, uint64_t tick, const command *command);

/* Ends the script with `state` and the hash to expect, and reports any failed write. */
scree_status recorder_close(recorder *recorder, const game *game);

#endif

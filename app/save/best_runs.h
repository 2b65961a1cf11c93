/* best_runs.h: keeps each course's best run in the state folder, so that it needs no saving.
 *
 * A record is named after its course's flags and ground, so it is found whatever file holds
 * them. */
#ifndef SCREE_BEST_RUNS_H
#define SCREE_BEST_RUNS_H

#include "app/game/game.h"

/* Zero-initialise for each world. */
typedef struct best_runs {
    course_id course; /* The course whose record was last looked for. */
    bool written;     /* The best run that has just finished is on disk. */
} best_runs;

/* Call every frame. It writes a new best run, and reads the record of a course that is new to
 * it. */
scree_status best_runs_update(best_runs *best_runs, game *game);

/* Names a file that is kept about a course's best run. Returns false if the user has no home. */
bool best_runs_name_file(course_id course, const char *extension, char path[FILE_PATH_MAX]);
scree_status best_runs_create_folder(void);

#endif

/* best_runs.h: keeps each course's best run in the state folder, so that it needs no saving.
 *
 * A record is named after its course's flags and ground, so it is found whatever file holds them.
 */
#ifndef SCREE_BEST_RUNS_H
#define SCREE_BEST_RUNS_H

#include "app/game/game.h"

/* Zero-initialise for each world. */
typedef struct best_runs {
    course_id course; /* Whose record has been looked for. */
    bool written;     /* The run that has just finished has been. */
} best_runs;

/* Call every frame. */
scree_status best_runs_update(best_runs *best_runs, game *game);

#endif

/* best_runs.h: keeps each course's best run in the state folder, so that it needs no saving.
 *
 * A record is named after its course's flags and ground, so it is found whatever file holds them.
 */
#ifndef SCREE_BEST_RUNS_H
#define SCREE_BEST_RUNS_H

#include "app/game/game.h"

/* Zero-initialise for each world. */
typedef struct records {
    course_id course; /* Whose record has been looked for. */
    bool written;     /* The run that has just finished has been. */
} records;

/* Call every frame. */
scree_status records_update(records *records, game *game);

#endif

/* new_world_job.h: generates the workshop's world in the background, again whenever a setting
 * changes.
 */
#ifndef SCREE_NEW_WORLD_JOB_H
#define SCREE_NEW_WORLD_JOB_H

#include "app/save/save_manager.h"
#include "base/os/worker.h"

/* Zero-initialise. */
typedef struct previewer {
    worker worker;
    recipe recipe; /* Of the world that is made, or being made. */
    world made;
    picture painting; /* The worker's; it becomes the workshop's preview. */
} previewer;

/* Call every frame. Opens the world once it is both made and asked for. */
void previewer_update(previewer *previewer, keeper *keeper);
void previewer_release(previewer *previewer, workshop *workshop);

#endif

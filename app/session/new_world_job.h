/* new_world_job.h: generates the workshop's world in the background, again whenever a setting
 * changes.
 */
#ifndef SCREE_NEW_WORLD_JOB_H
#define SCREE_NEW_WORLD_JOB_H

#include "app/save/save_manager.h"
#include "base/os/worker.h"

/* Zero-initialise. */
typedef struct new_world_job {
    worker worker;
    recipe recipe; /* Of the world that is made, or being made. */
    world made;
    picture painting; /* The worker's; it becomes the workshop's preview. */
} new_world_job;

/* Call every frame. Opens the world once it is both made and asked for. */
void new_world_job_update(new_world_job *new_world_job, save_manager *save_manager);
void new_world_job_release(new_world_job *new_world_job, new_world_panel *new_world_panel);

#endif

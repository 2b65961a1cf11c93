/* previewer.h: generates the workshop's world in the background, again whenever a setting changes.
 */
#ifndef SCREE_PREVIEWER_H
#define SCREE_PREVIEWER_H

#include "app/keep/keeper.h"
#include "app/worker.h"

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

/* level_thumbnails.h: takes a picture of each built-in level, a little at a time.
 *
 * Another thread builds each level. The session's own painter then draws it, because a second one
 * would have to compile every shader again. So the open world must be hidden meanwhile. */
#ifndef SCREE_LEVEL_THUMBNAILS_H
#define SCREE_LEVEL_THUMBNAILS_H

#include "app/session/session.h"

/* Zero-initialise. It must not move. */
typedef struct level_thumbnails {
    ARRAY(GLuint) textures; /* Those that are ready, in the order of the levels. */
    worker worker;
    const built_in_level *level;
    open_world *built;
} level_thumbnails;

/* Call in each frame in which a screen hides the world, before it is drawn. */
scree_status level_thumbnails_advance(level_thumbnails *thumbnails, session *session);
void level_thumbnails_release(level_thumbnails *thumbnails);

#endif

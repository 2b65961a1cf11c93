/* lamp_mount.h: what holds a lamp up. It is only for show, and is found again from the ground as it
 * is now, so a lamp whose roof has been dug away stands on a post instead. */
#ifndef SCREE_LAMP_MOUNT_H
#define SCREE_LAMP_MOUNT_H

#include "terrain/terrain.h"

#define LAMP_RING_HEIGHT 19.0 /* How far the ring that a lamp hangs by is above its flame. */

typedef enum lamp_mount_kind {
    MOUNT_CORD,    /* It hangs from a roof. */
    MOUNT_BRACKET, /* An arm reaches out from a face of rock beside it. */
    MOUNT_POST,    /* An arm reaches out from a post that stands on the floor. */
    MOUNT_BOLT,    /* It hangs on the back wall, or on the ground that has buried it. */
    MOUNT_BALLOON, /* There is only sky round it. */
} lamp_mount_kind;

typedef struct lamp_mount {
    lamp_mount_kind kind;
    vec hook;   /* The lamp hangs straight down from here. */
    vec anchor; /* Where a bracket or a post meets the ground. For other kinds it is the hook. */
} lamp_mount;

lamp_mount lamp_mount_find(const scree_terrain *terrain, vec flame);

/* No part of a lamp's mount is further than this from its flame. */
#define LAMP_MOUNT_REACH 300.0

#endif

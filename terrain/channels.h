/* channels.h: the table that describes a terrain's grids.
 *
 * A channel is one byte for every texel of the map. Creating, copying, hashing, undoing, saving and
 * breaking off a piece of ground all follow this table. To add a channel, add its id here and its
 * row in channels.c, and then write whatever gives its bytes a meaning. */
#ifndef SCREE_CHANNELS_H
#define SCREE_CHANNELS_H

#include <stdbool.h>

/* The numbers are part of every world's hash, so a channel keeps its number for good. */
typedef enum channel_id {
    CHANNEL_DENSITY = 0, /* The ground, which is wherever the smoothed density is over a half. */
    CHANNEL_WALL = 1,    /* The back wall, shaped as the ground is. Nothing collides with it. */
    CHANNEL_SCORCH = 2,  /* How burnt the ground and the wall are. */
    /* Loose ground that is in the air. terrain/flow/falling.h describes these two. */
    CHANNEL_FALLING = 3,
    CHANNEL_FLIGHT = 4,
    CHANNEL_COUNT
} channel_id;

typedef struct channel {
    /* Its key in a world file's manifest. Its picture in the archive is NAME.png. */
    const char *name;
    /* World files keep it, and it counts in `terrain_hash`. */
    bool saved;
    /* It is saved and hashed even while it is all zeros. Other channels are then left out, so that
     * adding a channel leaves older files readable and their hashes as they were. */
    bool required;
    /* Version 1 of the world file has no place for it, so its key is among those of version 2. */
    bool added_later;
    /* The undo history records changes to it. */
    bool undone;
    /* The terrain pass reads it, so a change to it makes cached pictures stale. */
    bool drawn;
    /* It marks the ground, so a falling piece takes a copy along and lays that where it lands. */
    bool carried;
    /* Where a world is made larger, its edge is continued. Other channels are blank there. */
    bool extends;
} channel;

extern const channel channel_table[CHANNEL_COUNT];

#endif

/* scree/state.h: all that a terrain holds, for saving, restarting, undoing and network play.
 *
 * A terrain's state is its channels, its materials, its artwork and its water. What its definition
 * says, such as its units, is no part of that. The lamps of an opened world go with its snapshots
 * and changes, and its course and decorations with its snapshots alone. None of those three counts
 * in its hash. */
#ifndef SCREE_PUBLIC_STATE_H
#define SCREE_PUBLIC_STATE_H

#include <scree/terrain.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A channel is a grid of bytes over the whole map. The numbers in between are for later
 * releases. */
typedef enum scree_channel {
    SCREE_CHANNEL_DENSITY = 0,
    SCREE_CHANNEL_WALL = 1,    /* The back wall, shaped as the density shapes the ground. */
    SCREE_CHANNEL_SCORCH = 2,  /* How burnt the ground and the wall are. */
    SCREE_CHANNEL_FALLING = 3, /* How much loose ground is in the air, in 255ths of a texel. */
    SCREE_CHANNEL_FLIGHT = 4,  /* The number of its material times 32, plus its age. */
    SCREE_CHANNEL_ARTWORK_RED = 64,
    SCREE_CHANNEL_ARTWORK_GREEN = 65,
    SCREE_CHANNEL_ARTWORK_BLUE = 66,
    SCREE_CHANNEL_ARTWORK_SHOWS = 67, /* This is 255 for the artwork, and 0 for plain ground. */
    SCREE_CHANNEL_MATERIAL = 128      /* Add a material's number to this for its mask. */
} scree_channel;

/* Says how many texels of a channel lie along one texel of the map. That is 1 for the first five
 * channels, and 0 for one that the terrain does not have. Artwork is as fine as its picture was. */
SCREE_API scree_status scree_terrain_channel_detail(const scree_terrain *terrain, int channel,
                                                    int *detail);

/* These are scree_terrain_read and scree_terrain_write for any channel that the terrain has. `area`
 * is in the channel's own texels. A write takes no notice of bedrock, and changes no other
 * channel. */
SCREE_API scree_status scree_terrain_read_channel(const scree_terrain *terrain, int channel,
                                                  scree_rect area, uint8_t *texels,
                                                  ptrdiff_t stride);
SCREE_API scree_status scree_terrain_write_channel(scree_terrain *terrain, int channel,
                                                   scree_rect area, const uint8_t *texels,
                                                   ptrdiff_t stride);

/* Makes a copy that is a terrain like any other, with the same revision. Destroy the two in either
 * order. It is cheap, because they share every square of 32 texels until one of them changes it.
 * `*made` is NULL after a failure.
 *
 * Threads: terrains that share anything, through this call or the next, are a family. Within one,
 * only one thread at a time may change, destroy or take a snapshot of any member. Meanwhile other
 * threads may read the other members, for instance to save or hash a snapshot. */
SCREE_API scree_status scree_terrain_snapshot(const scree_terrain *terrain, scree_terrain **made);

/* Gives a terrain the state of another of the same width, height and `world_texel_size`, such as
 * its snapshot. This is an edit like any other: the revision rises, and only what differs is drawn,
 * traced and sent again. If memory runs out, part of the state may have been restored. */
SCREE_API scree_status scree_terrain_restore(scree_terrain *terrain, const scree_terrain *snapshot);

/* Gives a number that depends on the state alone, and is the same on every machine. It reads the
 * whole map. It shows up mistakes, but is no defence against someone who forges a match. */
SCREE_API scree_status scree_terrain_hash(const scree_terrain *terrain, uint64_t *hash);

typedef struct scree_bytes {
    uint8_t *data;
    size_t size;
} scree_bytes;

/* Frees bytes that the library made, and empties the struct. Passing NULL does nothing. */
SCREE_API void scree_bytes_free(scree_bytes *bytes);

/* Packs up all that has changed since this terrain's whole map had the revision `since`. A blast
 * takes from a few hundred bytes to a few thousand. Adding a material sends all of them again, and
 * setting the artwork sends all of it. With `since` 0 the bytes hold the whole state, so they serve
 * as a saved game. They suit any machine, and later releases will read them. `*changes` is empty
 * after a failure. */
SCREE_API scree_status scree_terrain_changes(const scree_terrain *terrain, uint64_t since,
                                             scree_bytes *changes);

/* Applies such bytes to a terrain of the same width and height. A whole state replaces whatever is
 * there. Other changes make it equal to the sender if it had the sender's state at `since`, so
 * apply them in order and lose none; applying the latest twice does no harm. The two look and flow
 * alike only if they have the same edges and `world_texel_size`, which scree_terrain_info gives.
 *
 * The bytes need not be trusted. Unless all of them are sound, the result is SCREE_BAD_DATA and
 * nothing changes; nor does it if memory runs out. They take time and memory as if they unpacked to
 * at most a thousand times their size, besides a fixed amount that is never over 100 MB. */
SCREE_API scree_status scree_terrain_apply(scree_terrain *terrain, const uint8_t *changes,
                                           size_t size);

#ifdef __cplusplus
}
#endif

#endif

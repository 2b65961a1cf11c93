/* terrain.h: the one truth about a world's shape: its grids, its scale and its clock.
 *
 * Every edit advances the clock and stamps the chunks that it really changed. Nobody is told: a
 * consumer remembers the clock it last saw and compares it with `grid_revision`. */
#ifndef SCREE_TERRAIN_H
#define SCREE_TERRAIN_H

#include "terrain/channels.h"
#include "terrain/layers.h"

enum {
    TERRAIN_MAX_SIDE = 65536,     /* Texels. */
    TERRAIN_MAX_TEXELS = 1 << 26, /* In all. */
    TERRAIN_MIN_TEXEL_SIZE = 4,   /* World units. */
    TERRAIN_MAX_TEXEL_SIZE = 128,
    TERRAIN_DEFAULT_TEXEL_SIZE = 32,
    TERRAIN_SOLID = 128, /* The least density that is ground. */
};

enum { TERRAIN_GRIDS = CHANNEL_COUNT };

typedef struct scree_terrain {
    /* One grid for each channel, all of one size. The most used ones also go by name. */
    union {
        grid *grids[CHANNEL_COUNT];
        struct {
            grid *density, *wall, *scorch;
        };
    };
    const channel *channels; /* How each grid is treated. A new terrain has `channel_table`. */
    double texel_size;
    layout layout;
    uint64_t clock;
    uint64_t layout_stamp; /* The clock when the layout was last replaced. */
    /* The undo history listens here while a step is open. */
    bool (*before_change)(void *context, grid *changing, int slot_index);
    bool (*before_layout_change)(void *context);
    void *listener;
} scree_terrain;

/* Refuses a size over the limits, naming them. */
scree_status terrain_check_size(int64_t width, int64_t height);

/* All air. */
scree_status terrain_create(int width, int height, double texel_size, scree_terrain **made);

/* A copy that shares its chunks, on the terms of `grid_snapshot`. */
scree_status terrain_snapshot(const scree_terrain *source, scree_terrain **made);

void terrain_destroy(scree_terrain *terrain);

/* The only way to change one of the terrain's grids. Arguments are those of `grid_write`. */
scree_status terrain_write(scree_terrain *terrain, grid *target, rect area, const uint8_t *texels,
                           ptrdiff_t stride);

/* A blank mask for a layer of this terrain, refused if that would be over the limits for a grid. */
scree_status terrain_create_mask(const scree_terrain *terrain, int detail, grid **made);

/* Replaces the layout, as an edit, unless it is the same. Takes `changed`, even on failure. */
scree_status terrain_set_layout(scree_terrain *terrain, layout *changed);

static inline surface terrain_surface_at(const scree_terrain *terrain, vec point) {
    return layout_surface_at(&terrain->layout, terrain->texel_size, point);
}

/* Edits the terrain back to what one of its snapshots holds. */
scree_status terrain_restore(scree_terrain *terrain, const scree_terrain *snapshot);

/* Of the texel in column x and row y. */
static inline vec terrain_texel_centre(const scree_terrain *terrain, int x, int y) {
    return vec_scale((vec){x + 0.5, y + 0.5}, terrain->texel_size);
}

/* The clock at the last change to one channel, anywhere. This costs one read. */
static inline uint64_t terrain_channel_revision(const scree_terrain *terrain, channel_id id) {
    return terrain->grids[id]->revision;
}

/* The clock at the last change to one channel in the chunks that `area` touches. */
static inline uint64_t terrain_channel_revision_in(const scree_terrain *terrain, channel_id id,
                                                   rect area) {
    return grid_revision(terrain->grids[id], area);
}

/* The clock at the last change to any drawn channel in the chunks that `area` touches. */
uint64_t terrain_revision(const scree_terrain *terrain, rect area);

/* Whether a channel, as it is now, goes into a world file and into the hash. */
bool terrain_stores_channel(const scree_terrain *terrain, channel_id id);

/* The map's frame. */
box terrain_bounds(const scree_terrain *terrain);

/* Depends on the grids' contents alone. */
uint64_t terrain_hash(const scree_terrain *terrain);

/* Of the grids and the layout: all that saving keeps. */
uint64_t terrain_full_hash(const scree_terrain *terrain);

/* The share of the texels that are ground, from 0 to 1. */
double terrain_ground_share(const scree_terrain *terrain);

#endif
